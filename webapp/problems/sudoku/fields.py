"""The input with its limits, and what is found out about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import Field, model_validator

from webapp.page import codecs
from webapp.page.fields import FieldError, Fields, Raw
from webapp.page.job import Job
from webapp.page.sheets import Sheet
from webapp.solvers.grid import Cell
from webapp.solvers.sudoku.layout import Board, entries_of, with_entries
from webapp.solvers.sudoku.reasons import Obstacle
from webapp.text.boards.sudoku import read_sudoku
from webapp.text.boards.sudoku_play import PUZZLE, read_marks, write_marks


def as_characters(board: Board) -> list[list[str]]:
    """As LeetCode has a board."""
    return [[str(digit or ".") for digit in row] for row in board]


def as_text(board: Board, divider: str = "\n") -> str:
    return divider.join(map("".join, as_characters(board)))


def sheet_of(puzzle: Board, others: Mapping[int | str, Board], is_cut_short: bool = False) -> Sheet:
    """With the puzzle's own rows last, so that the file opens again as the puzzle."""
    columns = ["Solution", "Row", *(f"Column {c + 1}" for c in range(len(puzzle)))]
    boards = {**others, PUZZLE: puzzle}.items()
    rows: list[list[int | str]] = [[name, r, *row] for name, board in boards for r, row in enumerate(board, 1)]
    return Sheet(columns, rows, is_cut_short)


_BOARD = codecs.Codec(
    read_sudoku,
    codecs.array_of(codecs.array_of({"anyOf": [codecs.integer(0, 9), codecs.STRING]}, 9), 9),
    lambda board: as_text(board, "/"),
    as_text,
)


_MARKS = codecs.Codec(read_marks, codecs.STRING, write_marks)


class SudokuFields(Fields):
    transient = ["entries", "marks"]
    clears = {"entries": ("hinted", "checked"), "marks": ()}

    board: Annotated[list[list[int]], _BOARD] = Field(
        description="9×9 or 4×4, with 0 or . for a blank: rows, a drawing, or one run of characters."
    )

    entries: Annotated[list[list[int]] | None, _BOARD] = Field(
        None, description="A second grid, of the player's own digits. It may repeat the givens."
    )
    marks: Annotated[dict[Cell, list[int]], _MARKS] = Field(
        {}, description="Page: the player's pencil marks, as in 13-147/14-25."
    )

    @model_validator(mode="after")
    def _fit_the_board(self) -> Self:
        side = len(self.board)
        if self.entries and len(self.entries) != side:
            raise FieldError("entries", f"These are {len(self.entries)} rows, and the puzzle has {side}.")
        if any(max(*cell, digits[-1] - 1) >= side for cell, digits in self.marks.items()):
            raise FieldError("marks", f"A pencil mark is outside this {side}×{side} puzzle.")
        return self

    @property
    def played(self) -> list[list[int]]:
        """The givens, with the entries in the blanks."""
        return with_entries(self.entries or self.board, entries_of(self.board))

    def understood(self) -> Raw:
        return {"board": self.board} | ({"entries": self.entries} if self.entries else {})

    @property
    def cells(self) -> list[list[int]]:
        return self.board


@dataclass(frozen=True)
class Solved:
    # Two at most. With none and no obstacle, time ran out.
    solutions: Sequence[list[list[int]]] = ()
    obstacle: Obstacle | None = None
    # True when forced digits alone fill the board.
    needs_no_guess: bool = False

    @property
    def is_known(self) -> bool:
        return bool(self.solutions or self.obstacle)


SudokuJob = Job[SudokuFields, Solved]
