"""A grid as a graph. A walk is then a choice of links: one at the start, one at the end, two at every other cell."""

from collections.abc import Sequence
from dataclasses import dataclass

from webapp.solvers.grid import Cell, neighbours

Grid = Sequence[Sequence[int]]
# For each cell in row order, some of the cells beside it, in row order too.
Links = dict[Cell, list[Cell]]

WALL, FREE, START, END = -1, 0, 1, 2


@dataclass(frozen=True)
class Floor:
    start: Cell
    end: Cell
    links: Links  # those that a walk may use
    certain: Links  # those among them known to be in every walk

    @classmethod
    def of(cls, grid: Grid) -> "Floor":
        height, width = len(grid), len(grid[0])
        kinds = {(r, c): kind for r, row in enumerate(grid) for c, kind in enumerate(row) if kind != WALL}
        links = {cell: [other for other in neighbours(cell, height, width) if other in kinds] for cell in kinds}
        cell_of = {kind: cell for cell, kind in kinds.items()}
        return cls(cell_of[START], cell_of[END], links, {cell: [] for cell in links})

    def links_needed(self, cell: Cell) -> int:
        return 1 if cell in (self.start, self.end) else 2


def colour(cell: Cell) -> int:
    """0 or 1, as on a chessboard. Every link joins the two colours."""
    return (cell[0] + cell[1]) % 2
