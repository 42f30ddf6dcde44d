"""Sudoku boards: lists, rows, one long run, or a drawing with a frame."""

import re
from itertools import chain
from math import isqrt
from typing import Any

from webapp.solvers.grid import Rows, flattened, in_rows
from webapp.text.base import Notes, TextError, plural, show, tidy
from webapp.text.boards.rows import require_rectangle, split_cells, without_separator_line
from webapp.text.boards.sudoku_play import board_in_table
from webapp.text.boards.sudoku_sources import boards_alone
from webapp.text.brackets import DEEPEST, is_bracketed, read_values
from webapp.text.scalars import literal

SIDES = (4, 9)
LONGEST_TEXT = 100_000

_CELL_COUNTS = tuple(side * side for side in SIDES)
_BLANKS = frozenset(["", "None", "null", "nil", *".-_*?xX·•□–—"])
# As Go and C print the characters . and 0 to 9 when they take them for numbers.
_CHARACTER_CODES = {code: chr(code) for code in b".0123456789"}

# A ! is a bar too, unless it ends a spreadsheet's error, such as #REF!.
_BARS = re.compile(r"[│┃║¦]|(?<![A-Z])(?<!/0)!")
# A line drawn between rows, such as ------+------ or ├───┼───┤. It has at least two dashes.
_RULER = re.compile(r"(?=(?:[^-=~–—─━═]*+.){2})[-=~–—+|*#:.'`,\s\u2500-\u257f]+")
_LABEL = re.compile(
    r"\s*+(?:[A-Za-z]+ ){0,3}(?:row|board|grid|puzzle|sudoku|solution|solved|answer|result)"
    r"[ #\d]{0,4}[:=][ ]*+(?=.{4})",
    re.IGNORECASE,
)
_OPENING_WORD = re.compile(r"\W*+(?!None|null|nil|[xX]{3})[^\W\d_]{3}")
_LETTER = re.compile(r"[^\W\d_xX]")
_CELL_MARK = re.compile(r"[\d.]")


def read_sudoku(value: object, notes: Notes) -> Rows[int]:
    """Rows of digits, with 0 for a blank."""
    if isinstance(value, str) and len(value) <= LONGEST_TEXT:
        value = boards_alone(board_in_table(tidy(value), notes), notes)
    rows = _without_solution(read_rows(value, notes), notes)
    if len(rows) > 1 and len(rows[0]) in _CELL_COUNTS and len(rows) != len(rows[0]):
        raise TextError(f"This has {len(rows)} lines, and the first is a whole board. Paste one board at a time.")
    if len(rows) == 1:
        if len(rows[0]) not in _CELL_COUNTS:
            raise TextError(f"This is one row of {plural(len(rows[0]), 'cell')}. A board has 81, or 16 if it is 4×4.")
        rows = folded(rows[0])
    rows = require_rectangle(without_margin(rows, notes), LONGEST_TEXT)
    height, width = len(rows), len(rows[0])
    if height != width or width not in SIDES:
        several = (
            " Paste one board at a time."
            if min(height, width) in SIDES and max(height, width) % min(height, width) == 0
            else ""
        )
        limit = "the limit is 9×9, and a board" if max(height, width) > max(SIDES) else "a board"
        skipped = "".join(f" {note}" for note in notes)
        raise TextError(f"This has {plural(height, 'row')} of {width}; {limit} must be 9×9 or 4×4.{several}{skipped}")
    board = as_numbers(_without_minus_ones(rows, notes), notes)
    for r, row in enumerate(board, 1):
        for c, digit in enumerate(row, 1):
            if not 0 <= digit <= width:
                raise TextError(f"Row {r}, column {c} is {show(digit)}. {_legend(width)}")
    return board


def _without_solution(rows: Rows[Any], notes: Notes) -> Rows[Any]:
    """The puzzle alone, if the rows hold two boards and one is the other filled in."""
    for side in SIDES:
        if all(len(row) == 2 * side for row in rows) and len(rows) == side:
            cells = [cell for half in (slice(side), slice(side, None)) for row in rows for cell in row[half]]
        else:
            cells = flattened(rows)
        if len(cells) != 2 * side * side:
            continue
        boards = folded(cells[: side * side]), folded(cells[side * side :])
        for puzzle, solution in (boards, boards[::-1]):
            if _is_filled_in(puzzle, solution):
                notes.append("Skipped the solution that came with the puzzle.")
                return puzzle
    return rows


