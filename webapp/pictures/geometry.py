"""The geometry that several of the templates in templates/pictures need."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any, Literal

from webapp.pictures.scenes import BoardScene, Chip, Scene
from webapp.solvers.grid import Cell

Detail = Literal["full", "marks", "thumbnail", "unlabelled"]

CELL = 40
# Of a board's longer side: the room that its numbers take, above it and to its left.
GUTTER = 0.075
NUMBER_STEPS = (1, 5, 10, 50)
MOST_EDITABLE_CELLS = 2500
# As many as pictures.css has.
COLOURS = 8
CHIPS_WIDTH = 440
NARROWEST_CHIPS = 300
MOST_CHIPS = 120
MOST_CHIP_LINES = 12
COMPACT_CHIP_LINES = 3
LONGEST_CHIP = 14


@dataclass(frozen=True)
class NumberLayout:
    size: float
    # Each number, with how far its middle is along the board's edge.
    rows: tuple[tuple[int, float], ...]
    columns: tuple[tuple[int, float], ...]
    # Path data. Where only some rows and columns have a number, a tick shows which one is meant.
    ticks: str


def lay_out_numbers(scene: BoardScene) -> NumberLayout:
    """Sized to the board, so that they read the same at any size of it. A stage redoes this in picture.js."""
    (top, left), height, width = scene.corner, len(scene.cells), len(scene.cells[0])
    largest = max(top + height, left + width)
    size = max(height, width) * CELL * (0.046 if largest <= 12 else 0.033)
    widest = 0.6 * size * len(str(largest))
    step = next((step for step in NUMBER_STEPS if step * CELL >= widest + 0.3 * size), NUMBER_STEPS[-1])

    def along(skipped: int, count: int, extent: float) -> tuple[tuple[int, float], ...]:
        numbers = [n for n in range(skipped + 1, skipped + count + 1) if n == 1 or n % step == 0] or [skipped + 1]
        # The last one must not hang over the board's far edge.
        furthest = max(count * CELL - extent / 2, count * CELL / 2)
        return tuple((n, round(min((n - skipped - 0.5) * CELL, furthest), 1)) for n in numbers)

    rows, columns = along(top, height, size), along(left, width, widest)
    ticks = [f"M0 {(n - top - 0.5) * CELL:g}h{-size / 4:.1f}" for n, _ in rows]
    ticks += [f"M{(n - left - 0.5) * CELL:g} 0v{-size / 4:.1f}" for n, _ in columns]
    return NumberLayout(round(size, 2), rows, columns, "".join(ticks) if step > 1 else "")


def gutter(scene: Scene) -> float:
    """How far a scene's numbers reach beyond its viewBox."""
    if not (isinstance(scene, BoardScene) and scene.is_numbered):
        return 0
    return GUTTER * CELL * scene.longer_side


def squares(cells: Iterable[Cell], inset: int = 0) -> str:
    """Path data for a square on each cell. One path is far lighter than an element each."""
    side = CELL - 2 * inset
    return "".join(f"M{c * CELL + inset} {r * CELL + inset}h{side}v{side}h-{side}z" for r, c in cells)


def rounded_squares(cells: Iterable[Cell]) -> str:
    outline = "h24q6 0 6 6v24q0 6-6 6h-24q-6 0-6-6v-24q0-6 6-6z"
    return "".join(f"M{c * CELL + 8} {r * CELL + 2}{outline}" for r, c in cells)


def cells_holding(board: Sequence[Sequence[Any]], value: object) -> list[Cell]:
    return [(r, c) for r, row in enumerate(board) if value in row for c, held in enumerate(row) if held == value]


