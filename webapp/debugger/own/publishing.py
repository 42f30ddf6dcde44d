"""From a teacher's problem, and what their browser found by running the reference, to the exercise for students."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from webapp.debugger.languages import RUNNABLE
from webapp.debugger.own.constraints.wording import clauses
from webapp.debugger.own.exercise import FORMAT, Checker, Exercise, Solved
from webapp.debugger.own.kinds import annotated, kind_of
from webapp.debugger.own.limiting import type_like
from webapp.debugger.own.problem import OwnProblem
from webapp.debugger.reading import read_code, stub, written_types
from webapp.debugger.types.base import Type, leaves
from webapp.page.fields import FieldError

LARGEST_INT = 2**31 - 1
_ANY_TYPE = {"python": "Any", "typescript": "any", "java": "Object"}


class Wording(NamedTuple):
    """What a teacher adds to a problem."""

    title: str
    statement: str
    stub: str
    shows_fixes: bool


def require_no_answer_in(wording: Wording, problem: OwnProblem) -> None:
    """Students get these fields as they are."""
    reference = "".join(problem.reference.code.source.split())
    shown = {"statement": wording.statement, "stub": wording.stub, "checker": problem.description.checker}
    for field, text in shown.items():
        if reference in "".join(text.split()):
            raise FieldError(field, "This holds your reference solution, and students would see it.")


def exercise_text(wording: Wording, problem: OwnProblem, solved: Solved) -> str:
    """Raises ValueError if the tests are not of this problem."""
    task, checker = problem.task, problem.checker
    if not all(task.fits(test[0]) for test in solved.tests.all):
        raise ValueError("These are not the problem's inputs.")
    return Exercise(
        format=FORMAT,
        title=wording.title.strip() or task.function,
        statement=wording.statement.strip(),
        limits=list(dict.fromkeys(clauses(problem.limits.facts))),
        stubs=stubs_for(problem, wording.stub, solved),
        function=task.function,
        parameters={name: type_.shape for name, type_ in task.parameters.items()},
        returns=task.output_type.shape,
        is_in_place=solved.is_in_place,
        returns_truth=solved.returns_truth,
        any_order=task.any_order,
        checker=checker
        and Checker(source=checker.code.source, language=checker.code.language, function=checker.signature.name),
        shows_fixes=wording.shows_fixes,
        tests=solved.tests,
    ).model_dump_json()


def stubs_for(problem: OwnProblem, own: str, solved: Solved) -> dict[str, str]:
    """One for each language. The first is the teacher's own, or else in the language of the reference."""
    tests, signature = solved.tests.all, problem.reference.signature
    outputs = [json.loads(test[3]) for test in tests if test[3] is not None]
    returns = None if solved.is_in_place else _type_of(outputs, signature.returns)
    task = replace(problem.task, returns=returns or (None if solved.is_in_place else problem.task.returns))
    types = {name: dict(written_types(task, name)) for name in RUNNABLE}
    for language, word in _ANY_TYPE.items() if not (returns or solved.is_in_place) else ():
        types[language]["return"] = word
    columns = dict(zip(task.parameters, zip(*(test[0] for test in tests), strict=True), strict=True))
    for name, values in {**columns, "return": outputs}.items():
        if any(type(leaf) is int and abs(leaf) > LARGEST_INT for leaf in leaves(list(values))):
            types["java"][name] = types["java"][name].replace("int", "long").replace("Integer", "Long")
    stubs = {name: stub(replace(task, stub_types=types), name) for name in RUNNABLE}
    code = read_code(own, None, ())
    first = code.guess if own.strip() and code.guess in RUNNABLE else problem.reference.code.language
    return {first: ""} | stubs | ({first: own} if own.strip() else {})


def _type_of(outputs: Sequence[Any], annotation: str) -> Type | None:
    with suppress(ValueError, LookupError):
        return type_like(kind_of(outputs, annotated(annotation)), outputs)
    return None
