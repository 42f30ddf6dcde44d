"""The picture: candies, and the marks of a round or a swap."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Self

import numpy as np

from webapp.pictures.geometry import CELL
from webapp.pictures.scenes import LONGEST_PREVIEW_SIDE, PREVIEW_CLOSE_UP_SIDE, StampCodes, StampedBoard
from webapp.problems.crush.looks import USUAL, Looks
from webapp.solvers.grid import Cell

# For a thumbnail: each shape's outline, from 20 across and 8 down in its cell.
SMALL_SHAPES = (
    "a12 12 0 10.1 0z",
    "h11v23h-22v-23z",
    "l13 12-13 13-13-13z",
    "h6l7 12-7 12h-12l-7-12 7-12z",
    "l13 23h-26z",
    "m0 4c9-12 22 5 0 20-22-15-9-32 0-20z",
    "l4 8 9 1-6 7 1 9-8-4-8 4 1-9-6-7 9-1z",
    "h4v8h8v8h-8v8h-8v-8h-8v-8h8v-8z",
)
# A cell's stamp code is its kind × STATES, plus one of these if it has a mark.
MARKED, VANISHED, STATES = 1, 2, 3


@dataclass(frozen=True, kw_only=True)
class Candies(StampedBoard):
    template = "candies"
    marked: Collection[Cell] = ()
    vanished: Collection[Cell] = ()
    slides: Mapping[Cell, Cell] = field(default_factory=dict)
    swaps: Sequence[tuple[Cell, Cell]] = ()
    # The number on the first swap's badge.
    first_rank: int = 1
    looks: Looks = field(default_factory=Looks)

    def sprite(self, kind: int, label: str) -> str:
        """A label of two characters or more needs the wide cut of its shape."""
        return f"candy-{self.looks.of(kind).shape}{'-wide' if len(label) > 1 else ''}"

    def colour(self, kind: int) -> int:
        return self.looks.of(kind).colour

    def labels(self) -> Sequence[Sequence[object]]:
        if not self.looks.is_lettered:
            return self.cells
        return [[kind and self.looks.of(kind).label for kind in row] for row in self.cells]

    def groups(self) -> dict[Cell, list[tuple[int, int, int]]]:
        """Each candy's x, y and kind, grouped by how far it has just moved, so that a group slides as one."""
        groups = defaultdict(list)
        for r, row in enumerate(self.cells):
            for c, kind in enumerate(row):
                if kind:
                    groups[self.slides.get((r, c), (0, 0))].append((c * CELL, r * CELL, kind))
        return groups

    def outlines(self) -> dict[int, str]:
        """For a thumbnail: path data for the candies of each colour."""
        outlines = defaultdict(list)
        for candies in self.groups().values():
            for x, y, kind in candies:
                shape, colour, _ = self.looks.of(kind)
                outlines[colour].append(f"M{x + 20} {y + 8}{SMALL_SHAPES[shape]}")
        return {colour: "".join(paths) for colour, paths in outlines.items()}

    def stripes(self) -> dict[int, str]:
        """For a very large board: path data for a thick line through the candies of each colour."""
        stripes = defaultdict(list)
        for r, row in enumerate(self.cells):
            x = 0
            for kind, run in groupby(row):
                width = len(list(run)) * CELL
                if kind:
                    stripes[self.colour(kind)].append(f"M{x + 2} {r * CELL + 20}h{width - 4}")
                x += width
        return {colour: "".join(lines) for colour, lines in stripes.items()}

    def for_preview(self) -> Self:
        if self.longer_side <= LONGEST_PREVIEW_SIDE:
            return self
        side = PREVIEW_CLOSE_UP_SIDE
        return replace(
            self,
            cells=[row[:side] for row in self.cells[:side]],
            marked=[cell for cell in self.marked if max(cell) < side],
            vanished=[cell for cell in self.vanished if max(cell) < side],
            swaps=[],
            picked=self.picked if self.picked and max(self.picked) < side else None,
        )

    @property
    def has_marks_across_cells(self) -> bool:
        return bool(self.swaps or self.picked)

    def stamp_codes(self, is_labelled: bool) -> StampCodes:
        kinds: StampCodes = np.array(self.cells, np.int64)
        if not is_labelled and not self.looks.places:
            # Without their labels, kinds repeat.
            kinds = np.where(kinds, (kinds - 1) % len(USUAL) + 1, 0).astype(np.int16)
        codes = kinds * STATES
        for state, cells in ((MARKED, self.marked), (VANISHED, self.vanished)):
            if cells:
                codes[tuple(np.array(list(cells)).T)] += state
        return codes

    def of_stamp_codes(self, codes: StampCodes) -> Self:
        kinds, states = np.divmod(codes, STATES)
        marked, vanished = ([(r, c) for r, c in np.argwhere(states == state).tolist()] for state in (MARKED, VANISHED))
        blank = type(self)(cells=kinds.tolist(), looks=self.looks, is_numbered=False, description="")
        return replace(blank, marked=marked, vanished=vanished)
