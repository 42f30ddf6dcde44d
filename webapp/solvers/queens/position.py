"""What is left to decide once a board's pins and blocks have had their effect."""

from collections.abc import Sequence
from dataclasses import dataclass

from webapp.solvers.grid import Cell

Board = Sequence[Sequence[str]]

PINNED = "Q"
BLOCKED = "#"


@dataclass(frozen=True)
class Position:
    # For each row, a bit for every column that its queen may take. A pinned row has just the one.
    usable: tuple[int, ...]

    @classmethod
    def of(cls, board: Board) -> "Position":
        position = cls(tuple(sum(1 << c for c, square in enumerate(row) if square != BLOCKED) for row in board))
        for pin in pins_of(board):
            position = position.with_queen(*pin)
        return position

    @property
    def size(self) -> int:
        return len(self.usable)

    @property
    def open_rows(self) -> list[int]:
        """The rows that still have a choice of squares."""
        return [row for row, columns in enumerate(self.usable) if columns.bit_count() > 1]

    @property
    def last_columns(self) -> list[int]:
        """Each row's last usable column: where its queen stands, unless the row is open."""
        return [columns.bit_length() - 1 for columns in self.usable]

    @property
    def is_empty(self) -> bool:
        return set(self.usable) == {(1 << self.size) - 1}

    @property
    def is_own_mirror_image(self) -> bool:
        return all((digits := f"{columns:0{self.size}b}") == digits[::-1] for columns in self.usable)

    def columns_of(self, row: int) -> list[int]:
        return [column for column in range(self.size) if self.usable[row] >> column & 1]

    def allows(self, solution: Sequence[int]) -> bool:
        return all(columns >> column & 1 for columns, column in zip(self.usable, solution, strict=True))

    def with_queen(self, row: int, column: int) -> "Position":
        queen = 1 << column
        usable = []
        for other_row, columns in enumerate(self.usable):
            if distance := abs(other_row - row):
                attacked = queen | queen << distance | queen >> distance
                usable.append(columns & ~attacked)
            else:
                usable.append(columns & queen)
        return Position(tuple(usable))

    def reduced(self) -> "Position | None":
        """The position with a queen in every row that has only one square for it, or None if some row has none."""
        position = self
        placed: set[int] = set()
        while all(position.usable):
            forced = set(range(self.size)).difference(position.open_rows, placed)
            if not forced:
                return position
            columns = position.last_columns
            for row in forced:
                position = position.with_queen(row, columns[row])
            placed |= forced
        return None


def allowed_columns(row: Sequence[str]) -> list[int]:
    """Where this row's queen may stand, whatever the other rows hold. A row with two pins allows nothing.

    >>> allowed_columns(".#."), allowed_columns(".Q."), allowed_columns("QQ.")
    ([0, 2], [1], [])
    """
    if pins := row.count(PINNED):
        return [row.index(PINNED)] if pins == 1 else []
    return [column for column, square in enumerate(row) if square != BLOCKED]


def pins_of(board: Board) -> list[Cell]:
    return [(r, c) for r, row in enumerate(board) for c, square in enumerate(row) if square == PINNED]
