"""The server's own verdict on what a browser reports, against the task's reference."""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal

from webapp.debugger.comparing import COMPARISONS, canonical, fingerprint
from webapp.debugger.report import Report
from webapp.debugger.task import Task
from webapp.solvers.budget import Budget

VerdictName = Literal["passed", "slow", "incomplete", "ran", "wrong", "error", "timeout", "unreadable"]

_VERDICTS_OF_FAULTS: dict[str, VerdictName] = {
    "unreadable": "unreadable",
    "error": "error",
    "memory": "error",
    "timeout": "timeout",
    "limit": "incomplete",
}


@dataclass(frozen=True)
class Judgement:
    verdict: VerdictName
    truth: Any = None
    output: Any = None
    # False if there was no output, or it was too long to send.
    has_output: bool = False
    is_misshapen: bool = False
    # It failed on a call that was made up, which says nothing of the code.
    needs_call: bool = False
    # The value of the field `any_order` with which the output would be the reference's.
    agrees_in_any_order: str | None = None
    missing: list[Any] = field(default_factory=list)
    extra: list[Any] = field(default_factory=list)
    repeated: list[Any] = field(default_factory=list)

    @property
    def has_failed(self) -> bool:
        return self.verdict not in ("passed", "slow", "incomplete", "ran")


def judge(task: Task | None, report: Report, budget: Budget) -> Judgement:
    """Raises ValueError for a report that the page's scripts would never send."""
    if _fails_on_offered_call(report):
        return Judgement("incomplete", needs_call=True)
    if report.arguments is None:
        return Judgement(_verdict_without_an_input(report))
    if not task or not all(map(task.fits, [report.arguments, *report.earlier])):
        raise ValueError("These are not the task's arguments.")
    if report.is_test and task.broken_constraint(report.arguments):
        raise ValueError("No test has this input.")
    compared = report.compared
    truth = json.loads(compared.truth or "null") if compared else task.truth(report.arguments, budget)
    if report.fault:
        is_large = task.size(report.arguments) > max(map(task.size, task.examples))
        # A call's input may be one that no solution finishes in the time.
        is_excused = not report.is_test and is_large and report.fault.kind in ("timeout", "memory")
        return Judgement("incomplete" if is_excused else _VERDICTS_OF_FAULTS[report.fault.kind], truth)
    # One right output is not a pass.
    if report.output is None:
        is_right = compared.is_right if compared else report.fingerprint == fingerprint(truth, task.any_order_at)
        return Judgement("incomplete" if is_right else "wrong", truth)
    output = json.loads(report.output)
    if compared.is_right if compared else task.accepts(report.arguments, output, truth):
        return Judgement(_verdict_without_an_input(report) if report.is_sample else "incomplete", truth, output, True)
    is_misshapen = task.returns is not None and not task.returns.fits(output)
    if compared and (order := _order_that_agrees(output, truth)):
        return Judgement("wrong", truth, output, True, agrees_in_any_order=order)
    if is_misshapen or 0 not in task.any_order_at or not (isinstance(truth, list) and isinstance(output, list)):
        return Judgement("wrong", truth, output, True, is_misshapen)

    wanted, given = ({identity(task, result): result for result in results} for results in (truth, output))
    spare = Counter(identity(task, result) for result in output) - Counter(identity(task, result) for result in truth)
    return Judgement(
        "wrong",
        truth,
        output,
        True,
        missing=[result for key, result in wanted.items() if key not in given],
        extra=[result for key, result in given.items() if key not in wanted],
        repeated=[result for key, result in given.items() if key in wanted and spare[key]],
    )


def _order_that_agrees(output: Any, truth: Any) -> str | None:
    depths = {name: comparison.value for name, comparison in COMPARISONS.items()}
    return next((name for name in depths if canonical(output, depths[name]) == canonical(truth, depths[name])), None)


def _fails_on_offered_call(report: Report) -> bool:
    """A fault that comes before the call is made is the code's own."""
    run = report.unjudged
    is_called = run and run.is_offered and (run.calls or report.trace)
    return bool(is_called and report.fault and report.fault.kind in ("error", "timeout", "memory"))


def _verdict_without_an_input(report: Report) -> VerdictName:
    if report.fault:
        return _VERDICTS_OF_FAULTS[report.fault.kind]
    if report.unjudged:
        return "ran"
    if report.too_slow_on:
        return "slow"
    return "passed" if report.tried > 0 and not report.untested else "incomplete"


def identity(task: Task, result: Any) -> str:
    """Equal for two ways of writing one result."""
    return canonical(result, task.any_order_at, depth=1)
