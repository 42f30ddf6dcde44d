"""A Sudoku player's pencil marks, and the tables that the Sudoku page downloads."""

import re
from collections.abc import Mapping, Sequence

from webapp.solvers.grid import Cell
from webapp.text.base import Notes, TextError, show
from webapp.text.boards.rows import split_cells, without_separator_line

PUZZLE = "Puzzle"
_MARKS = re.compile(r"([1-9])([1-9])-([1-9]{1,9})")
LONGEST_HEADING = 300
MOST_COLUMNS = 20


def read_marks(value: object, _: Notes) -> dict[Cell, list[int]]:
    """
    >>> read_marks("13-741/14-2", [])
    {(0, 2): [1, 4, 7], (0, 3): [2]}
    """
    found = [_MARKS.fullmatch(piece) for piece in str(value).strip().split("/", 81)]
    if not all(found):
        raise TextError(
            f"{show(value)} is not pencil marks. Write 13-147/14-25 for 1, 4 and 7 in row 1, column 3, and so on."
        )
    return {(int(each[1]) - 1, int(each[2]) - 1): sorted(set(map(int, each[3]))) for each in found if each}


def write_marks(marks: Mapping[Cell, Sequence[int]]) -> str:
    return "/".join(f"{row + 1}{column + 1}-{''.join(map(str, marks[row, column]))}" for row, column in sorted(marks))


def board_in_table(text: str, notes: Notes) -> str:
    """From a table that the page downloaded, its puzzle, or else its first solution. Any other text stays as it is."""
    heading, _, body = without_separator_line(text.strip(), []).strip().partition("\n")
    if len(heading) > LONGEST_HEADING or not all(word in heading.casefold() for word in ("solution", "column 1")):
        return text
    names = [cell.casefold() for cell in split_cells(heading, MOST_COLUMNS)]
    columns = sorted(name for name in names if name.startswith("column "))
    rows = [dict(zip(names, split_cells(line, MOST_COLUMNS), strict=False)) for line in body.split("\n")]
    puzzle, first = ([row for row in rows if row.get("solution", "").title() == name] for name in (PUZZLE, "1"))
    if not puzzle:
        notes.append("This table holds no puzzle, so its solution was read.")
    return "\n".join(",".join(row.get(name) or "0" for name in columns) for row in puzzle or first)
