"""Sudoku as an exact cover. A set of entries is one big number, with a bit for each digit of each cell."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from webapp.solvers.grid import Cell
from webapp.solvers.sudoku.layout import Board, Entry, Unit, cells_of, entries_of, units_of


class Need(NamedTuple):
    """A solution holds exactly one of these entries: a `cell`'s digits, or one `digit`'s places in a `unit`."""

    options: int
    unit: Unit | None = None
    digit: int = 0
    cell: Cell = (0, 0)


class Cover:
    def __init__(self, side: int) -> None:
        digits = range(1, side + 1)
        self.entries = [Entry(*cell, digit) for cell in cells_of(side) for digit in digits]
        self.bits = {entry: 1 << index for index, entry in enumerate(self.entries)}
        self.needs = [
            Need(sum(self.bits[Entry(*cell, digit)] for digit in digits), cell=cell) for cell in cells_of(side)
        ]
        self.needs += [
            Need(sum(self.bits[Entry(*cell, digit)] for cell in unit.cells), unit, digit)
            for unit in units_of(side)
            for digit in digits
        ]
        self.everything = (1 << len(self.entries)) - 1
        # For each entry's bit: every entry that can stand beside it, and itself.
        self.allows = dict.fromkeys(self.bits.values(), self.everything)
        for need in self.needs:
            for bit in each_bit(need.options):
                rivals = need.options ^ bit
                self.allows[bit] &= ~rivals

    def allowed_on(self, board: Board) -> int:
        """The entries that no given rules out. Givens that clash rule each other out."""
        allowed = self.everything
        for entry in entries_of(board):
            allowed &= self.allows[self.bits[entry]]
        return allowed

    def entries_in(self, bits: int) -> list[Entry]:
        return [self.entries[bit.bit_length() - 1] for bit in each_bit(bits)]


@cache
def cover_of(side: int) -> Cover:
    return Cover(side)


def each_bit(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest
