"""A learner's program as three parts, any of which may be wrong: the scan, the fall and the loop round them."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count, islice

import numpy as np

from webapp.solvers.budget import Budget
from webapp.solvers.crush.cascade import Board, Mask, column_runs, row_runs, runs
from webapp.solvers.crush.wrong_falls import Removal, properly
from webapp.solvers.crush.wrong_scans import Scan

# A board's candies, and whether any marks are left on it.
OutputKey = tuple[bytes, bool]


class Loop(Enum):
    UNTIL_UNCHANGED = auto()
    # The next two agree with the first unless candies hang in the air after a scan that finds nothing.
    WHILE_FOUND = auto()
    BREAK_BEFORE_FALLING = auto()
    WHILE_FOUND_IN_ROWS = auto()
    WHILE_FOUND_IN_COLUMNS = auto()

    def repeats(self, board: Board, found: Mask) -> bool:
        match self:
            case Loop.UNTIL_UNCHANGED:
                return True
            case Loop.WHILE_FOUND_IN_ROWS:
                return bool(row_runs(board).any())
            case Loop.WHILE_FOUND_IN_COLUMNS:
                return bool(column_runs(board).any())
        return bool(found.any())


def output_key(board: Board) -> OutputKey:
    """What outputs are compared by. Programs differ in the values that they mark with, so those do not count."""
    return np.maximum(board, 0).tobytes(), bool(board.min() < 0)


@dataclass(frozen=True)
class Program:
    """Right in every part that is not given."""

    scan: Scan = runs
    remove: Removal = properly
    loop: Loop = Loop.UNTIL_UNCHANGED
    most_rounds: int | None = None
    # A program that duplicates candies may never settle. If it reaches this round, it is taken to be endless.
    endless_at: int | None = None

    def rounds(self, board: Board, budget: Budget) -> Iterator[Board]:
        """The board after each round that changes it."""
        for _ in islice(count(), self.most_rounds):
            budget.check()
            found = self.scan(board)
            if self.loop is Loop.BREAK_BEFORE_FALLING and not found.any():
                return
            after = self.remove(board, found)
            if np.array_equal(after, board):
                return
            yield after
            if not self.loop.repeats(board, found):
                return
            board = after

    def output(self, start: Board, budget: Budget) -> OutputKey | None:
        """None if the program never ends."""
        final = start
        for number, board in enumerate(self.rounds(start, budget), 1):
            if number == self.endless_at:
                return None
            final = board
        if self.loop in (Loop.WHILE_FOUND, Loop.BREAK_BEFORE_FALLING):
            found = self.scan(final)
            if found.any() and np.array_equal(self.remove(final, found), final):
                return None
        return output_key(final)


RIGHT = Program()
