"""The workbench: the visitor's code, the verdict on it, and one moment of its run."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from webapp.debugger.course import in_course_order
from webapp.debugger.fields import (
    LONGEST_REPORT,
    NO_TASK,
    OWN_TASK,
    Comparing,
    Reference,
    WorkbenchFields,
    WorkbenchView,
)
from webapp.debugger.fixes.help import Help, help_for
from webapp.debugger.headlines import headline_of
from webapp.debugger.paused import paused_at
from webapp.debugger.result import CodeResult, Replay, recording_of, result_of
from webapp.debugger.subject import Subject, subject_of
from webapp.debugger.tab import DebuggerTab
from webapp.debugger.task import Task
from webapp.debugger.trace import watching
from webapp.page.commands import Command, MoveFrames, Seek, ShowFrame
from webapp.page.display import Headline, Hints, Panel, Player
from webapp.page.fields import FieldError, Raw
from webapp.page.job import Job, Outcome
from webapp.page.page import Page
from webapp.pictures.scenes import Chips
from webapp.solvers.budget import Budget
from webapp.text.base import Notes, show

WorkbenchJob = Job[WorkbenchFields, Subject, WorkbenchView]

_NO_CALLS = Chips(rows={"Calls": [("?", "plain")]}, description="The calls appear once the code has run")


class Workbench(Page[WorkbenchFields, Subject]):
    name = "debug"
    title = "Workbench"
    summary = "Paste any recursive code and watch it run, or get the smallest input that breaks your solution."
    model = WorkbenchFields
    view_model = WorkbenchView
    commands = (ShowFrame, MoveFrames, Seek, watching.ReachLine)
    has_player = True
    has_stage = False
    script_facts = {"isPrivateBulky": True, "longestFix": LONGEST_REPORT}

    def __init__(self, tasks: Iterable[Task], tabs: Iterable[DebuggerTab], examples: Mapping[str, Raw]) -> None:
        self.examples = examples
        self.tasks = sorted(tasks, key=lambda task: (isinstance(task.key, str), task.key))
        self.course = in_course_order(self.tasks)
        # For a task that a problem lends its picture to: that problem's tab.
        self.homes = {task: tab for tab in tabs for task in tab.tasks}

    @property
    def first_example(self) -> Raw:
        """It opens blank, so that the browser can put in the visitor's own code."""
        return {}

    @property
    def tab_facts(self) -> Mapping[str, Mapping[str, object]]:
        return {self.tab_named_in({}): {"box": "code", "ignores": (), "clears": ()}}

    def tasks_of(self, problem: str | None) -> list[Task]:
        return [task for task, tab in self.homes.items() if tab.page.name == problem]

    def job(self, raw: Raw, budget: Budget, notes: Notes) -> WorkbenchJob:
        job = super().job(raw, budget, notes)
        if job.fields.task not in (None, NO_TASK, OWN_TASK, *(task.key for task in self.tasks)):
            raise FieldError("task", f"There is no task {show(job.fields.task)} here. Choose one from the list.")
        return job

    def solve(self, fields: WorkbenchFields, budget: Budget) -> Subject:
        return subject_of(fields, self.tasks, self.tasks_of(fields.problem))

    def result(self, job: WorkbenchJob) -> CodeResult | None:
        return result_of(self.tasks, self.homes, job)

    def current_result(self, job: WorkbenchJob) -> CodeResult | None:
        """None if the code, or what it is run on, has changed since."""
        result = self.result(job)
        return result if result and result.is_about(job.fields, job.answer) else None

    def help(self, job: WorkbenchJob) -> Help | None:
        result = self.current_result(job)
        is_withheld = job.answer.exercise and not job.answer.exercise.shows_fixes
        return help_for(result, job) if result and not is_withheld else None

    def apply(self, job: WorkbenchJob, command: Command) -> Outcome:
        result = self.result(job)
        if not (result and result.replay):
            return Outcome(job)
        moment, notice = watching.moved(result.replay.trace, _moment(job, result.replay), command)
        return Outcome(job.with_view(moment=moment), notice)

    def for_link(self, job: WorkbenchJob) -> WorkbenchJob:
        """With the run as a recording, since opening a link runs nothing."""
        result, job = self.current_result(job), job.with_view(fix=None, hint=None)
        if not job.answer.is_own:
            # Their boxes are out of sight, and what they hold must not travel unseen.
            job = job.with_fields(
                job.fields.changed(**dict.fromkeys([*Reference.model_fields, *Comparing.model_fields]))
            )
        if not job.answer.exercise:
            job = job.with_fields(job.fields.changed(student=None))
        if not (result and result.replay):
            return job.with_fields(job.fields.changed(recording=None)).with_view(moment=None, run=None)
        recording = recording_of(job.view.run) if job.view.run else job.fields.recording
        return job.with_fields(job.fields.changed(recording=recording)).with_view(run=None)

    def has_picture(self, job: WorkbenchJob) -> bool:
        return bool(job.fields.recording)

    def headline(self, job: WorkbenchJob) -> Headline:
        return headline_of(self.current_result(job), job.answer)

    def panel(self, job: WorkbenchJob) -> Panel:
        result, current = self.result(job), self.current_result(job)
        task = job.answer.task if result and result.task else job.answer.expected_task
        hints = Hints(codeTask=OWN_TASK if job.answer.is_own else str(task.key) if task else "")
        # A box that is still empty is asked for when the button is pressed, and is no error until then.
        obstacle = job.answer.obstacle
        error = obstacle if obstacle and getattr(job.fields, obstacle.field) else None
        if current and current.report.unjudged:
            hints["codeCall"] = current.report.unjudged.offer
        elif task:
            hints["codeCall"] = task.input_line(task.examples[0])
        if job.fields.code:
            # Code that could be either Python is known to be Python 2 only once it has been run.
            hints["codeLanguage"] = current.report.language if current and current.has_run else job.answer.language
        if result and result.report.code == job.fields.code:
            hints["faultLines"] = result.lines_at_fault
        fix = help_.fix if (help_ := self.help(job)) else None
        step = fix.step(job.view.hint) if fix else "input"
        if fix and step != "input":
            hints["faultLines"], hints["gapLines"] = fix.places.lines, fix.places.gaps
        if not (result and result.replay):
            values: dict[str, object] = {"result": result}
            return Panel(
                "debugger/invitation.html", values, _NO_CALLS, hints=hints, error=error, is_about_the_answer=False
            )

        replay, trace = result.replay, result.replay.trace
        moment = _moment(job, replay)
        comparison = fix.comparison if fix and step in ("why", "edit") else None
        tree = (comparison.trees if comparison else replay.tree).at(moment)
        caption = watching.caption(trace, replay.names, moment)
        if comparison and moment == comparison.told.moment:
            caption = replace(caption, text=f"The runs part ways here. {caption.text}")
        if result.report.code == job.fields.code:
            hints["currentLine"] = trace.lines[moment]
        values = {
            "result": result,
            "is_outdated": not current,
            "trace": trace,
            "findings": [finding for finding in result.findings if finding.moment == job.view.moment == moment],
            "tree": tree,
            "paused": paused_at(replay, moment, result.scene),
        }
        return Panel(
            "debugger/run.html",
            values,
            tree,
            Player(moment, trace.last, f"Step {moment:,} of {trace.last:,}"),
            caption,
            hints=hints,
            error=error,
            is_about_the_answer=False,
        )


def _moment(job: WorkbenchJob, replay: Replay) -> int:
    return replay.tree.opening if job.view.moment is None else min(job.view.moment, replay.trace.last)
