"""What the workbench's templates may use, beside what every template may."""

from functools import cache

from webapp.debugger import planning
from webapp.debugger.brief import brief_of
from webapp.debugger.checking import check_offer, near_task
from webapp.debugger.fields import LONGEST_CALL
from webapp.debugger.languages import RUNNABLE
from webapp.debugger.reading import read_code, stub, written_types
from webapp.debugger.subject import Subject
from webapp.debugger.task import Task
from webapp.debugger.verdict_boards import board_like, difference_in
from webapp.problems.registry import WORKBENCH


def stubs(subject: Subject | None) -> dict[str, dict[str, str]]:
    """By language, and then by task."""
    if subject and subject.exercise and subject.task:
        return {language: {str(subject.task.key): text} for language, text in subject.exercise.stubs.items()}
    return _stubs_of_tasks()


@cache
def _stubs_of_tasks() -> dict[str, dict[str, str]]:
    return {language: {str(task.key): stub(task, language) for task in WORKBENCH.tasks} for language in RUNNABLE}


def task_named_instead(reading: Subject) -> Task | None:
    """The task that the code's function is named for, if that is not the task it would be tested against."""
    is_settled = reading.function or reading.is_own or reading.exercise
    return None if is_settled else read_code(reading.source, reading.language, WORKBENCH.tasks).task


WORKBENCH_GLOBALS = {"languages": RUNNABLE, "longest_call": LONGEST_CALL} | {
    helper.__name__: helper
    for helper in (
        board_like,
        brief_of,
        check_offer,
        difference_in,
        near_task,
        planning.refusal,
        stubs,
        task_named_instead,
        written_types,
    )
}
