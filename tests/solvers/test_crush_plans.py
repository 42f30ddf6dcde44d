from itertools import count
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.reference import crush as reference
from tests.strategies import boards
from webapp.solvers import budget
from webapp.solvers.budget import Budget
from webapp.solvers.crush import plans, stacks
from webapp.solvers.crush.moves import deal_playable, ranked_moves

dealt = st.builds(
    deal_playable, st.integers(3, 5), st.integers(3, 5), st.integers(3, 4), st.integers(0, 9999).map(Random)
)
settled = boards(st.integers(0, 3), 6).map(lambda rows: reference.cascade(rows)[0])


def plans_for(rows, lookahead, seconds=600):
    board, allowed = np.array(rows, np.int32), Budget.of(seconds)
    greedy = plans.greedy_plan(board, lookahead, allowed)
    return greedy, plans.best_plan(board, lookahead, greedy, allowed)


def assert_plays_as_it_says(rows, plan, lookahead):
    total = 0
    for swap in plan.swaps:
        assert list(map(list, swap)) in [move["swap"] for move in reference.moves(rows)]
        rows, crushed = reference.after(rows, swap)
        total += crushed
    assert total == plan.crushed_total
    assert len(plan.swaps) <= lookahead


@given(dealt | settled, st.integers(1, 4), st.sampled_from([1, 100, stacks.CELLS_PER_BATCH]))
def test_the_best_plan_equals_trying_every_sequence(rows, lookahead, batch):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stacks, "CELLS_PER_BATCH", batch)
        greedy, best = plans_for(rows, lookahead)
    assert (best.crushed_total, best.is_complete) == (reference.most_crushed(rows, lookahead), True)
    assert_plays_as_it_says(rows, best, lookahead)
    assert np.array(greedy.swaps).tolist() == reference.greedy(rows, lookahead)["swaps"]
    assert_plays_as_it_says(rows, greedy, lookahead)


@pytest.mark.parametrize("seed", range(4))
def test_a_plan_may_run_until_no_move_is_left(seed):
    rows = deal_playable(4, 5, 3, Random(seed))
    _, best = plans_for(rows, 20)
    assert (best.crushed_total, best.is_complete) == (reference.most_crushed(rows, 20), True)


@pytest.mark.slow
def test_a_beam_that_dropped_boards_proves_nothing(monkeypatch):
    monkeypatch.setattr(plans, "MOST_BEAM_BYTES", 200)
    misses = 0
    for seed in range(12):
        rows = deal_playable(6, 6, 4, Random(seed))
        greedy, best = plans_for(rows, 3)
        most = reference.most_crushed(rows, 3)
        assert greedy.crushed_total <= best.crushed_total <= most
        assert best.crushed_total == most or not best.is_complete
        misses += best.crushed_total < most
    assert misses


def test_wherever_time_runs_out_the_plan_is_legal_and_no_worse_than_greedy(monkeypatch):
    rows = deal_playable(6, 6, 4, Random(3))
    most, by_greedy = reference.most_crushed(rows, 3), reference.greedy(rows, 3)["crushed_total"]
    monkeypatch.setattr(budget, "monotonic", count().__next__)
    outcomes = set()
    for polls in range(0, 80, 2):
        greedy, best = plans_for(rows, 3, polls)
        assert_plays_as_it_says(rows, best, 3)
        assert best.crushed_total >= by_greedy or not greedy.is_complete
        assert best.crushed_total == most or not best.is_complete
        outcomes.add((greedy.is_complete, best.is_complete))
    assert outcomes == {(False, False), (True, False), (True, True)}


def test_seven_by_seven_is_proved_for_four_swaps():
    for seed in range(3):
        assert plans_for(deal_playable(7, 7, 3, Random(seed)), 4)[1].is_complete


@pytest.mark.parametrize(("height", "width"), [(200, 3), (3, 200)])
def test_long_boards_and_more_kinds_than_a_byte_holds(height, width):
    rows = deal_playable(height, width, 3, Random(0))
    for cell in Random(0).sample(range(600), 300):
        rows[cell // width][cell % width] = 1_000_000 - cell
    expected = reference.moves(rows)
    found = ranked_moves(np.array(rows, np.int32), Budget.of(600))
    assert expected
    assert [(list(map(list, move.swap)), move.crushed_total) for move in found] == [
        (move["swap"], move["crushed_total"]) for move in expected
    ]


@given(boards(st.integers(0, 2), 12))
def test_a_stack_falls_as_a_write_pointer_does(rows):
    stack = stacks.stack_of(np.array([*rows, [1] * len(rows[0]), [2] * len(rows[0])]))[:-2]
    stacks._fall(stack)
    assert stack[..., 0].tolist() == reference.fallen(rows)
