"""Boards whose cells are numbers or single symbols: crush, paths and queens.

`BoardReader.read` goes through three stages. Text becomes rows of cells, less any title or size line above them. The
rows are checked to be a rectangle. Then each cell is checked and converted. A row may be written with separators, as in
"1 0 2", or drawn with one character for each cell, as in ".Q..".
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from string import ascii_letters, ascii_lowercase, ascii_uppercase
from typing import Any, Generic, TypeVar

from webapp.text.base import Notes, Offer, TextError, compact_json, show, tidy
from webapp.text.boards.rows import (
    TITLE_NOTE,
    is_heading,
    note_joined_boards,
    note_title,
    read_nested_board,
    read_size,
    require_rectangle,
    require_size,
    split_cells,
    split_lines,
    split_rows,
    without_separator_line,
)
from webapp.text.brackets import is_bracketed
from webapp.text.scalars import literal, require_no_thousands, whole

Value = TypeVar("Value", int, str)

_DECIMAL = re.compile(r"\d+\.\d{1,2}")
_NEGATIVE = re.compile(r"[-−]\d+(\.0+)?")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=0{1,2}$)")
_NUMBER_OR_CODE = re.compile(r"[1-9]|\b(?:true|false|null|None|dtype|array|new)\b")


class Lettered(list[list[Any]]):
    """A board of numbers that was written in letters, with A for 1, and is shown and written back that way."""

    def as_text(self, divider: str) -> str:
        return divider.join("".join(f".{ascii_uppercase}"[number] for number in row) for row in self)


@dataclass(frozen=True)
class BoardReader(Generic[Value]):
    # The most rows, and the most columns.
    most: int
    symbols: Mapping[str, Value]
    # None if cells cannot be numbers.
    numbers: range | None
    # Ends the message about a bad cell, saying what is allowed.
    legend: str
    # Symbols that count only on a board which has no numbers, so that a stray letter among numbers is still refused.
    letters: Mapping[str, Value] = field(default_factory=dict)

    def read(self, value: object, notes: Notes) -> list[list[Value]]:
        if self.letters and (board := self._read_as_letters(value, notes)):
            return board
        own_notes: Notes = []
        try:
            board = self._read(value, own_notes)
        except TextError as error:
            # A first line that was wrongly skipped as a title may be the cause, so the message mentions it.
            if titles := [note for note in own_notes if note.startswith(TITLE_NOTE)]:
                raise TextError(f"{error} {titles[0]}") from error
            raise
        notes += own_notes
        return board

    def _read_as_letters(self, value: object, notes: Notes) -> list[list[Value]] | None:
        """None unless the board is written in letters."""
        if not _is_written_in_letters(value):
            return None
        legend = "On a board of letters, each cell is one letter, or . if it is empty."
        reader = BoardReader(self.most, {**self.symbols, **self.letters, "0": self.symbols["."]}, None, legend)
        board = reader.read(value, notes)
        notes.append("Read each letter as a kind of candy: A is 1, B is 2, and so on.")
        return Lettered(board)

    def _read(self, value: object, notes: Notes) -> list[list[Value]]:
        if isinstance(value, str):
            value = self._rows_from_text(without_separator_line(tidy(value), notes), notes)
        if isinstance(value, list) and value and not any(isinstance(row, list) for row in value):
            value = self._rows_from_flat_list(value)
        rows = require_rectangle(value, self.most)
        return [self._checked_row(row, number) for number, row in enumerate(rows, 1)]

    def _rows_from_flat_list(self, entries: list[Any]) -> list[Any]:
        """A flat list is one row, unless it holds drawn rows such as ".Q.."."""
        are_drawn = all(isinstance(entry, str) and set(entry) <= self.symbols.keys() for entry in entries)
        if are_drawn and max(map(len, entries)) > 1:
            require_size(len(entries), max(map(len, entries)), self.most)
            return [list(entry) for entry in entries]
        return [entries]

    def _rows_from_text(self, text: str, notes: Notes) -> list[Any]:
        if is_bracketed(text):
            return read_nested_board(text, self.most)
        lines = split_lines(text, self.most)
        following = next((line for line in lines[1:3] if not _is_empty_row(line)), "")
        if len(lines) > 1 and self._is_title(lines[0], following):
            title = lines.pop(0)
            note_title(title, notes)
            if is_bracketed(lines[0]):
                return read_nested_board(text.partition(title)[2], self.most)
            if len(lines) > 1 and _is_empty_row(lines[0]):
                notes.append("Skipped the empty row under the title.")
                del lines[0]
        rows = self._rows_under_size_line(lines, text, notes) or self._split_into_rows(lines, notes)
        note_joined_boards(text, len(rows), notes)
        if empty := [str(number) for number, row in enumerate(rows, 1) if not any(row)]:
            notes.append(f"Kept each row that has only empty cells: {', '.join(empty)}.")
        if rows and all(len(row) > 1 and not row[-1] for row in rows):
            notes.append("Every row ends in an empty cell, so the last column is empty.")
        return [list(map(self._parse_cell, row)) for row in rows]

    def _parse_cell(self, cell: object) -> object:
        if not isinstance(cell, str) or cell in self.symbols:
            return cell
        return literal(_DECIMAL_COMMA.sub(".", cell) if "," in cell else cell)

    def _split_into_rows(self, lines: list[str], notes: Notes) -> list[list[str]]:
        rows = split_rows(lines, self.most)
        require_no_thousands("\n".join(lines))
        if not all(len(row) == 1 for row in rows):
            return rows
        # No line has a separator, so each is either a drawn row or the one number of its row.
        cells = [row[0] for row in rows]
        if self._is_column_of_numbers(cells):
            return rows
        lengths = set(map(len, cells))
        has_short_and_long = min(lengths, default=0) == 1 and max(lengths) > 1
        if self._allows_two_digits and has_short_and_long and all(map(str.isdecimal, cells)):
            notes.append("Read one number a line, as a board of one column.")
            return rows
        require_size(0, max(map(len, cells), default=0), self.most)
        return [list(cell) for cell in cells]

    def _rows_under_size_line(self, lines: list[str], text: str, notes: Notes) -> list[list[Any]] | None:
        """The rows under a first line that gives their size, or None if the first line is not taken as a size."""
        if len(lines) < 2 or not (size := read_size(lines[0])):
            return None
        rest = text.partition(lines[0])[2]
        rest_notes: Notes = []
        try:
            rows = (
                read_nested_board(rest, self.most)
                if is_bracketed(rest)
                else self._split_into_rows(lines[1:], rest_notes)
            )
        except TextError:
            return None
        if not _has_size(rows, size):
            return None
        could_be_a_row = (
            not is_bracketed(rest) and len(split_cells(lines[0], 2)) == len(rows[0]) and "x" not in lines[0]
        )
        if could_be_a_row:
            if len(rows) == 1 and self.numbers:
                return None
            if self._allows_two_digits:
                note = "The first line was read as a row, though it may give the size of the rest."
                notes.append(Offer(note, "Leave it out", text=rest.strip("\n")))
                return None
        notes += ["Skipped the first line, which gives the size.", *rest_notes]
        return rows

    @staticmethod
    def _is_column_of_numbers(cells: list[str]) -> bool:
        """Whether lines such as "-1" or "2.0" are one number each, and not drawn rows in which "." is a cell."""
        decimals = [cell for cell in cells if _DECIMAL.fullmatch(cell)]
        is_uneven = len(set(map(len, cells))) > 1
        return (
            any(map(_NEGATIVE.fullmatch, cells))
            or len(decimals) == len(cells)
            or bool(decimals and is_uneven and all(cell.endswith(".0") for cell in decimals))
        )

    def _is_title(self, line: str, following: str) -> bool:
        """Whether the first line is words about the board, and not its first row with a typing mistake in it."""
        cells, below = self._filled_cells(line), self._filled_cells(following)
        if read_size(line):
            return False
        if self._reads_letters:
            return is_heading(line, following)
        is_like_the_next = len(cells) == len(below) and self._is_mostly_words(below)
        could_be_a_drawn_row = len(cells) == 1 and len(cells[0]) == len(following.strip())
        if could_be_a_drawn_row:
            # Above symbols it is always a row. Above digits it is a title if most of its characters are not cells.
            return any(map(str.isdecimal, following)) and self._is_mostly_words(list(cells[0]))
        if is_like_the_next and not is_bracketed(following):
            return False
        return self._is_mostly_words(cells)

    @property
    def _allows_two_digits(self) -> bool:
        return self.numbers is not None and 10 in self.numbers

    @property
    def _reads_letters(self) -> bool:
        return "A" in self.symbols

    def _filled_cells(self, line: str) -> list[str]:
        return [cell for row in line.split("/", self.most) for cell in split_cells(row, 10 * self.most) if cell]

    def _is_mostly_words(self, cells: list[str]) -> bool:
        return 2 * sum(map(self._looks_like_cells, cells)) < len(cells)

    def _looks_like_cells(self, text: str) -> bool:
        is_drawn = all(character in self.symbols or character.isdecimal() for character in text)
        return is_drawn or not isinstance(literal(_DECIMAL_COMMA.sub(".", text)), str)

    def _checked_row(self, row: list[Any], number: int) -> list[Value]:
        # The usual row is all whole numbers, and checking its two extremes is far quicker than checking each cell.
        if self.numbers and set(map(type, row)) == {int} and min(row) in self.numbers and max(row) in self.numbers:
            return row
        return [self._checked_cell(cell, number, column) for column, cell in enumerate(row, 1)]

    def _checked_cell(self, cell: object, row: int, column: int) -> Any:
        if isinstance(cell, str) and cell in self.symbols:
            return self.symbols[cell]
        where = f"Row {row}, column {column}"
        if self.numbers is None:
            raise TextError(f"{where} is {show(cell)}. {self.legend}")
        try:
            return whole(cell, where, self.numbers[0], self.numbers[-1])
        except TextError as error:
            raise TextError(f"{error} {self.legend}") from error


def _is_written_in_letters(value: object) -> bool:
    if isinstance(value, list):
        sample = next((text for text in map(compact_json, reversed(value)) if text.strip('[]",.0')), "")
    elif isinstance(value, str):
        sample = value
    else:
        return False
    # Look below the first line, since a title or a size may stand above either kind of board.
    first, _, rest = sample.strip("`\r\n\t ").partition("\n")
    # But with nothing but blanks below it, a line of their length is the top row.
    top, second = (re.sub(r"[,;\s]", "", line) for line in (first, rest.partition("\n")[0]))
    body = first if not rest or (not rest.strip(".,; \t\r\n") and len(top) == len(second)) else rest
    return not _NUMBER_OR_CODE.search(body) and bool(re.search("[A-Za-z]", body))


def _is_empty_row(line: str) -> bool:
    return not line.strip(",; \t")


def _has_size(rows: list[Any], size: list[int]) -> bool:
    """`size` gives the shorter side first, since a size line may name them either way round."""
    return bool(rows) and all(isinstance(row, list) and sorted((len(rows), len(row))) == size for row in rows)


CANDIES = BoardReader(
    most=200,
    symbols={"": 0, ".": 0},
    numbers=range(1_000_001),
    legend="Use 0 for an empty cell.",
    letters={letter: ascii_lowercase.index(letter.lower()) + 1 for letter in ascii_letters},
)
# A program that marks runs by negating them may leave marks behind, and should be told where.
PRINTED_CANDIES = replace(CANDIES, numbers=range(-1_000_000, 1_000_001), symbols={**CANDIES.symbols, "_": 0, "-": 0})
GRID = BoardReader(
    most=30,
    symbols={"": 0, ".": 0, "S": 1, "s": 1, "E": 2, "e": 2, "#": -1},
    numbers=range(-1, 3),
    legend="Use 1 or S for the start, 2 or E for the end, 0 or . for a free cell and -1 or # for a wall.",
)
CHESSBOARD = BoardReader(
    most=100,
    symbols={"": ".", ".": ".", "Q": "Q", "q": "Q", "#": "#", "*": "#"},
    numbers=None,
    legend="Use . for a free square, Q for a pinned queen and # or * for a blocked square.",
)
