"""What a browser is told of a reference or an exercise. static/sandbox/core/comparing/ follows it."""

from typing import Any

from webapp.debugger.languages import PYTHON, RUNNABLE
from webapp.debugger.own.exercise import Exercise
from webapp.debugger.own.problem import OwnProblem
from webapp.debugger.reading import program_for, read_code
from webapp.debugger.slowness.allowance import allowance
from webapp.debugger.task import Task

Plan = dict[str, Any]


def for_problem(problem: OwnProblem) -> Plan:
    task, (code, _), checker = problem.task, problem.reference, problem.checker
    plan = _common(task, problem.description.any_order, is_exercise=False, has_checker=bool(checker))
    return plan | {
        "reference": _runner(task, plan["program"], code.source, code.language),
        "checker": checker and _checker(task, checker.code.source, checker.code.language, checker.signature.name),
        "stated": [example.output for example in problem.examples],
        "seeksFix": True,
    }


def for_exercise(exercise: Exercise | None, task: Task) -> Plan:
    assert exercise
    checker = exercise.checker
    plan = _common(task, exercise.any_order, is_exercise=True, has_checker=bool(checker))
    plan["program"] |= {
        "inPlace": "always" if exercise.is_in_place else "never",
        "returnsTruth": exercise.returns_truth,
    }
    return plan | {
        "checker": checker and _checker(task, checker.source, checker.language, checker.function),
        "seeksFix": exercise.shows_fixes,
    }


def _common(task: Task, any_order: str | None, is_exercise: bool, has_checker: bool) -> Plan:
    compared = {"title": task.title, "function": task.function, "parameters": list(task.parameters)}
    return {
        "key": task.key,
        # Nobody has promised that one run will make many calls, so results may gather in a global.
        "program": program_for(task, read_code("", None, ())) | {"isAlwaysFresh": True},
        "compared": compared | {"any_order": any_order, "is_exercise": is_exercise, "has_checker": has_checker},
    }


def _runner(task: Task, program: Plan, source: str, language: str) -> Plan:
    way = RUNNABLE.get(language, PYTHON)
    return {
        "adapter": way.adapter,
        "name": way.name,
        # It gets no more steps than the slowest language does, so that code in any of them can keep up.
        "allowance": allowance(task, PYTHON),
        "program": program | {"source": source, "language": language, "isChosen": True},
    }


def _checker(task: Task, source: str, language: str, function: str) -> Plan:
    names, (_, *shapes) = ["output", *task.parameters], task.input_type.shape
    program = {"name": function, "function": function, "arity": len(names), "parameters": names}
    program |= {"argumentsShape": ["Tuple", ["any"], *shapes], "outputShape": ["bool"], "anyOrderAt": []}
    return _runner(task, program | {"inPlace": "never", "returnsTruth": True, "isAlwaysFresh": True}, source, language)
