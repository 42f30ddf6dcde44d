"""What the workbench's fields are about: the code, and the task, reference or exercise that is to judge it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from webapp.debugger.fields import NO_TASK, OWN_TASK, WorkbenchFields
from webapp.debugger.own.exercise import Exercise, read_exercise
from webapp.debugger.own.problem import Description, OwnProblem, read_problem
from webapp.debugger.reading import PastedCode, read_code
from webapp.debugger.task import Task
from webapp.page.fields import FieldError, blamed_on


@dataclass(frozen=True)
class Subject(PastedCode):
    # The code is to be compared with the visitor's reference. Then there is a `problem`, or an `obstacle` to that.
    is_own: bool = False
    problem: OwnProblem | None = None
    exercise: Exercise | None = None
    obstacle: FieldError | None = None


def subject_of(fields: WorkbenchFields, tasks: Collection[Task], nearby: Sequence[Task]) -> Subject:
    """`nearby` are the tasks of the problem that the visitor came from. Raises FieldError for a damaged exercise."""
    is_own = not fields.exercise and (fields.task == OWN_TASK or bool(fields.reference and fields.task is None))
    if is_own or fields.exercise:
        subject = Subject(**vars(read_code(fields.code or "", fields.language, ())))
        return _with_problem(subject, fields) if is_own else _with_exercise(subject, fields)
    reading = read_code(fields.code or "", fields.language, () if fields.task == NO_TASK else tasks, fields.task)
    # With no code yet, the editor shows the stub of the first.
    is_implied = nearby and not (reading.task or fields.task) and (len(nearby) == 1 or not fields.code)
    return Subject(**vars(replace(reading, task=nearby[0]) if is_implied else reading))


def problem_in(fields: Any) -> OwnProblem:
    """For any fields that describe one. Raises FieldError."""
    texts: dict[str, Any] = {name: getattr(fields, name) or "" for name in Description._fields}
    return read_problem(Description(**texts | {"any_order": fields.any_order}))


def _with_problem(subject: Subject, fields: WorkbenchFields) -> Subject:
    try:
        problem = problem_in(fields)
    except FieldError as error:
        return replace(subject, is_own=True, obstacle=error)
    return replace(subject, is_own=True, problem=problem, task=problem.task, is_chosen=True)


def _with_exercise(subject: Subject, fields: WorkbenchFields) -> Subject:
    with blamed_on("exercise"):
        exercise, task = read_exercise(fields.exercise or "")
    return replace(subject, exercise=exercise, task=task, is_chosen=True)
