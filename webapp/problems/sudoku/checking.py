"""Reading a learner's board, and saying whether it completes the puzzle or where it first goes wrong."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from webapp.problems.sudoku.fields import Solved, SudokuJob
from webapp.problems.sudoku.scene import SudokuGrid
from webapp.solvers.grid import Cell, cell_name
from webapp.solvers.sudoku.layout import Board, Entry, cells_of, clashes, entries_of, units_of
from webapp.tabs.check.tab import CheckTab
from webapp.tabs.check.verdicts import UNKNOWN, CheckReply, Verdict
from webapp.text.base import Notes, TextError, compact_json, plural
from webapp.text.boards.rows import require_rectangle
from webapp.text.boards.sudoku import LONGEST_TEXT, as_numbers, folded, read_rows, without_margin
from webapp.text.printed.layouts.base import Layout
from webapp.text.printed.layouts.one_answer import OneBoard
from webapp.text.printed.printouts import Printout

_NO_SOLUTION = re.compile(
    r"\bno (?:\w+ )?solution|(?:\bnot?|n't) (?:be )?(?:solv|exist|possible|find a sol)|cannot be solved"
    r"|\b(?:unsolvable|impossible)\b|\b0 solutions"
    # Marks are passed over within one line only, or each line of a long run would scan the rest of it.
    r"|^[^\w\n]*+(?:(?:solved|solvable|result)[^\w\n]++)?(?:false|no)[^\w\n]*+$",
    re.IGNORECASE | re.MULTILINE,
)
_CELLS = re.compile(r"(?:[\W\d_xX])++|None|null|nil")
_NOTHING = re.compile(r"\s*(?:None|null|nil|undefined)\s*")


class SudokuCheckReply(CheckReply):
    """Whether a board completes the puzzle, and if not, the first cell in row order that is at fault."""

    first_fault: Cell | None


class Fault(NamedTuple):
    cell: Cell
    why: str
    # The cell that it clashes with.
    other: Cell | None = None


class SudokuCheck(CheckTab[SudokuJob]):
    reply_type = SudokuCheckReply
    no_details = {"first_fault": None}
    sample_answer = "769284531/821753964/453691728/538472196/192568347/647139852/386947215/274315689/915826473"

    def layout(self, job: SudokuJob) -> Layout:
        givens = job.fields.board
        return OneBoard(givens, lambda text: read_filled_board(text, givens, []), is_cells, says_no_solution)

    def judge(self, job: SudokuJob, printout: Printout) -> Verdict:
        printed, givens = printout.written, job.fields.board
        answer, obstacle = job.answer, job.answer.obstacle
        if is_nothing(printed) and not obstacle:
            raise TextError("solveSudoku returns nothing: it fills the board in place. Print the board after the call.")
        try:
            board = read_filled_board(printed, givens, job.notes)
        except TextError:
            if not (says_no_solution(printed) or is_nothing(printed)):
                raise
            job.notes.clear()
            return _judge_none(answer)
        if says_no_solution(printed) and (obstacle or board == givens):
            return _judge_none(answer)
        if not (faults := list(_faults(givens, board))):
            others = " This puzzle has others too." if len(answer.solutions) > 1 else ""
            return Verdict(True, f"Correct: that is a solution.{others}", scene=_picture(givens, board, None))
        if board == givens and not answer.solutions:
            job.notes.append("Took the unchanged board to mean that no solution was found.")
            return _judge_none(answer)
        # Of two digits that clash, one may be right.
        truth = answer.solutions[0] if len(answer.solutions) == 1 else None
        first = next(fault for fault in faults if not truth or _at(truth, fault.cell) != _at(board, fault.cell))
        message = f"The picture shows your board. Its first fault is at {cell_name(first.cell)}: {first.why}."
        causes = [f"This puzzle has no solution. {obstacle.reason}"] if obstacle else _causes(givens, board)
        if truth and board != givens and all(_at(truth, each.cell) == each.digit for each in entries_of(board)):
            causes = ["It is not finished, but every digit so far is right."]
        return Verdict(False, message, {"first_fault": first.cell}, _picture(givens, board, first), causes=causes)


def _judge_none(answer: Solved) -> Verdict:
    if answer.obstacle:
        return Verdict(True, "Correct: there is no solution.")
    if answer.solutions:
        return Verdict(False, "Your program finds no solution, but the picture shows one.")
    return UNKNOWN


def _at(board: Board, cell: Cell) -> int:
    return board[cell[0]][cell[1]]


def _faults(givens: Board, board: Board) -> Iterator[Fault]:
    """In row order. A given is blamed for a clash only if the other cell is a given too."""
    side = len(givens)
    rivals: dict[Cell, tuple[str, Cell]] = {}
    for unit, first, second in clashes(board):
        for cell, other in ((first, second), (second, first)):
            if _at(givens, other) == _at(board, other) or not (_at(givens, cell) or _at(givens, other)):
                rivals.setdefault(cell, (unit.name, other))
    for cell in cells_of(side):
        given, digit = _at(givens, cell), _at(board, cell)
        if given and digit != given:
            yield Fault(cell, f"the puzzle gives {given} there, and you have {digit or 'a blank'}")
        elif not digit:
            yield Fault(cell, "it is still blank")
        elif not 1 <= digit <= side:
            yield Fault(cell, f"{digit} is not a digit from 1 to {side}")
        elif cell in rivals:
            unit_name, other = rivals[cell]
            yield Fault(cell, f"{unit_name} has another {digit}, at {cell_name(other)}", other)


def _causes(givens: Board, board: Board) -> list[str]:
    if board == givens:
        return [
            "The board is unchanged. Once it is full, every call must return true at once, or the search rubs its "
            "digits out again. It must also fill the board it was given, not a copy."
        ]
    if not any(_faults(givens, list(zip(*board, strict=True)))):
        return ["With rows and columns swapped this is a solution, so one pair of indices is the wrong way round."]
    if any(not 1 <= digit <= len(board) for row in board for digit in row):
        return []
    broken = {unit for unit, *_ in clashes(board)}
    kinds = {unit.kind for unit in broken}
    if any(_at(board, given.cell) != given.digit for given in entries_of(givens)):
        return [] if broken else ["The board obeys the rules but not the givens. Write only in cells that hold a dot."]
    # One unit could be a typing mistake, and so could the two that a swap of two digits breaks.
    if len(kinds) == 1 and len(broken) > 2:
        (kind,) = kinds
        others = " and ".join(dict.fromkeys(unit.kind for unit in units_of(len(board)) if unit.kind != kind))
        return [f"Every {others} is right, so look at the test of the {kind}."]
    return []


def _picture(givens: Board, board: Board, fault: Fault | None) -> SudokuGrid:
    kept = [[digit * (digit == board[r][c]) for c, digit in enumerate(row)] for r, row in enumerate(givens)]
    written: list[Entry] = [entry for entry in entries_of(board) if not _at(kept, entry.cell)]
    remark = f"with its first fault at {cell_name(fault.cell)}" if fault else "a solution"
    return SudokuGrid(
        cells=kept,
        written=written,
        rejected=fault.cell if fault else None,
        culprits=[fault.other] if fault and fault.other else [],
        is_input=False,
        answer_cells=board,
        description=f"Your board, {remark}",
    )


def is_cells(word: str) -> bool:
    return bool(_CELLS.fullmatch(word))


def says_no_solution(printed: Any) -> bool:
    return bool(_NO_SOLUTION.search(_text(printed)))


def is_nothing(printed: Any) -> bool:
    """What solveSudoku itself gives back, and what many other solvers give for an impossible board."""
    return bool(_NOTHING.fullmatch(_text(printed)))


def _text(printed: Any) -> str:
    return (printed if isinstance(printed, str) else compact_json(printed))[:LONGEST_TEXT]


def read_filled_board(printed: Any, givens: Board, notes: Notes) -> list[list[int]]:
    """Its numbers may be anything."""
    side = len(givens)
    if type(printed) is int:
        printed = str(printed)
    rows = []
    for row in read_rows(printed, notes):
        rows += folded(row) if len(row) == side * side else [row]
    rows = require_rectangle(without_margin(rows, notes), LONGEST_TEXT)
    if len(rows[0]) != side or len(rows) != side:
        size = f"{plural(len(rows), 'row')} of {len(rows[0])}"
        raise TextError(f"This reads as {size}, and the board is {side}×{side}. Paste the whole filled board.")
    return as_numbers(rows, [])
