"""After a pass: the visitor's work beside that of the task's ordinary solution, on the same inputs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from webapp.debugger.report import Measured
from webapp.debugger.slowness.growth import ordinary_work
from webapp.debugger.task import Task
from webapp.solvers.budget import Budget


@dataclass(frozen=True)
class Effort:
    # A step is a call, or one turn of a loop.
    unit: Literal["call", "step"]
    theirs: int
    ordinary: int
    inputs: int


def effort_of(task: Task, measured: Sequence[Measured], budget: Budget) -> Effort | None:
    """Over as many of the inputs as there was room to count."""
    counted = ordinary_work(task, [each.arguments for each in measured], budget.share(0.3))
    pairs = [(theirs, ordinary) for theirs, ordinary in zip(measured, counted, strict=True) if ordinary]
    if not pairs:
        return None
    theirs, ordinary = zip(*pairs, strict=True)
    # Code that calls nothing has all its work in loops.
    if any(each.calls > 1 for each in theirs):
        return Effort("call", sum(each.calls for each in theirs), sum(each.calls for each in ordinary), len(pairs))
    return Effort("step", sum(each.steps for each in theirs), sum(each.steps for each in ordinary), len(pairs))
