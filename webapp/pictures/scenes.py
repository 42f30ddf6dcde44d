"""Pictures as data. Each scene names the template in templates/pictures that draws it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal, Self

import numpy as np
from numpy.typing import NDArray

from webapp.solvers.grid import Cell

ChipState = Literal["plain", "taken", "skipped", "current", "rejected"]
Chip = tuple[object, ChipState]
StampCodes = NDArray[np.signedinteger[Any]]

# Past these, the whole would be too small to read in a link's preview.
LONGEST_PREVIEW_SIDE, MOST_PREVIEW_CHIPS = 25, 24
PREVIEW_CLOSE_UP_SIDE = 14


@dataclass(frozen=True, kw_only=True)
class Scene:
    template: ClassVar[str]
    description: str

    def compact(self) -> Self:
        """For the Search tab, where the picture shares the screen with the tree."""
        return self

    def for_png(self) -> Self:
        """As much of the picture as can be read in a PNG."""
        return self

    def for_preview(self) -> Self:
        """As much of it as can be read in a link's preview."""
        return self

    @property
    def cell_count(self) -> int:
        return 0

    @property
    def coloured_items(self) -> Sequence[object]:
        """The items that have a colour in this picture, in the colours' order. Listed results use the same colours."""
        return ()


@dataclass(frozen=True, kw_only=True)
class BoardScene(Scene):
    # If each row takes one piece, so that a list of columns stands for a board: its symbol, and its name in the plural.
    piece_of_a_row: ClassVar[tuple[str, str] | None] = None
    cells: Sequence[Sequence[Any]]
    picked: Cell | None = None
    rejected: Cell | None = None
    # False when these are not the cells that the editor holds.
    is_input: bool = True
    # The visitor's answer, where the picture shows that. An edit on the board then changes it and not the input.
    answer_cells: Sequence[Sequence[Any]] | None = None
    is_numbered: bool = True
    # Where these cells begin on the whole board, when they are only a part of it.
    corner: Cell = (0, 0)

    @property
    def cell_count(self) -> int:
        return len(self.cells) * len(self.cells[0])

    @property
    def longer_side(self) -> int:
        return max(len(self.cells), len(self.cells[0]))

    @property
    def focus(self) -> Collection[Cell]:
        """What a zoomed view should bring into sight."""
        return [cell for cell in (self.picked, self.rejected) if cell]


class StampedBoard(BoardScene, ABC):
    """A board whose pixels can be put together from stamps, one for each different cell. A GIF's frames are these."""

    @property
    @abstractmethod
    def has_marks_across_cells(self) -> bool:
        """Stamps leave these out."""

    @abstractmethod
    def stamp_codes(self, is_labelled: bool) -> StampCodes:
        """A number for each cell, the same for cells that look the same."""

    @abstractmethod
    def of_stamp_codes(self, codes: StampCodes) -> Self:
        """A board of such cells in this one's look, with no row and column numbers."""


@dataclass(frozen=True, kw_only=True)
class Chips(Scene):
    template = "chips"
    rows: Mapping[str, Sequence[Chip]]
    is_compact: bool = False

    def compact(self) -> Self:
        return replace(self, is_compact=True)

    def for_preview(self) -> Self:
        most, rows = MOST_PREVIEW_CHIPS, {}
        for caption, row in self.rows.items():
            rows[f"{caption} (first {most} of {len(row):,})" if len(row) > most else caption] = row[:most]
        return replace(self, rows=rows)

    @property
    def coloured_items(self) -> Sequence[object]:
        return [label for row in self.rows.values() for label, _ in row]