def arrows(path: Sequence[Cell], clearance: int) -> Iterator[str]:
    """Path data for an arrow from each cell to the next, stopping `clearance` short of both centres."""
    for (from_row, from_column), (row, column) in pairwise(path):
        length = math.hypot(row - from_row, column - from_column)
        across, down = (column - from_column) / length, (row - from_row) / length
        tip_x, tip_y = (column + 0.5) * CELL - across * clearance, (row + 0.5) * CELL - down * clearance
        shaft = length * CELL - 2 * clearance
        yield (
            f"M{tip_x:.1f} {tip_y:.1f}l{-across * shaft:.1f} {-down * shaft:.1f}"
            f"M{tip_x - 3.5 * (across + down):.1f} {tip_y - 3.5 * (down - across):.1f}L{tip_x:.1f} {tip_y:.1f}"
            f"l{-3.5 * (across - down):.1f} {-3.5 * (down + across):.1f}"
        )


def is_editable(cells: Sequence[Sequence[Any]]) -> bool:
    """Whether a board is small enough to be drawn, and edited, cell by cell."""
    return len(cells) * len(cells[0]) <= MOST_EDITABLE_CELLS


def lettering(board: Sequence[Sequence[Any]]) -> dict[int, list[tuple[str, int, str]]]:
    """For a very large board: the labels of each length as one run of text a row, with an x for every character."""
    labels = {value: str(value) for value in set(chain.from_iterable(board)) if value}
    lengths = sorted(set(map(len, labels.values())))
    runs = defaultdict(list)
    for length in lengths:
        pitch = min(14, 6 + 8 / length, 32 / length)
        offsets = [20 + pitch * (index - length / 2) for index in range(length)]
        xs = [" ".join(f"{c * CELL + offset:.0f}" for offset in offsets) for c in range(len(board[0]))]
        for r, row in enumerate(board):
            if columns := [c for c, value in enumerate(row) if value and len(labels[value]) == length]:
                runs[length].append(
                    (" ".join([xs[c] for c in columns]), r * CELL + 26, "".join([labels[row[c]] for c in columns]))
                )
    return runs


@dataclass(frozen=True)
class ChipLayout:
    captions: list[tuple[int, str]]
    chips: Sequence[tuple[int, int, str, str, int]]
    chip_width: int
    width: int
    height: int


def item_colours(items: Iterable[object]) -> dict[object, int]:
    """A colour for each item, so that the eye can follow it from one result to the next."""
    return {item: index % COLOURS for index, item in enumerate(dict.fromkeys(items))}


def lay_out_chips(rows: Mapping[str, Sequence[Chip]], is_compact: bool = False) -> ChipLayout:
    """Captioned rows of equal chips. Each has room for the longest row, so the picture keeps its size."""
    longest = max((len(str(label)) for row in rows.values() for label, _ in row), default=1)
    width = max(44, 20 + 11 * min(longest, LONGEST_CHIP))
    per_line = CHIPS_WIDTH // (width + 6)
    room = min(
        max(map(len, rows.values())), MOST_CHIPS, (COMPACT_CHIP_LINES if is_compact else MOST_CHIP_LINES) * per_line
    )
    colours = item_colours(label for row in rows.values() for label, _ in row)
    captions, chips, y = [], [], 0
    for caption, row in rows.items():
        newest = max((index for index, (_, state) in enumerate(row) if is_compact and state == "taken"), default=0)
        focus = next((index for index, (_, state) in enumerate(row) if state in ("current", "rejected")), newest)
        first = focus // room * room if room else 0
        shown = row[first : first + room]
        extent = f" ({first + 1:,} to {first + len(shown):,} of {len(row):,})" if len(shown) < len(row) else ""
        captions.append((y + 14, caption + (extent if row else ": empty")))
        for index, (label, state) in enumerate(shown):
            text = str(label) if len(str(label)) <= LONGEST_CHIP else str(label)[: LONGEST_CHIP - 1] + "…"
            chips.append(
                (2 + index % per_line * (width + 6), y + 26 + index // per_line * 50, text, state, colours[label])
            )
        y += 40 + 50 * max(1, math.ceil(room / per_line))
    return ChipLayout(captions, chips, width, max(NARROWEST_CHIPS, min(room, per_line) * (width + 6)), y - 16)
