"""The picture: a grid with its boxes, the givens on tiles, and the rest written or pencilled in."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import isqrt

from webapp.pictures.geometry import CELL
from webapp.pictures.scenes import BoardScene
from webapp.solvers.grid import Cell
from webapp.solvers.sudoku.layout import Board, Entry, entries_of

# From one pencil mark to the next, and their size, by the side of a box.
MARK_PITCH = {2: 15, 3: 11.5}
MARK_SIZE = {2: 11, 3: 10.5}


@dataclass(frozen=True, kw_only=True)
class SudokuGrid(BoardScene):
    """Its `cells` are the givens. static/js/board/kinds.js draws those, and the lines, in the same way."""

    template = "sudoku"
    written: Sequence[Entry] = ()
    marks: Mapping[Cell, Sequence[int]] = field(default_factory=dict)
    # Pencil marks that this step takes away.
    struck: Collection[Entry] = ()
    # A digit that is turned down, in the `rejected` cell.
    tried: Entry | None = None
    # Where two solutions differ.
    shaded: Collection[Cell] = ()
    # Where the board fails, and the digits that make it fail.
    area: Collection[Cell] = ()
    culprits: Collection[Cell] = ()
    # For a hint: where to look, the digits and the pencil marks that it goes by, and the digits that it works out.
    looked_at: Collection[Cell] = ()
    keys: Collection[Cell] = ()
    key_marks: Collection[Entry] = ()
    suggested: Sequence[Entry] = ()

    @property
    def givens(self) -> list[Entry]:
        return entries_of(self.cells)

    @property
    def length(self) -> int:
        return len(self.cells) * CELL

    @property
    def box(self) -> int:
        return isqrt(len(self.cells))

    @property
    def mark_size(self) -> float:
        return MARK_SIZE[self.box]

    def lines(self, every: int) -> str:
        """Path data for a line after every so many rows and columns."""
        places = range(every * CELL, self.length, every * CELL)
        return "".join(f"M{at} 1V{self.length - 1}M1 {at}H{self.length - 1}" for at in places)

    def middle_of(self, mark: Entry) -> tuple[float, float]:
        """Each digit has its own place in a cell, as on a keypad."""
        down, across = ((part - (self.box - 1) / 2) * MARK_PITCH[self.box] for part in divmod(mark.digit - 1, self.box))
        return (mark.column + 0.5) * CELL + across, (mark.row + 0.5) * CELL + down

    def mark_rows(self) -> Iterator[tuple[str, float, str]]:
        """Each mark's x, the baseline and the digits, a line at a time: far lighter than an element for each."""
        rows: dict[float, list[tuple[float, int]]] = {}
        for cell, digits in self.marks.items():
            for digit in digits:
                x, y = self.middle_of(Entry(*cell, digit))
                rows.setdefault(y, []).append((x, digit))
        for y, marks in rows.items():
            xs, baseline = " ".join(f"{x:g}" for x, _ in marks), round(y + 0.35 * self.mark_size, 1)
            yield xs, baseline, "".join(str(digit) for _, digit in marks)


def written_on(givens: Board, board: Board) -> list[Entry]:
    return [entry for entry in entries_of(board) if not givens[entry.row][entry.column]]
