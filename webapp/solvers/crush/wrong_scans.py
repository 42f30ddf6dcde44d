"""Wrong ways to find the runs. Each gives the cells that it would crush."""

from collections.abc import Callable
from itertools import product

import numpy as np
from numpy.typing import NDArray

from webapp.solvers.crush.cascade import Board, Mask, column_runs, row_runs, runs

Scan = Callable[[Board], Mask]
Region = tuple[slice, slice]
Direction = tuple[int, int]
Counts = NDArray[np.int16]

ACROSS, DOWN = (0, 1), (1, 0)


def within(across: Region, down: Region, board: Board) -> Mask:
    """Loops with wrong bounds: the row scan sees one region, and the column scan another."""
    found = np.zeros_like(board, dtype=bool)
    found[across] = row_runs(board[across])
    found[down] |= column_runs(board[down])
    return found


def within_square(board: Board) -> Mask:
    square = np.s_[: min(board.shape), : min(board.shape)]
    return within(square, square, board)


def by_line(across: Scan, down: Scan, board: Board) -> Mask:
    """Both scans are written for rows. The second is turned to read the columns."""
    return across(board) | down(board.T).T


def _equal_before(board: Board) -> Counts:
    """How many cells of its own run lie to the left of each cell."""
    columns = np.arange(board.shape[1], dtype=np.int16)
    starts = np.zeros_like(board, dtype=np.int16)
    starts[:, 1:] = (board[:, 1:] != board[:, :-1]) * columns[1:]
    return columns - np.maximum.accumulate(starts, axis=1)


def _equal_after(board: Board) -> Counts:
    return _equal_before(board[:, ::-1])[:, ::-1]


def first_few(most: int, board: Board) -> Mask:
    return row_runs(board) & (_equal_before(board) < most)


def whole_threes(board: Board) -> Mask:
    """Jumping past each three that is found leaves the last one or two of a longer run."""
    return row_runs(board) & (_equal_before(board) % 3 + _equal_after(board) >= 2)


def exactly_three(board: Board) -> Mask:
    is_three: Mask = _equal_before(board) + _equal_after(board) == 2
    return row_runs(board) & is_three


def closed_runs(board: Board) -> Mask:
    """Runs that a different cell follows, and so not those that reach the end of the row."""
    is_closed: Mask = _equal_after(board) < np.arange(board.shape[1])[::-1]
    return row_runs(board) & is_closed


def _starts(board: Board) -> Mask:
    """The first cell of each three in a row."""
    starts = np.zeros_like(board, dtype=bool)
    first = board[:, :-2]
    starts[:, :-2] = (first != 0) & (first == board[:, 1:-1]) & (first == board[:, 2:])
    return starts


def _times_marked(starts: Mask) -> Counts:
    times = starts.astype(np.int16)
    times[:, 1:] += starts[:, :-1]
    times[:, 2:] += starts[:, :-2]
    return times


def marked_an_odd_number_of_times(board: Board) -> Mask:
    times = _times_marked(_starts(board)) + _times_marked(_starts(board.T)).T
    return (times % 2).astype(bool)


def across_or_else_down(board: Board) -> Mask:
    down = _starts(board.T) & ~_starts(board).T
    return row_runs(board) | (_times_marked(down).T > 0)


def down_or_else_across(board: Board) -> Mask:
    return across_or_else_down(board.T).T


def touching_groups(board: Board) -> Mask:
    """In a group of three or more, each cell has two like neighbours or touches a cell that has."""
    sides = [np.s_[:, 1:], np.s_[:, :-1]], [np.s_[1:, :], np.s_[:-1, :]]
    pairs = [(one, other, (board[one] == board[other]) & (board[one] != 0)) for one, other in sides]
    neighbours = np.zeros_like(board, dtype=np.int8)
    for one, other, alike in pairs:
        neighbours[one] += alike
        neighbours[other] += alike
    found = np.zeros_like(board, dtype=bool)
    for one, other, alike in pairs:
        in_group = alike & (neighbours[one] + neighbours[other] > 2)
        found[one] |= in_group
        found[other] |= in_group
    return found


def crushing_while_scanning(passes: list[list[Direction]], whole_runs: bool, board: Board) -> Mask:
    """Zero each three (or each whole run) when it is met. Each pass looks in its directions from every cell."""
    # What is crushed depends on what was crushed before, so this cannot be a mask. It visits only the cells of runs.
    height, width = board.shape
    padded = np.zeros((height + 1, width + 1), np.int32)
    padded[:-1, :-1] = board
    candidates = np.flatnonzero(runs(padded))
    kinds = dict(zip(candidates.tolist(), padded.flat[candidates].tolist(), strict=True))
    found = np.zeros(padded.shape, bool)
    crushed: list[int] = []
    for directions in passes:
        for cell, step in product(list(kinds), [down * (width + 1) + across for down, across in directions]):
            if (kind := kinds.get(cell)) and kind == kinds.get(cell + step) == kinds.get(cell + 2 * step):
                end = cell + 3 * step
                while whole_runs and kinds.get(end) == kind:
                    end += step
                for member in range(cell, end, step):
                    del kinds[member]
                    crushed.append(member)
    found.flat[crushed] = True
    return found[:-1, :-1]
