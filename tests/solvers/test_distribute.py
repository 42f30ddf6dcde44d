from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.reference.distribute import can_distribute
from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.distribute import completion
from webapp.solvers.distribute.answer import assign
from webapp.solvers.distribute.reasons import why_not


def is_feasible(piles, orders):
    """The solver's verdict, with any assignment checked."""
    assignment = assign(piles, orders, Budget.of(60))
    if assignment is None:
        return False
    taken = Counter()
    for pile, order in zip(assignment, orders, strict=True):
        taken[pile] += order
    assert all(amount <= piles[pile] for pile, amount in taken.items())
    return True


def tight(random, order_count, pile_count, largest, nudge=0):
    """Orders, and piles that some split of them fills exactly, each then nudged up or down."""
    orders = [random.randint(largest // 4 + 1, largest) for _ in range(order_count)]
    piles = [max(1, sum(orders[first::pile_count]) + random.randint(-nudge, nudge)) for first in range(pile_count)]
    random.shuffle(orders)
    return piles, orders


@given(st.lists(st.integers(1, 25), max_size=5), st.lists(st.integers(1, 12), min_size=1, max_size=7))
def test_verdict_matches_the_textbook(piles, orders):
    assert is_feasible(piles, orders) == can_distribute(piles, orders)


@pytest.mark.parametrize("first_attempt_ticks", [1, 1_000])
@settings(max_examples=200)
@given(st.integers(0, 10**6), st.integers(4, 10), st.integers(2, 4), st.sampled_from([8, 30, 200, 10**12]))
def test_tight_orders_match_the_textbook(first_attempt_ticks, seed, order_count, pile_count, largest):
    piles, orders = tight(Random(seed), order_count, pile_count, largest, nudge=largest // 8)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(completion, "FIRST_ATTEMPT_TICKS", first_attempt_ticks)
        assert is_feasible(piles, orders) == can_distribute(piles, sorted(orders, reverse=True))


@pytest.mark.parametrize(("order_count", "pile_count", "largest"), [(18, 6, 4_000), (100, 5, 9_000), (100, 25, 60)])
def test_orders_that_use_every_item_are_filled(order_count, pile_count, largest):
    assert is_feasible(*tight(Random(0), order_count, pile_count, largest))


def test_forty_equal_orders_are_refused():
    assert not is_feasible([3] * 39 + [1], [2] * 40)


def test_the_few_large_piles_are_found_among_many():
    piles = [1] * 100_000
    piles[7], piles[-1] = 5, 9
    assert assign(piles, [5, 9], Budget.of(60)) == [7, 99_999]


def test_an_enormous_order_is_refused():
    assert not is_feasible([5, 5], [10**40, 3])


def test_a_spent_budget_raises():
    with pytest.raises(OutOfTimeError):
        assign([4, 4], [3, 3], Budget.of(0))


@pytest.mark.parametrize(
    ("piles", "orders", "reason"),
    [
        ([], [1], "There is no stock"),
        ([3, 4], [1, 5], "The order of 5 is larger than every pile: the largest holds 4."),
        ([3, 4], [4, 4], "The orders add up to 8, but the whole stock is only 7."),
        ([3] * 39 + [1], [2] * 40, "There are 40 orders of 2 or more, but the piles have room for at most 39 of them."),
        ([12, 12, 2, 2], [9, 8, 4, 4], "add up to 25, but the piles large enough for any of them hold only 24."),
        ([10, 10], [7, 5, 4, 4], "every way to split the orders"),
    ],
)
def test_reasons(piles, orders, reason):
    assert not is_feasible(piles, orders)
    assert reason in why_not(piles, orders)