def _is_filled_in(puzzle: Rows[Any], solution: Rows[Any]) -> bool:
    digits = range(1, len(puzzle) + 1)
    givens, filled = ([literal(str(cell)) for cell in chain(*board)] for board in (puzzle, solution))
    pairs = list(zip(givens, filled, strict=True))
    has_blanks = any(given not in digits for given, _ in pairs)
    return has_blanks and all(digit in digits and (given == digit or given not in digits) for given, digit in pairs)


def _without_minus_ones(rows: Rows[Any], notes: Notes) -> Rows[Any]:
    numbers = [[_number(cell, r, c, len(rows)) for c, cell in enumerate(row, 1)] for r, row in enumerate(rows, 1)]
    if -1 not in chain(*numbers):
        return rows
    if 0 in chain(*numbers):
        raise TextError(f"This has both -1 and 0 or another blank, so one may be a digit. {_legend(len(rows))}")
    notes.append("Read -1 as a blank.")
    return [[0 if number == -1 else number for number in row] for row in numbers]


def read_rows(value: object, notes: Notes) -> Rows[Any]:
    """Each row's cells as they were written, however many there are."""
    if isinstance(value, str):
        if len(value) > LONGEST_TEXT:
            raise TextError(f"This is too long for a Sudoku; the limit is {LONGEST_TEXT:,} characters.")
        lines = _without_words(without_separator_line(tidy(value), notes).split("\n"), notes)
        text = "\n".join(lines)
        rows = _listed_rows(read_values(text, list)) if is_bracketed(text) else _drawn_rows(lines)
    elif isinstance(value, list):
        rows = _listed_rows(value)
    else:
        raise TextError(f"Expected a board as a list of rows, not {show(value)}.")
    if not any(rows):
        is_words = isinstance(value, str) and value.strip()
        found = f"There is no board in {show(value)}." if is_words else "The board is empty."
        raise TextError(f"{found} Type or paste its rows, with 0 or . for a blank.")
    return rows


def folded(cells: list[Any]) -> Rows[Any]:
    return in_rows(cells, isqrt(len(cells)))


def without_margin(rows: Rows[Any], notes: Notes) -> Rows[Any]:
    """Less the empty rows that a spreadsheet or a table adds, where it is plain which those are."""
    side = max(map(len, rows))
    used = [index for index, row in enumerate(rows) if any(cell != "" for cell in row)]
    if side not in SIDES or len(rows) <= side or not used:
        return rows
    starts = range(max(0, used[-1] + 1 - side), min(used[0], len(rows) - side) + 1)
    if len(starts) != 1:
        return rows
    notes.append(f"Skipped {plural(len(rows) - side, 'empty row')} outside the board.")
    return rows[starts[0] : starts[0] + side]


def as_numbers(rows: Rows[Any], notes: Notes) -> Rows[int]:
    board = [[_number(cell, r, c, len(rows)) for c, cell in enumerate(row, 1)] for r, row in enumerate(rows, 1)]
    if all(number in _CHARACTER_CODES for row in board for number in row):
        notes.append("Read the numbers as character codes: 49 is 1, 50 is 2, and so on.")
        return as_numbers([[_CHARACTER_CODES[code] for code in row] for row in board], notes)
    return board


def _number(cell: object, row: int, column: int, side: int) -> int:
    if isinstance(cell, str):
        cell = 0 if cell.strip() in _BLANKS else literal(re.sub(r",0+$", "", cell.strip()))
    if cell is None:
        return 0
    if isinstance(cell, bool) or not isinstance(cell, int | float) or cell % 1 or abs(cell) > 10**9:
        raise TextError(f"Row {row}, column {column} is {show(cell)}. {_legend(side)}")
    return int(cell)


def _legend(side: int) -> str:
    return f"Use the digits 1 to {side}, and 0 or . for a blank."


def _without_words(lines: list[str], notes: Notes) -> list[str]:
    kept, skipped, depth = [], [], 0
    for line in lines:
        if label := _LABEL.match(line):
            skipped.append(label[0].strip())
            line = line[label.end() :]
        if not depth and not is_bracketed(line) and _is_words(line):
            skipped.append(line.strip(",; \t"))
        else:
            kept.append(line)
            depth += sum(map(line.count, "[({")) - sum(map(line.count, "])}"))
    if skipped:
        notes.append(f"Skipped {show(skipped[0])}{' and other words' if skipped[1:] else ''} beside the board.")
    return kept


