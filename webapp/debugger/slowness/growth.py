"""The visitor's work beside that of the task's ordinary solution, on growing inputs."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from webapp.debugger.report import Slowness
from webapp.debugger.solution import Work
from webapp.debugger.task import Arguments, Task
from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.text.base import plural

# The ordinary solution is counted for this many steps over all the inputs, which may be forged.
MOST_STEPS_COUNTED = 1_500_000
# Less of a lead than this does not explain a verdict.
TIMES_MORE = 10


@dataclass(frozen=True)
class Point:
    size: int
    # None where it is not known.
    theirs: int | None
    ordinary: int | None
    # Their run was stopped at that count.
    is_stopped: bool = False


@dataclass(frozen=True)
class Growth:
    unit: Literal["call", "step"]
    # By size. There are none if the counts do not show why the code is slow.
    points: list[Point]
    sentence: str


def growth_of(task: Task, too_slow_on: Arguments, sent: Slowness, recurses: bool, budget: Budget) -> Growth:
    """Raises ValueError for inputs that no test has."""
    inputs = [too_slow_on, *(point.arguments for point in sent.points)]
    ordinary = ordinary_work(task, inputs, budget.share(0.5))
    theirs = [Work(sent.calls or 0, sent.steps or 0), *(Work(point.calls, point.steps) for point in sent.points)]

    def is_far_more(unit: int) -> bool:
        return theirs[0][unit] >= TIMES_MORE * (ordinary[0][unit] if ordinary[0] else 1)

    calls, steps = range(2)
    unit = calls if recurses and is_far_more(calls) else steps
    if sent.steps is None or (sent.ran_out_of != "steps" and not (is_far_more(steps) and sent.steps > 100_000)):
        return Growth("step", [], _HIDDEN[sent.ran_out_of == "memory"])
    points = [
        Point(task.size(arguments), work[unit], other[unit] if other else None, is_stopped=arguments is too_slow_on)
        for arguments, work, other in zip(inputs, theirs, ordinary, strict=True)
    ]
    sentence = _comparison(points[0], unit == calls, recurses, sent.ran_out_of == "memory")
    return Growth("call" if unit == calls else "step", sorted(points, key=lambda point: point.size), sentence)


_HIDDEN = {
    False: "its time went into few steps, so look for a built-in that does much at once, such as a search of a list.",
    True: "it used up the memory in few steps, so look for something that builds a very large collection.",
}


def _comparison(stopped: Point, is_in_calls: bool, recurses: bool, is_out_of_memory: bool) -> str:
    count = plural(stopped.theirs or 0, "call" if is_in_calls else "step")
    said = f"it {'used up the memory' if is_out_of_memory else 'was stopped'} after {count}"
    if stopped.ordinary is not None:
        said += f". An ordinary solution needs {stopped.ordinary:,}"
    if is_in_calls:
        return f"{said}."
    return (
        f"{said}. {'Its work is in loops' if recurses else 'It does not recurse'}, so each turn of a loop is counted."
    )


def ordinary_work(task: Task, inputs: list[Arguments], budget: Budget) -> list[Work | None]:
    """None for those that there was no room to count. Raises ValueError for inputs that no test has."""
    if not all(map(task.fits, inputs)) or any(map(task.broken_constraint, inputs)):
        raise ValueError("No test has this input.")
    counted: list[Work] = []

    def poll(steps: int) -> None:
        budget.check()
        if steps + sum(work.steps for work in counted) > MOST_STEPS_COUNTED:
            raise OutOfTimeError

    with suppress(OutOfTimeError, RecursionError):
        for arguments in inputs if task.ordinary else ():
            assert task.ordinary
            counted.append(task.ordinary.counted(arguments, poll)[1])
    return [*counted, *[None] * (len(inputs) - len(counted))]
