"""What a browser is told before it runs the code: how to call it, or why it cannot be run."""

from dataclasses import asdict
from functools import cache
from math import inf
from typing import Any

from webapp.debugger.calls import Call, arguments_for, read_call
from webapp.debugger.comparing import fingerprint
from webapp.debugger.inputs.cases import case_of
from webapp.debugger.languages import RUNNABLE
from webapp.debugger.own import plans as own_plans
from webapp.debugger.reading import PastedCode, program_for
from webapp.debugger.slowness.allowance import allowance
from webapp.debugger.subject import Subject
from webapp.debugger.task import Arguments, Task
from webapp.page.job import AnyJob
from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.text.base import TextError, joined_with_and


def refusal(reading: PastedCode) -> str | None:
    if not reading.source.strip():
        return "There is no code yet. Paste your solution, or fill in the function."
    if reading.language not in RUNNABLE:
        names = joined_with_and(list(dict.fromkeys(language.name for language in RUNNABLE.values())))
        return (
            f"This looks like {reading.language}, and only {names} can run here. "
            "If it is one of those, choose it above. Otherwise run it yourself, and paste its output into "
            "Check my answer, on its problem's page."
        )
    return None


def plan(job: AnyJob, is_on_call: bool) -> dict[str, Any]:
    """For static/sandbox/core/examining.js. Only there is it known whether the code suits the task, or the call."""
    reading: Subject = job.answer
    if cause := refusal(reading):
        return {"refusal": cause}
    if reading.obstacle:
        return {"obstacle": reading.obstacle.message, "field": reading.obstacle.field}
    try:
        call = None if reading.problem else read_call(job.fields.call or "")
    except TextError as error:
        return {"obstacle": f"The call cannot be read. {error}"}
    program = {"source": reading.source, "language": reading.language, "isChosen": bool(job.fields.language)}
    # A problem's page fills in the call with its own input, before there is any code for it to suit.
    is_doubtful = bool(job.fields.problem) and not is_on_call
    reply = {
        "program": program | {"stdin": job.fields.stdin or ""},
        "call": call and asdict(call) | {"isDoubtful": is_doubtful},
        "isOnCall": is_on_call,
    }
    if not (task := reading.task):
        return reply
    if reading.problem or reading.exercise:
        return reply | {"task": _compared(reading, program, call if is_on_call else None)}
    about = {
        "key": task.key,
        "isChosen": reading.is_chosen,
        "hasStub": reading.has_stub,
        "isImplied": not reading.function,
        "hasNamesakes": task.has_namesakes,
        "program": program_for(task, reading) | program,
        "allowance": allowance(task, RUNNABLE[reading.language]),
        "examples": _examples(task),
        "spellings": [asdict(each) | {"symbols": list(each.symbols.items())} for each in task.spellings],
    }
    return reply | {"task": about | (_on_call(task, call, reading, job.budget) if is_on_call else {})}


def _compared(reading: Subject, program: dict[str, Any], call: Call | None) -> dict[str, Any]:
    task = reading.task
    assert task
    about = (
        own_plans.for_problem(reading.problem) if reading.problem else own_plans.for_exercise(reading.exercise, task)
    )
    try:
        about["given"] = arguments_for(task, call, None) if call else task.examples[0]
    except TextError as error:
        about["obstacle"] = f"The call does not suit the exercise. {error}"
    about["program"] |= program
    return about | {"allowance": allowance(task, RUNNABLE[reading.language])}


@cache
def _examples(task: Task) -> list[tuple[Arguments, Any, int]]:
    truths = [(each, task.truth(each, Budget.of(inf))) for each in task.examples]
    return [(each, truth, fingerprint(truth, task.any_order_at)) for each, truth in truths]


def _on_call(task: Task, call: Call | None, reading: PastedCode, budget: Budget) -> dict[str, Any]:
    """The `case` to judge, or the `obstacle` to that. Neither, if the call is code that can only be run."""
    try:
        arguments = arguments_for(task, call, reading.function) if call else task.examples[0]
        return {} if arguments is None else {"case": case_of(task, arguments, budget)}
    except TextError as error:
        return {"obstacle": f"The call does not suit task {task.key}. {error}"}
    except OutOfTimeError:
        return {"obstacle": "The true answer for this input was not found in the time allowed."}
