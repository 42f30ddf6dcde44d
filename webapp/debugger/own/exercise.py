"""A teacher's exercise, as a student's link holds it: inputs and expected outputs, and never the reference.

Links are kept, so every later release must read this format.
"""

import hashlib
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from webapp.debugger.comparing import AnyOrder
from webapp.debugger.own.compared import ComparedTask
from webapp.debugger.own.types import Anything
from webapp.debugger.report import Checked, Count, List, Text, read_checked
from webapp.debugger.task import Arguments
from webapp.text.base import TextError

FORMAT: Literal[1] = 1
MOST_TESTS = 1000
LONGEST_TEXT = 20_000
# In the key of a task, which saved code is filed under.
KEY_START = "exercise-"

LongText = Annotated[str, Field(max_length=LONGEST_TEXT)]
# The arguments, the fingerprint of the true output, the input's size, that output as JSON unless it is long, and the
# steps that the reference took.
Test = tuple[Arguments, Count, Count, Annotated[str, Field(max_length=100_000)] | None, Count]
Group = Annotated[List[Test], Field(max_length=MOST_TESTS)]


class Tests(Checked):
    examples: Annotated[Group, Field(min_length=1)]
    tiny: Group
    larger: Group
    largest: Group

    @property
    def all(self) -> list[Test]:
        return [*self.examples, *self.tiny, *self.larger, *self.largest]


class Solved(Checked):
    """What a browser found by running the reference."""

    tests: Tests
    # The answer is what is left in the first argument.
    is_in_place: bool
    returns_truth: bool


class Checker(Checked):
    source: LongText
    language: Text
    function: Text


class Exercise(Solved):
    format: Literal[1]
    title: Text
    statement: LongText
    limits: List[Text]
    # By language, with the teacher's own first.
    stubs: Annotated[dict[Text, LongText], Field(min_length=1)]
    function: Text
    # Each one's shape, as a sandbox takes it.
    parameters: Annotated[dict[Text, list[Any]], Field(min_length=1)]
    returns: list[Any]
    any_order: AnyOrder | None
    checker: Checker | None
    shows_fixes: bool

    @model_validator(mode="after")
    def _has_whole_inputs(self) -> Self:
        if any(len(test[0]) != len(self.parameters) for test in self.tests.all):
            raise ValueError("An input lacks an argument.")
        return self


def read_exercise(text: str) -> tuple[Exercise, ComparedTask]:
    try:
        exercise = read_checked(Exercise, text)
    except ValueError:
        raise TextError("This link's exercise cannot be read. Ask your teacher for the link again.") from None
    return exercise, ComparedTask(
        key=KEY_START + hashlib.sha256(text.encode()).hexdigest()[:16],
        title=exercise.title,
        statement=exercise.statement,
        function=exercise.function,
        parameters={name: Anything(shape) for name, shape in exercise.parameters.items()},
        returns=Anything(exercise.returns),
        any_order=exercise.any_order,
        examples=[test[0] for test in exercise.tests.examples],
    )
