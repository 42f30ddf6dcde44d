"""How programs print a final board."""

import re
from typing import Any

from webapp.problems.crush.fields import CrushJob
from webapp.problems.kit.grids import in_rows
from webapp.text.base import Notes, Offer, TextError, plural, show
from webapp.text.boards import PRINTED_CANDIES
from webapp.text.printouts import read_printout


def read_final_board(job: CrushJob, printed: Any) -> list[list[int]]:
    height, width = len(job.fields.board), len(job.fields.board[0])
    rows = _read(printed, width, job)
    if len(rows) == 1 < height and len(rows[0]) == height * width:
        job.notes.append(f"Read the one row as {height} rows of {width}.")
        return in_rows(rows[0], width)
    if len(rows) == height + 1 and rows[0] == [height, width]:
        job.notes.append("Skipped the first line, which gives the size.")
        return rows[1:]
    if len(rows) > height and len(rows) % height == 0 and len(rows[0]) == width:
        boards = in_rows(rows, height)
        job.notes.append(f"Read {len(boards)} boards, and checked the last that is not the input.")
        return next((board for board in reversed(boards) if board != job.fields.board), boards[-1])
    is_nested_list = not isinstance(printed, str) or re.match(r"\s*\[\s*\[", printed)
    if not is_nested_list and (len(rows), len(rows[0])) != (height, width):
        size = f"{plural(len(rows), 'row')} of {len(rows[0])}"
        raise TextError(f"This reads as {size}, and the board is {height}×{width}. Paste the whole final board.")
    return rows


def _read(printed: Any, width: int, job: CrushJob) -> list[list[int]]:
    def knows(word: str) -> bool:
        is_drawn = word.replace(".", "0").isalnum() and word in (word.upper(), word.lower())
        return is_drawn and len(word) in (1, width)

    notes: Notes = []
    try:
        rows = PRINTED_CANDIES.read(printed, notes)
    except TextError:
        # Perhaps there are words around the board, or between several.
        printout, notes = read_printout(printed, knows, job.budget), []
        if not printout.lines:
            raise TextError(f"There is no board in {show(printed)}. Paste the rows of the final board.") from None
        printout.explain(notes)
        last = printout.lines[-1]
        is_whole_board = (
            len(last.values) == 1 and isinstance(last.values[0], list) and list in map(type, last.values[0])
        )
        text = last.text if is_whole_board else "\n".join(line.text for line in printout.lines)
        if is_whole_board and len(printout.lines) > 1:
            notes.append("Checked the last board.")
        rows = PRINTED_CANDIES.read(text or printed, notes)
    # An offer suggests another way to read the rows. Here the board's size is known, so none is needed.
    job.notes.extend(note for note in notes if not isinstance(note, Offer) and note not in job.notes)
    return rows
