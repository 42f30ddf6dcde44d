"""Combinations of items, and permutations of k of them, held equal to itertools."""

import itertools
import math
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.reference import lists as reference
from webapp.solvers.budget import Budget
from webapp.solvers.combinations import of_items
from webapp.solvers.permutations import blocks, counting
from webapp.solvers.permutations.answer import Orderings
from webapp.solvers.permutations.counting import orderings_by_length

items = st.lists(st.sampled_from([2, 1, 10, "a", "1"]), max_size=7)
lengths = st.integers(0, 8)


def assert_pages(results_from, expected):
    assert list(results_from(0)) == expected
    for offset in {*range(0, len(expected), len(expected) // 40 + 1), max(0, len(expected) - 1), len(expected)}:
        assert list(itertools.islice(results_from(offset), 3)) == expected[offset : offset + 3]


def count_of(items, k, unique=True):
    return counting.count(items, k, unique)


def orderings(items, k, unique, is_sorted, offset):
    every = Orderings(items, k, unique)
    return (every.sorted_results if is_sorted else every.results)(offset, Budget.of(60))


@given(items, lengths, st.booleans())
def test_combinations_in_both_orders(items, k, unique):
    expected = reference.combinations(items, k, unique)
    assert of_items.count(items, k, unique) == len(expected)
    assert_pages(lambda offset: of_items.results(items, k, unique, offset), expected)
    expected = reference.combinations(items, k, unique, "lex")
    assert_pages(lambda offset: of_items.sorted_results(items, k, unique, offset), expected)


@given(items, lengths)
def test_distinct_combinations_come_where_they_first_appear(items, k):
    firsts = {}
    for choice in itertools.combinations(items, k):
        firsts.setdefault(tuple(sorted(choice, key=repr)), list(choice))
    assert list(of_items.distinct_results(items, k)) == list(firsts.values())


@settings(max_examples=30)
@given(items, st.integers(0, 5), st.booleans())
def test_permutations_in_both_orders(items, k, unique):
    every = itertools.permutations(items, k)
    in_order = reference.in_dictionary_order(map(list, set(every) if unique else every))
    assert count_of(items, k, unique) == len(in_order)
    assert_pages(lambda offset: orderings(items, k, unique, True, offset), in_order)
    swapped = reference.permutations(items, unique, k)
    assert reference.in_dictionary_order(swapped) == in_order
    assert_pages(lambda offset: orderings(items, k, unique, False, offset), swapped)


@pytest.mark.parametrize("k", [15, 30, 45, 56])
def test_a_far_permutation_has_the_rank_that_plain_counting_gives_it(k):
    random = Random(k)
    items = random.choices(range(9), range(1, 10), k=60)
    offset = random.randrange(count_of(items, k))
    left, rank = Counter(items), 0
    for place, value in enumerate(next(orderings(items, k, True, True, offset)), 1):
        for earlier in (other for other in +left if other < value):
            rank += orderings_by_length(list((left - Counter([earlier])).elements()), True, k - place)[-1]
        left[value] -= 1
    assert rank == offset


def test_a_prime_that_cannot_be_divided_by_is_passed_over(monkeypatch):
    # With the seven roots that this input needs, 1 + x + x²/2 has a zero modulo 29.
    primes = blocks._primes
    monkeypatch.setattr(blocks, "_primes", lambda roots: itertools.chain([29] * 4, primes(roots)))
    assert any(pow(x, 7, 29) == 1 and (2 + 2 * x + x * x) % 29 == 0 for x in range(29))
    assert blocks.Blocks([2] * 5, 5, count_of([*range(5)] * 2, 5), Budget.of(60)).size(2) == 444


@pytest.mark.parametrize("unique", [True, False])
@pytest.mark.parametrize("is_sorted", [True, False])
def test_pages_join_up_at_a_thousand_items(unique, is_sorted):
    items, k = Random(0).choices(range(300), k=1000), 120
    choices = of_items.sorted_results if is_sorted else of_items.results
    for count, results_from in [
        (count_of(items, k, unique), lambda offset: orderings(items, k, unique, is_sorted, offset)),
        (of_items.count(items, k, unique), lambda offset: choices(items, k, unique, offset)),
    ]:
        for offset in (10**15, count // 3):
            assert list(itertools.islice(results_from(offset), 5))[4] == next(results_from(offset + 4))
        assert len(list(results_from(count - 2))) == 2


@pytest.mark.parametrize("k", [1, 23, 24, 25, 100, 200])
def test_different_items_have_the_rank_that_counting_those_passed_over_gives(k):
    items = list(range(200))
    offset = Random(k).randrange(math.perm(len(items), k))
    result = next(orderings(items, k, True, True, offset))
    passed = [item - sum(earlier < item for earlier in result[:place]) for place, item in enumerate(result)]
    assert sum(times * math.perm(199 - place, k - 1 - place) for place, times in enumerate(passed)) == offset


def test_counts_at_a_thousand_items():
    assert count_of([0, 1] * 500, 500) == 2**500
    assert count_of(list(range(1000)), 500) == math.perm(1000, 500)
    assert of_items.count([0, 1] * 500, 500, True) == 501
    assert next(orderings([0, 1] * 500, 500, True, True, 3**300)) == list(map(int, f"{3**300:0500b}"))
