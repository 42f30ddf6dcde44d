"""Solving the puzzle oneself: entries and pencil marks, a check of what is there so far, and hints."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from webapp.page import codecs
from webapp.page.commands import Command
from webapp.page.display import Headline, Panel, out_of_time
from webapp.page.fields import FieldError, is_blank
from webapp.page.job import Job, Outcome
from webapp.page.replies import Reply, status_of
from webapp.page.sheets import Sheet
from webapp.page.tabs import Endpoint, Tab
from webapp.page.views import View
from webapp.problems.sudoku.explaining import Stage, stages_of
from webapp.problems.sudoku.fields import Solved, SudokuFields, sheet_of
from webapp.problems.sudoku.scene import SudokuGrid, written_on
from webapp.solvers.budget import OutOfTimeError
from webapp.solvers.grid import Cell
from webapp.solvers.sudoku.hints import GRADES, Hint, grade_of, hardest_technique, next_hint
from webapp.solvers.sudoku.layout import Board, clashes, entries_of, with_entries
from webapp.text.base import plural


class PlayView(View):
    transient = ["hinted", "checked"]

    hinted: Annotated[int | None, codecs.number("The hint's stage", 1, 1000)] = Field(
        None, description="Page: how many stages of the next hint have been asked for."
    )
    checked: Annotated[bool, codecs.truth()] = Field(False, description="Page: show whether the entries are right.")


PlayJob = Job[SudokuFields, Solved, PlayView]


class NextStage(Command):
    """After the last stage, the hint is carried out."""

    name = "hint"
    is_work = True


class HintReply(Reply):
    """The entries that are wrong or, if none is, the next digit that can be deduced, and how."""

    mistakes: list[Cell] | None
    cell: Cell | None
    digit: int | None
    techniques: list[str] | None
    grade: str | None


def _obstacle(answer: Solved) -> str | None:
    """Why there is nothing to check entries against."""
    if answer.obstacle:
        return f"This puzzle has no solution. {answer.obstacle.reason}"
    return "This puzzle has several solutions, so no digit is sure to be wrong." if answer.solutions[1:] else None


def _mistakes(job: PlayJob) -> list[Cell]:
    [solution] = job.answer.solutions
    return [each.cell for each in entries_of(job.fields.entries or []) if solution[each.row][each.column] != each.digit]


def _hint(job: PlayJob) -> Hint | None:
    return next_hint(job.fields.played, job.answer.solutions[0], job.budget)


def _hardest(job: PlayJob) -> str:
    return hardest_technique(job.fields.board, job.budget)


def _stages(job: PlayJob) -> list[Stage]:
    """None on a finished board, and none for a puzzle that has not exactly one solution."""
    if len(job.answer.solutions) != 1:
        return []
    if mistakes := _mistakes(job):
        wrong = f"{plural(len(mistakes), 'digit')} of yours {'is' if len(mistakes) == 1 else 'are'} wrong"
        them = "it" if len(mistakes) == 1 else "them"
        return [
            Stage("First, a mistake", f"{wrong}, and nothing sound follows from {them}.", f"Show {them}"),
            Stage("First, a mistake", f"{wrong}: see the red on the board.", f"Rub {them} out", {"area": mistakes}),
        ]
    hint = job.once(_hint)
    return stages_of(hint, job.fields.played) if hint else []


def _with_entries(job: PlayJob, entries: Board) -> PlayJob:
    kept = [list(row) for row in entries] if entries_of(entries) else None
    return job.with_fields(job.fields.changed(entries=kept), job.answer).with_view(hinted=None, checked=False)


class PlayTab(Tab[PlayJob]):
    name = "play"
    label = "Play"
    view = PlayView
    commands = (NextStage,)
    mode = "play"
    can_hide = has_worksheet = has_button = False

    def is_implied(self, raw: Mapping[str, Any]) -> bool:
        return not (is_blank(raw.get("entries")) and is_blank(raw.get("marks")))

    def apply(self, job: PlayJob, command: Command) -> Outcome:
        try:
            stages, shown = job.once(_stages), job.view.hinted or 0
        except OutOfTimeError:
            return Outcome(job.with_view(hinted=1))
        if shown < len(stages) or not stages:
            return Outcome(job.with_view(hinted=shown + 1 if stages else None, checked=False))
        side = len(job.fields.board)
        entries, mistakes = job.fields.entries or [[0] * side] * side, _mistakes(job)
        changes = [each._replace(digit=0) for each in entries_of(entries) if each.cell in mistakes]
        return Outcome(_with_entries(job, with_entries(entries, changes or [job.once(_hint).entry])))  # type: ignore[union-attr]

    def panel(self, job: PlayJob) -> Panel:
        fields, played = job.fields, job.fields.played
        written = written_on(fields.board, played)
        scene = SudokuGrid(
            cells=fields.board,
            written=written,
            marks={(r, c): digits for (r, c), digits in fields.marks.items() if not played[r][c]},
            culprits=sorted({cell for _, *pair in clashes(played) for cell in pair}),
            description="; ".join(" ".join(str(digit or "blank") for digit in row) for row in played),
        )
        values: dict[str, Any] = {"grades": GRADES, "obstacle": _obstacle(job.answer)}
        if values["obstacle"] or not job.answer.is_known:
            headline = Headline("This puzzle cannot be played.", "no") if values["obstacle"] else out_of_time("")
            return Panel("sudoku/play.html", values, scene, headline=headline)
        try:
            values |= {"hardest": (hardest := job.once(_hardest)), "grade": grade_of(hardest)}
            stages = job.once(_stages)[: job.view.hinted] if job.view.hinted else []
        except OutOfTimeError:
            stages = [Stage("No hint", "None was found in the time allowed.", "Try again")]
        if stages:
            drawn = dict(stages[-1].drawn)
            marks = {
                **scene.marks,
                **drawn.pop("shown_marks", {}),
                **{each.cell: [] for each in drawn.get("suggested", ())},
            }
            struck = drawn.get("struck", ())
            marks = {
                cell: [digit for digit in digits if (*cell, digit) not in struck] for cell, digits in marks.items()
            }
            scene = replace(scene, marks=marks, **drawn)
        elif job.view.checked:
            scene = replace(scene, area=_mistakes(job))
        values |= {"stages": stages, "is_solved": played == job.answer.solutions[0]}
        return Panel("sudoku/play.html", values, scene, headline=_headline(job, len(written), values.get("grade")))

    def sheet(self, job: PlayJob) -> Sheet:
        return sheet_of(job.fields.board, {"Yours": job.fields.played})

    def endpoints(self) -> Mapping[str, Endpoint]:
        return {
            "/hint": Endpoint(
                "The next digit that can be deduced, or the entries that are wrong.", _reply, {}, HintReply
            )
        }


def _headline(job: PlayJob, filled: int, grade: str | None) -> Headline:
    blanks, mistakes = sum(row.count(0) for row in job.fields.board), _mistakes(job)
    if job.fields.played == job.answer.solutions[0]:
        return Headline("Solved!")
    if mistakes and (job.view.checked or filled == blanks):
        return Headline(f"{plural(len(mistakes), 'digit')} {'is' if len(mistakes) == 1 else 'are'} wrong.", "no")
    if job.view.checked and filled:
        return Headline(f"Right so far, with {blanks - filled} to go.")
    level = f"{grade.capitalize()}: " if grade else ""
    return Headline(f"{level}{plural(blanks - filled, 'cell')} to fill.", "unknown")


def _reply(job: PlayJob) -> HintReply:
    if cause := _obstacle(job.answer):
        raise FieldError("board", cause)
    reply = HintReply(status=status_of(False), mistakes=None, cell=None, digit=None, techniques=None, grade=None)
    if not job.answer.is_known:
        return reply
    reply["mistakes"] = _mistakes(job)
    try:
        reply["grade"] = grade_of(_hardest(job))
        hint = None if reply["mistakes"] else _hint(job)
    except OutOfTimeError:
        return reply
    reply["status"], reply["techniques"] = status_of(True), hint.techniques if hint else []
    if hint:
        reply["cell"], reply["digit"] = hint.entry.cell, hint.entry.digit
    return reply