def _is_words(line: str) -> bool:
    """A row with a typing mistake in it is not."""
    if line.strip() in ("None", "null", "nil"):
        return True
    cells = split_cells(line, LONGEST_TEXT)
    strangers = [cell for cell in cells if cell not in _BLANKS and not cell.isdecimal()]
    if len(cells) in SIDES and len(strangers) == 1 and any(map(str.isdecimal, cells)):
        return False
    line = re.sub(r"\b(?:None|null|nil)\b", ".", line)
    return bool(_OPENING_WORD.match(line)) or len(_LETTER.findall(line)) > len(_CELL_MARK.findall(line))


def _listed_rows(values: list[Any], depth: int = 0) -> Rows[Any]:
    if values and all(isinstance(value, list) for value in values):
        if depth > DEEPEST:
            raise TextError(f"The brackets are nested too deeply; the limit is {DEEPEST} levels.")
        return [row for value in values for row in _listed_rows(value, depth + 1)]
    if any(isinstance(value, list) for value in values):
        stray = next(value for value in values if not isinstance(value, list))
        raise TextError(f"{show(stray)} stands outside the brackets of the rows.")
    if values and all(type(value) in (str, int) and len(str(value)) >= min(SIDES) for value in values):
        rows = [_cells(str(value)) for value in values if value not in _BLANKS]
        if len(rows) == len(values):
            return rows
    return [values]


def _drawn_rows(lines: list[str]) -> Rows[Any]:
    """The cells of lines such as "5 3 . | . 7 . | . . .", without the bars and the rulers between them."""
    # A line of tabs is a spreadsheet's row of blanks.
    tabs = max(line.strip(" ").count("\t") if "\t" in line.strip() else 0 for line in lines) if lines else 0
    lines = [_BARS.sub("|", line) for line in lines if line.strip() or 0 < tabs == line.count("\t")]
    if len(lines) == 1:
        lines = list(filter(str.strip, lines[0].split("/")))
    rows = [_cells(line if tabs else line.replace("\t", " ")) for line in lines]
    plain = [row for line, row in zip(lines, rows, strict=True) if not _RULER.fullmatch(line)]
    if plain and len(plain) >= len(plain[0]):
        return plain
    # Where dashes are blanks, an empty row looks like a ruler.
    if plain and not any(cell in ("-", "–", "—") for row in plain for cell in row):
        return plain
    widths = [len(plain[0])] if plain else [*SIDES, *_CELL_COUNTS]
    return [
        row
        for line, row in zip(lines, rows, strict=True)
        if not _RULER.fullmatch(line) or (len(row) in widths and _BLANKS.issuperset(row))
    ]


def _cells(line: str) -> list[str]:
    if "|" in line and (cells := _framed_cells(line)):
        return cells
    line = re.sub(r"(?:(?<![ \t])[ \t]++)?\|++[ \t]*+", " ", line) if "|" in line else line
    cells = split_cells(line.strip(" "), LONGEST_TEXT)
    if len(cells) - 1 in (*SIDES, *_CELL_COUNTS) and not cells[-1]:
        del cells[-1]  # A divider printed after every cell.
    # One run, or runs of a box or a row each.
    run = "".join(cells)
    is_grouped = len(set(map(len, cells))) == 1 and len(run) in (*SIDES, *_CELL_COUNTS)
    # A puzzle's row, with its solution's beside it.
    is_two_rows = len(cells) == 2 and len(cells[0]) == len(cells[1]) in SIDES
    return list(run) if len(cells) == 1 or is_grouped or is_two_rows else cells


def _framed_cells(line: str) -> list[str] | None:
    """Where bars stand between cells or boxes, a blank may be nothing but a space."""
    stripped = line.strip()
    inside = stripped[1:-1] if stripped[0] == stripped[-1] == "|" else line
    for pieces in (inside.split("|"), inside.strip("|").split("|"), re.split(r"\|+", inside.strip("|"))):
        if len(pieces) in SIDES and all(len(piece.split()) < 2 and len(piece.strip()) < 3 for piece in pieces):
            return [piece.strip() for piece in pieces]
    boxes = inside.split("|")
    if len(boxes) ** 2 in SIDES and all(len(box) == 2 * len(boxes) + 1 and box[::2].isspace() for box in boxes):
        return [cell.strip() for box in boxes for cell in box[1::2]]
    return None
