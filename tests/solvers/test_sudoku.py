from itertools import combinations, islice
from random import Random

import pytest

from tests.inputs.sudoku import random_board, rows, shuffled
from tests.reference.sudoku import all_solutions, fits, is_solution
from webapp.solvers.budget import Budget
from webapp.solvers.driver import Kind, drive
from webapp.solvers.sudoku import answer
from webapp.solvers.sudoku.answer import Solver, solutions
from webapp.solvers.sudoku.deal import deal
from webapp.solvers.sudoku.layout import with_entries
from webapp.solvers.sudoku.reasons import why_not
from webapp.solvers.sudoku.search import search

BUDGET = Budget.of(3600)
SPARSE_AND_IMPOSSIBLE = ".....5.8./...6.1.43/........./.1.5...../...1.6.../3.......5/53.....61/........4/........."
# Each with how many solutions it has, up to two.
HARD = {
    SPARSE_AND_IMPOSSIBLE: 0,
    "....3..../....2..../.9..76..3/......6.7/..3.....9/........./.1......./5.....9../.....87.6": 0,
    "8......../..36...../.7..9.2../.5...7.../....457../...1...3./..1....68/..85...1./.9....4..": 1,
    ".....6.../.59.....8/2....8.../.45....../..3....../..6..3.54/...325..6/........./.........": 2,
}


def obstacle_of(board):
    solver = Solver(len(board), BUDGET)
    assert solver.solutions(board) == []
    return why_not(board, solver)


@pytest.mark.parametrize("first_run", [1, answer.FIRST_RUN_NODES])
def test_the_solutions_are_the_brute_force_s(monkeypatch, first_run):
    monkeypatch.setattr(answer, "FIRST_RUN_NODES", first_run)
    random, counts = Random(first_run), set()
    for _ in range(200):
        board = random_board(random, 45)
        found = solutions(board, BUDGET)
        assert len(found) == len({str(each) for each in found}) == len(list(islice(all_solutions(board), 2)))
        assert all(is_solution(each, board) for each in found)
        counts.add(len(found))
    assert counts == {0, 1, 2}


@pytest.mark.parametrize("off", [off for n in range(3) for off in combinations(["forward_check", "fewest_first"], n)])
def test_the_search_ends_on_a_solution_if_there_is_one(off):
    random = Random(len(off))
    for _ in range(100):
        board, moves, found = random_board(random), [], []
        for rule, move in (step for batch in drive(search(board, off), [0] * 82) for step in batch):
            if rule.kind is Kind.CHOOSE:
                moves.append(move)
            elif rule.kind is Kind.UNDO:
                moves.pop()
            elif rule.kind is Kind.SOLUTION:
                found.append(with_entries(board, moves))
        first = list(islice(all_solutions(board), 1))
        assert [is_solution(each, board) for each in found] == [True] * len(first)
        assert found == first or "fewest_first" not in off


@pytest.mark.parametrize(("text", "count"), HARD.items())
def test_hard_boards_take_few_nodes_in_any_disguise(text, count):
    random = Random(0)
    for _ in range(5):
        solver = Solver(9, BUDGET)
        assert len(solver.solutions(shuffled(rows(text), random))) == count
        assert solver.nodes < 2000


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1..1/..../..../....", "Row 1 has two 1s: one at row 1, column 1 and another at row 1, column 4."),
        (
            "..../..../..2./...2",
            "The bottom right box has two 2s: one at row 3, column 3 and another at row 4, column 4.",
        ),
        ("12../..../..3./..4.", "Row 1, column 3 has no digit left: its row, column and box hold them all."),
        ("..23/1.../..../....", "Row 1 has no place left for its 1."),
    ],
)
def test_a_reason_names_the_place(text, reason):
    assert obstacle_of(rows(text)).reason == reason


def test_what_a_reason_points_to_is_true():
    random, seen = Random(2), set()
    for _ in range(600):
        if solutions(board := random_board(random, 55), BUDGET):
            continue
        obstacle = obstacle_of(board)
        filled = with_entries(board, obstacle.forced)
        blanks = [(r, c) for r, c in obstacle.area if not filled[r][c]]
        assert all(filled[r][c] for r, c in obstacle.culprits)
        if "has no" in obstacle.reason:
            is_cell = "no digit" in obstacle.reason
            digits = range(1, len(board) + 1) if is_cell else [int(obstacle.reason[-2])]
            assert not any(fits(filled, r, c, digit) for r, c in blanks for digit in digits)
            seen.add((is_cell, bool(obstacle.forced)))
    assert len(seen) == 4


def test_a_hidden_conflict_is_narrowed_to_the_givens_that_cause_it():
    board = rows(SPARSE_AND_IMPOSSIBLE)
    culprits = obstacle_of(board).culprits
    alone = [[digit * ((r, c) in culprits) for c, digit in enumerate(row)] for r, row in enumerate(board)]
    assert len(culprits) < 12
    assert solutions(alone, BUDGET) == []


@pytest.mark.parametrize(("side", "is_easy", "times"), [(4, False, 30), (9, False, 2), (9, True, 2)])
def test_a_dealt_puzzle_has_one_solution(side, is_easy, times):
    random = Random(3)
    for _ in range(times):
        board = deal(side, random, is_easy)
        assert len(list(all_solutions(board))) == 1
        assert 2 * sum(row.count(0) for row in board) >= side * side
