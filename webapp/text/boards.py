"""Boards whose cells are numbers or single symbols: crush, paths and queens."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from webapp.text.base import Notes, TextError, show, tidy
from webapp.text.brackets import is_bracketed
from webapp.text.rows import read_nested_board, require_rectangle, require_size, split_cells, split_lines, split_rows
from webapp.text.scalars import literal, require_no_thousands, whole

Value = TypeVar("Value", int, str)

_DECIMAL = re.compile(r"\d+\.\d{1,2}")
_NEGATIVE = re.compile(r"[-−]\d+(\.0+)?")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=0{1,2}$)")


@dataclass(frozen=True)
class BoardReader(Generic[Value]):
    most: int
    symbols: Mapping[str, Value]
    numbers: range | None
    legend: str

    def read(self, value: object, notes: Notes) -> list[list[Value]]:
        if isinstance(value, str):
            value = self._from_text(tidy(value), notes)
        if isinstance(value, list) and value and not any(isinstance(row, list) for row in value):
            value = self._from_flat(value)
        rows = require_rectangle(value, self.most)
        return [self._row(row, number) for number, row in enumerate(rows, 1)]

    def _from_flat(self, entries: list[Any]) -> list[Any]:
        """A flat list is one row, unless it holds drawn rows such as ".Q.."."""
        are_drawn = all(isinstance(entry, str) and set(entry) <= self.symbols.keys() for entry in entries)
        if are_drawn and max(map(len, entries)) > 1:
            require_size(len(entries), max(map(len, entries)), self.most)
            return [list(entry) for entry in entries]
        return [entries]

    def _from_text(self, text: str, notes: Notes) -> list[Any]:
        if is_bracketed(text):
            return read_nested_board(text, self.most)
        lines = split_lines(text, self.most)
        if len(lines) > 1 and self._is_title(lines[0], lines[1]):
            title = lines.pop(0)
            notes.append(f"Skipped the first line as a title: {show(title.strip(',; ' + chr(9)))}.")
            if is_bracketed(lines[0]):
                return read_nested_board(text.partition(title)[2], self.most)
            if len(lines) > 1 and not lines[0].strip(",; \t"):
                notes.append("Skipped the empty row under the title.")
                del lines[0]
        rows = split_rows(lines, self.most)
        require_no_thousands("\n".join(lines))
        if all(len(row) == 1 for row in rows) and not self._is_column([row[0] for row in rows]):
            require_size(0, max((len(row[0]) for row in rows), default=0), self.most)
            rows = [list(row[0]) for row in rows]
        if empty := [str(number) for number, row in enumerate(rows, 1) if not any(row)]:
            notes.append(f"Kept each row that has only empty cells: {', '.join(empty)}.")
        if rows and all(len(row) > 1 and not row[-1] for row in rows):
            notes.append("Every row ends in an empty cell, so the last column is empty.")
        return [[literal(_DECIMAL_COMMA.sub(".", cell)) if "," in cell else literal(cell) for cell in r] for r in rows]

    @staticmethod
    def _is_column(cells: list[str]) -> bool:
        """Whether rows of one piece each are a column of numbers, not runs of cells."""
        decimals = [cell for cell in cells if _DECIMAL.fullmatch(cell)]
        is_uneven = len(set(map(len, cells))) > 1
        return (
            any(map(_NEGATIVE.fullmatch, cells))
            or len(decimals) == len(cells)
            or bool(decimals and is_uneven and all(cell.endswith(".0") for cell in decimals))
        )

    def _is_title(self, line: str, following: str) -> bool:
        cells = [cell for row in line.split("/", self.most) for cell in split_cells(row, 10 * self.most) if cell]
        if len(cells) == 1 and len(cells[0]) == len(following.strip()):
            # A run as long as the next one is a row with a slip in it: always if drawn, else if mostly digits.
            cells = list(cells[0]) if any(map(str.isdecimal, following)) else []
        return 2 * sum(map(self._looks_like_cells, cells)) < len(cells)

    def _looks_like_cells(self, text: str) -> bool:
        is_run = all(character in self.symbols or character.isdecimal() for character in text)
        return is_run or not isinstance(literal(_DECIMAL_COMMA.sub(".", text)), str)

    def _row(self, row: list[Any], number: int) -> list[Value]:
        if self.numbers and set(map(type, row)) == {int} and min(row) in self.numbers and max(row) in self.numbers:
            return row
        return [self._cell(cell, number, column) for column, cell in enumerate(row, 1)]

    def _cell(self, cell: object, row: int, column: int) -> Any:
        if isinstance(cell, str) and cell in self.symbols:
            return self.symbols[cell]
        where = f"Row {row}, column {column}"
        if self.numbers is None:
            raise TextError(f"{where} is {show(cell)}. {self.legend}")
        try:
            return whole(cell, where, self.numbers[0], self.numbers[-1])
        except TextError as error:
            raise TextError(f"{error} {self.legend}") from error


CANDIES = BoardReader(200, {"": 0, ".": 0}, range(1_000_001), "Use 0 for an empty cell.")
# A program that marks runs by negating them may leave marks behind, and should be told where.
PRINTED_CANDIES = replace(CANDIES, numbers=range(-1_000_000, 1_000_001))
GRID = BoardReader(
    30,
    {"": 0, ".": 0, "S": 1, "s": 1, "E": 2, "e": 2, "#": -1},
    range(-1, 3),
    "Use 1 or S for the start, 2 or E for the end, 0 or . for a free cell and -1 or # for a wall.",
)
CHESSBOARD = BoardReader(
    100,
    {"": ".", ".": ".", "Q": "Q", "q": "Q", "#": "#"},
    None,
    "Use . for a free square, Q for a pinned queen and # for a blocked square.",
)
