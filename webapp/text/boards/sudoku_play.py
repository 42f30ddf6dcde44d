"""A Sudoku player's pencil marks, and the tables that the Sudoku page downloads."""

import re
from collections.abc import Mapping, Sequence

from webapp.solvers.grid import Cell
from webapp.text.base import Notes, TextError, show
from webapp.text.boards.rows import split_cells

PUZZLE = "Puzzle"
_MARKS = re.compile(r"([1-9])([1-9])-([1-9]{1,9})")
_HEADINGS = re.compile(r"\W{0,3}solution\W{1,4}row\W{1,4}column 1\b", re.IGNORECASE)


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
    heading, _, body = text.strip().partition("\n")
    if not _HEADINGS.match(heading):
        return text
    rows = [cells for line in body.split("\n") if (cells := split_cells(line, 20))[1:]]
    wanted = PUZZLE if any(row[0] == PUZZLE for row in rows) else "1"
    if wanted != PUZZLE:
        notes.append("This table holds no puzzle, so its solution was read.")
    return "\n".join(",".join(cell or "0" for cell in row[2:]) for row in rows if row[0] == wanted)
