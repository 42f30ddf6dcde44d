"""The usual wrong programs, run so that their output can be recognised."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np

from webapp.solvers.budget import Budget
from webapp.solvers.crush.cascade import Board, Mask, column_runs, fall, row_runs, runs, settle

ACROSS, DOWN = (0, 1), (1, 0)


@dataclass(frozen=True)
class Mistake:
    name: str
    round: int  # Where it first goes astray, from 1.


def _crush(find: Callable[[Board], Mask], board: Board) -> Board:
    return fall(board, (board != 0) & ~find(board))


def _crush_without_falling(board: Board) -> Board:
    return np.where(runs(board), np.int32(0), board)


def _crush_while_scanning(passes: list[list[tuple[int, int]]], whole_runs: bool, board: Board) -> Board:
    """Zero each three (or each whole run) on sight. Each pass looks in its directions from every cell."""
    cells = np.pad(board, (0, 1)).tolist()
    candidates = np.argwhere(runs(board)).tolist()
    for directions in passes:
        for (row, column), (down, across) in product(candidates, directions):
            kind, length = cells[row][column], 0
            while kind and cells[row + down * length][column + across * length] == kind and (whole_runs or length < 3):
                length += 1
            for step in range(length if length >= 3 else 0):
                cells[row + down * step][column + across * step] = 0
    scanned = np.array(cells, np.int32)[:-1, :-1]
    return fall(scanned, scanned != 0)


_WRONG_ROUNDS: list[tuple[str, Callable[[Board], Board]]] = [
    ("no_gravity", _crush_without_falling),
    ("rows_only", partial(_crush, row_runs)),
    ("columns_only", partial(_crush, column_runs)),
    *(
        ("crushed_while_scanning", partial(_crush_while_scanning, passes, whole_runs))
        for passes in ([[ACROSS], [DOWN]], [[ACROSS, DOWN]], [[DOWN], [ACROSS]], [[DOWN, ACROSS]])
        for whole_runs in (False, True)
    ),
]


def recognise(start: Board, output: Board, budget: Budget) -> Iterator[Mistake]:
    """Each mistake that turns `start` into this wrong output. One may come more than once."""
    before = start
    for number, (_, after) in enumerate(settle(start, budget), 1):
        if np.array_equal(before, output):
            yield Mistake("stopped_early", number)
        before = after
    for name, wrong_round in _WRONG_ROUNDS:
        board, number, astray = start, 0, None
        while True:
            budget.check()
            number, after = number + 1, wrong_round(board)
            if astray is None and not np.array_equal(after, _crush(runs, board)):
                astray = number
            if np.array_equal(after, board):
                break
            board = after
        if astray and np.array_equal(board, output):
            yield Mistake(name, astray)
