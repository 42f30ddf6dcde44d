"""Rounds of crushing and falling, on whole-board NumPy masks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.grid import Cell, cell_name

# The last two axes are rows and columns, so a stack of boards goes through the same code as one.
Board = NDArray[np.int32]
Mask = NDArray[np.bool_]
Swap = tuple[Cell, Cell]


class IllegalSwapError(ValueError):
    def __init__(self, number: int, why: str) -> None:
        super().__init__(f"Swap {number} is not allowed: {why}.")
        self.why = why


def row_runs(board: Board) -> Mask:
    middle = board[..., 1:-1]
    centres = (middle == board[..., :-2]) & (middle == board[..., 2:]) & (middle != 0)
    marked = np.zeros_like(board, dtype=bool)
    marked[..., :-2] = centres
    marked[..., 1:-1] |= centres
    marked[..., 2:] |= centres
    return marked


def column_runs(board: Board) -> Mask:
    return row_runs(board.swapaxes(-1, -2)).swapaxes(-1, -2)


def runs(board: Board) -> Mask:
    return row_runs(board) | column_runs(board)


def fall(board: Board, kept: Mask) -> Board:
    """The kept cells, each at the bottom of its column, in their order."""
    height = board.shape[-2]
    landing = np.arange(height, dtype=np.int16) >= height - kept.sum(-2, dtype=np.int16)[..., None]
    fallen = np.zeros(landing.shape, board.dtype)
    fallen[landing] = board.swapaxes(-1, -2)[kept.swapaxes(-1, -2)]
    return fallen.swapaxes(-1, -2)


def settle(board: Board, budget: Budget) -> Iterator[tuple[Mask, Board]]:
    """Each round that changes the board: what it crushes, and the board it leaves."""
    while True:
        crushed = runs(board)
        after = fall(board, (board != 0) & ~crushed)
        if not crushed.any() and np.array_equal(after, board):
            return
        yield crushed, after
        board = after
        budget.check()


def swapped(board: Board, swap: Swap) -> Board:
    first, second = swap
    after = board.copy(order="K")
    after[first], after[second] = board[second], board[first]
    return after


def objection(board: Board, swap: Swap) -> str | None:
    """Why this swap cannot be played on a stable board, if it cannot."""
    first, second = swap
    for cell in swap:
        if cell[0] >= board.shape[0] or cell[1] >= board.shape[1]:
            return f"{cell_name(cell)} is off the board"
    if abs(first[0] - second[0]) + abs(first[1] - second[1]) != 1:
        return f"{cell_name(first)} and {cell_name(second)} are not side by side"
    for cell in swap:
        if not board[cell]:
            return f"{cell_name(cell)} is empty"
    if not runs(swapped(board, swap)).any():
        return f"exchanging {cell_name(first)} and {cell_name(second)} makes no run of three"
    return None


@dataclass(frozen=True)
class Round:
    # Flat indices: a page shows one round of many, and making every round's cells costs as much as playing it.
    crushed: NDArray[np.intp]
    width: int
    swap: Swap | None  # The move that set this round off.

    @property
    def cells(self) -> list[Cell]:
        return _cells(self.crushed, self.width)


@dataclass(frozen=True)
class Cascade:
    start: Board
    rounds: list[Round]
    final: Board | None  # None when time ran out.

    @property
    def crushed_total(self) -> int:
        return sum(len(round_.crushed) for round_ in self.rounds)


def play(rows: Sequence[Sequence[int]], swaps: Sequence[Swap], budget: Budget) -> Cascade:
    """Settle the board, then play each swap and settle again."""
    start = np.array(rows, np.int32, order="F")
    rounds: list[Round] = []
    board = _run_rounds(start, None, rounds, budget)
    for number, swap in enumerate(swaps, 1):
        if board is None:
            break
        if why := objection(board, swap):
            raise IllegalSwapError(number, why)
        board = _run_rounds(board, swap, rounds, budget)
    return Cascade(start, rounds, board)


def resume(cascade: Cascade, swap: Swap, budget: Budget) -> Cascade:
    """The cascade with one more swap, which must meet no objection."""
    rounds = list(cascade.rounds)
    final = None if cascade.final is None else _run_rounds(cascade.final, swap, rounds, budget)
    return Cascade(cascade.start, rounds, final)


def _run_rounds(board: Board, swap: Swap | None, rounds: list[Round], budget: Budget) -> Board | None:
    """Add the rounds that follow a swap, and give the settled board, or None when time ran out."""
    board = swapped(board, swap) if swap else board
    try:
        for index, (crushed, after) in enumerate(settle(board, budget)):
            rounds.append(Round(np.flatnonzero(crushed), board.shape[1], None if index else swap))
            board = after
    except OutOfTimeError:
        return None
    return board


def cells_of(mask: Mask) -> list[Cell]:
    return _cells(np.flatnonzero(mask), mask.shape[1])


def _cells(indices: NDArray[np.intp], width: int) -> list[Cell]:
    rows, columns = np.divmod(indices, width)
    return list(zip(rows.tolist(), columns.tolist(), strict=True))
