"""Lines of text as rows of cells, and the checks that every board shares."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from webapp.text.base import TextError, plural, show
from webapp.text.brackets import read_nested

_PLAIN_QUOTES = str.maketrans("“”„‘’'", '""""""')
_QUOTED_CELL = re.compile(r'"[^"]*"')


def split_lines(text: str, most: int) -> list[str]:
    """The lines that hold anything. Where tabs divide cells, those at a line's ends mark empty cells, and stay."""
    has_tabs = bool(re.search(r"\S[ ]*+\t[ \t]*+\S", text))
    lines = re.finditer(r"^.*\S.*$|^[ ]*\t.*$" if has_tabs else r"^.*\S.*$", text, re.MULTILINE)
    # Two lines more than the limit leave room for a title and still show that the limit is passed.
    return [line[0] if has_tabs else line[0].strip() for _, line in zip(range(most + 2), lines, strict=False)]


def split_rows(lines: Sequence[str], most: int) -> list[list[str]]:
    rows = [row for line in lines for row in line.split("/", most) if row.strip() or "/" not in line]
    require_size(len(rows), 0, most)
    return [split_cells(row, most) for row in rows]


def split_cells(row: str, most: int) -> list[str]:
    """The cells of one row; an empty spreadsheet cell is ""."""
    row = row.translate(_PLAIN_QUOTES)
    unquoted = _QUOTED_CELL.sub("x", row)
    is_tabbed = "\t" in unquoted and not re.search(r",[ ]*\t", unquoted)
    divider = ";" if ";" in unquoted else "\t" if is_tabbed else "," if "," in unquoted else None
    if divider is None or (divider == "\t" and re.search(r"\S[ ]+\S", unquoted)):
        return [cell.strip('"') for cell in row.split(maxsplit=most)]
    require_size(0, unquoted.count(divider), most)
    try:
        return [cell.strip() for cell in next(csv.reader([row], delimiter=divider, skipinitialspace=True))]
    except csv.Error as error:
        raise TextError(f"The row that starts {show(row)} has a cell too long to read.") from error


def read_nested_board(text: str, most: int) -> list[Any]:
    return read_nested(text, most * most, f"{most} rows of {most}")


def require_size(height: int, width: int, most: int) -> None:
    if height > most or width > most:
        raise TextError(f"The board has too many {'rows' if height > most else 'columns'}; the limit is {most}.")


def require_rectangle(rows: object, most: int) -> list[list[Any]]:
    if not isinstance(rows, list):
        raise TextError(f"Expected a board as a list of rows, not {show(rows)}.")
    for number, row in enumerate(rows, 1):
        if not isinstance(row, list):
            raise TextError(f"Row {number} is {show(row)}, not a list of cells.")
    if not any(rows):
        raise TextError("The board is empty. Type or paste its rows.")
    require_size(len(rows), max(map(len, rows)), most)
    usual, times = Counter(map(len, rows)).most_common(1)[0]
    for number, row in enumerate(rows, 1):
        if len(row) != usual:
            others = f"the others have {usual}" if times == len(rows) - 1 > 1 else _first_of_width(rows, usual)
            raise TextError(f"Row {number} has {plural(len(row), 'cell')}; {others}.")
    return rows


def _first_of_width(rows: list[list[Any]], width: int) -> str:
    return f"row {[len(row) for row in rows].index(width) + 1} has {width}"
