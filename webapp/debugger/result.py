"""All that is worked out from one report. It is kept in the cache, since every step of watching needs it."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from webapp.debugger.fields import WorkbenchFields
from webapp.debugger.judging import Judgement, judge
from webapp.debugger.languages import RUNNABLE
from webapp.debugger.own.compared import reported_task
from webapp.debugger.reading import PastedCode, read_code
from webapp.debugger.report import Report, read_checked
from webapp.debugger.slowness.effort import Effort, effort_of
from webapp.debugger.slowness.explaining import Explanation, explain
from webapp.debugger.state.survey import Survey
from webapp.debugger.state.their_board import Grid, Look, as_grid
from webapp.debugger.tab import DebuggerTab
from webapp.debugger.task import Arguments, Task
from webapp.debugger.trace.call_names import CallNames
from webapp.debugger.trace.call_tree import CallTree
from webapp.debugger.trace.findings import Finding, findings
from webapp.debugger.trace.trace import Trace
from webapp.page.fields import FieldError, Raw
from webapp.page.job import AnyJob
from webapp.pictures.scenes import BoardScene, Scene
from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.tabs.search.listing import Line, coloured_lines
from webapp.text.base import compact_json

# About how much memory a result takes, for each character of its report and for each call in its tree.
BYTES_A_CHARACTER = 5
BYTES_A_CALL = 800
BYTES_AT_LEAST = 300_000
# What a test claims beyond the one run that it recorded. It is the sender's word, so no link carries it.
CLAIMS: Mapping[str, object] = {
    "tried": 0,
    "untested": 0,
    "too_slow_on": None,
    "slowness": None,
    "work": [],
    "is_test": False,
    "is_smallest": False,
    "is_sample": False,
}
RECORDING_FORMAT = 1


@dataclass(frozen=True)
class Replay:
    """What is needed to step through the run."""

    trace: Trace
    names: CallNames
    tree: CallTree
    survey: Survey


@dataclass(frozen=True, eq=False)
class CodeResult:
    # Without its trace, which `replay` holds more compactly.
    report: Report
    task: Task | None
    judged: Judgement
    lines: tuple[Line, ...]
    # The input as the page's fields, in the page's picture, and as a board if it is one.
    fields: Raw = field(default_factory=dict)
    scene: Scene | None = None
    board: Grid | None = None
    replay: Replay | None = None
    findings: list[Finding] = field(default_factory=list)
    slowness: Explanation | None = None
    effort: Effort | None = None
    # It came in a link, and was not run in this browser.
    is_recording: bool = False

    @property
    def fails_in_the_call(self) -> bool:
        """Before any line of the code has run."""
        fault, run = self.report.fault, self.report.unjudged
        return bool(
            self.judged.verdict == "error" and fault and not fault.line and run and run.call and not self.replay
        )

    @property
    def prints_the_answer(self) -> bool:
        """In place of returning it."""
        judged, printed = self.judged, self.report.prints.strip()
        if not (printed and judged.verdict == "wrong" and judged.has_output and judged.output is None):
            return False
        # Each language spaces a list, quotes its strings and spells a truth value in its own way.
        as_json = printed.replace(", ", ",").replace("[ ", "[").replace(" ]", "]").replace("'", '"')
        return printed == str(judged.truth) or as_json == compact_json(judged.truth)

    def is_about(self, fields: WorkbenchFields, reading: PastedCode) -> bool:
        report, call = self.report, (fields.call or "").split()
        if self.is_recording:
            return report.code == fields.code
        # A call that was made up may since have been put in the box.
        is_same_call = call == report.call.split() or bool(
            call and report.unjudged and call == report.unjudged.call.split()
        )
        is_same_input = is_same_call and (fields.stdin or "").split() == report.stdin.split()
        return (
            report.code == (fields.code or "")
            and fields.language in (None, report.language)
            and (reading.task and reading.task.key) == (report.planned_task or report.task)
            and (report.is_test or is_same_input)
        )

    @property
    def has_run(self) -> bool:
        return self.judged.verdict != "unreadable"

    @property
    def lines_at_fault(self) -> list[int]:
        fault = self.report.fault if self.judged.has_failed else None
        return [fault.line] if fault and fault.line else []

    @property
    def given(self) -> dict[str, Any]:
        return dict(zip(self.task.parameters, self.report.arguments or (), strict=False)) if self.task else {}

    @property
    def broken_constraint(self) -> str | None:
        return self.task.broken_constraint(self.report.arguments) if self.task and self.report.arguments else None


def recording_of(run: str) -> str:
    """A report as a link holds it: the same for the same run, whenever it was made."""
    # The boxes may have been cleared since, and what they held must not travel unseen.
    left_out = (*CLAIMS, "at", "call", "stdin")
    kept = {name: value for name, value in json.loads(run).items() if name not in left_out}
    return compact_json(kept | {"format": RECORDING_FORMAT})


def result_of(tasks: Iterable[Task], homes: Mapping[Task, DebuggerTab], job: AnyJob) -> CodeResult | None:
    """None if there is no report, or one that cannot be made sense of."""
    text = job.view.run or job.fields.recording
    return job.once(_cached, tuple(tasks), tuple(homes.items()), text, not job.view.run) if text else None


def _cached(
    job: AnyJob, tasks: Iterable[Task], homes: Iterable[tuple[Task, DebuggerTab]], text: str, is_recording: bool
) -> CodeResult | None:
    key = "run", is_recording, hashlib.sha256(text.encode()).digest()
    result: CodeResult | None = job.cache.get(key)
    if result is None:
        with suppress(ValueError, LookupError, RecursionError, FieldError, OutOfTimeError):
            report = read_checked(Report, text).model_copy(update=CLAIMS if is_recording else {})
            listed = (task for task in tasks if task.key == report.task)
            task = reported_task(report) if report.compared else next(listed, None)
            judged = _work_out(task, dict(homes), job, report)
            slowness, effort = _slowness_of(judged, job.budget), _effort_of(judged, job.budget)
            result = replace(judged, is_recording=is_recording, slowness=slowness, effort=effort)
            job.cache.put(key, result, bytes_for(text, result))
    return result


def bytes_for(text: str, result: CodeResult) -> int:
    calls = len(result.replay.trace.callers) + len(result.replay.trace.recalls) if result.replay else 0
    return BYTES_AT_LEAST + BYTES_A_CHARACTER * len(text) + BYTES_A_CALL * calls


def _slowness_of(result: CodeResult, budget: Budget) -> Explanation | None:
    if not (result.task and result.judged.verdict == "slow"):
        return None
    run = (result.replay.trace, result.replay.tree) if result.replay else None
    return explain(result.task, result.report, run, budget)


def _effort_of(result: CodeResult, budget: Budget) -> Effort | None:
    return effort_of(result.task, result.report.work, budget) if result.task and result.report.work else None


def _lines_of(report: Report) -> tuple[Line, ...]:
    return coloured_lines(read_code(report.code, report.language, ()).source, RUNNABLE[report.language].colours)


def _replay_of(report: Report, looks: Iterable[Look], budget: Budget) -> Replay | None:
    if not (report.trace and report.trace.events):
        return None
    trace = Trace(report.trace, RUNNABLE[report.language].style)
    names = CallNames(trace)
    return Replay(trace, names, CallTree(trace, names, budget), Survey(trace, looks))


def _at_home(home: DebuggerTab, task: Task, arguments: Arguments, job: AnyJob) -> tuple[Raw, Scene | None]:
    """The input as the fields and the picture of the task's page. A call may be one that the page does not take."""
    try:
        fields = home.tasks[task].write(*arguments)
        return fields, home.page.panel(replace(home.page.job(dict(fields), job.budget, []), cache=job.cache)).scene
    except FieldError:
        return {}, None


def _work_out(task: Task | None, homes: Mapping[Task, DebuggerTab], job: AnyJob, report: Report) -> CodeResult:
    lines, looks = _lines_of(report), dict.fromkeys(tab.look for tab in homes.values() if tab.look)
    slim, arguments = report.model_copy(update={"trace": None}), report.arguments
    if not (task and arguments and task.fits(arguments)):
        if task is None and not (report.fault or report.unjudged):
            raise ValueError("Only a task can be passed.")
        replay = _replay_of(report, looks, job.budget) if report.unjudged else None
        return CodeResult(slim, task, judge(task, report, job.budget), lines, replay=replay)

    home = homes.get(task)
    fields, scene = _at_home(home, task, arguments, job) if home else ({}, None)
    judged = judge(task, report, job.budget)
    board = as_grid(arguments[0]) if isinstance(scene, BoardScene) else None
    if isinstance(scene, BoardScene) and board is None:
        board = scene.cells
    if not scene and task.input_type.parts[0].noun == "grid":
        board = as_grid(arguments[0])
    replay = _replay_of(report, looks, job.budget)
    job.budget.check()
    found = findings(task, report, judged, replay.trace if replay else None, job.budget)
    return CodeResult(slim, task, judged, lines, fields, scene, board, replay, found)
