"""What stands beside the editor: a task's statement, examples and limits. Text between backticks is code."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import inf

from webapp.debugger.constraints import Between
from webapp.debugger.own.exercise import Exercise
from webapp.debugger.subject import Subject
from webapp.debugger.task import Task
from webapp.debugger.types.base import Type
from webapp.debugger.types.containers import LONGEST, ListOf, String
from webapp.debugger.types.grids import Grid
from webapp.debugger.types.nodes import Graph, Tree
from webapp.debugger.types.scalars import LARGEST, Character, Integer, Size
from webapp.solvers.budget import Budget
from webapp.text.base import compact_json

MOST_EXAMPLES = 5
_ORDERS = {
    (0,): "The results may come in any order.",
    (0, 1): "The results, and the items of each, may come in any order.",
}


@dataclass(frozen=True)
class Brief:
    task: Task
    # Each input as a line, and an output for it as JSON.
    examples: Sequence[tuple[str, str | None]]
    limits: Sequence[str]
    # Which outputs count as right, where that is more than one.
    rule: str

    @property
    def paragraphs(self) -> list[str]:
        return [each.strip() for each in self.task.statement.split("\n\n") if each.strip()]


def brief_of(subject: Subject) -> Brief | None:
    task = subject.expected_task
    if not task or subject.is_own:
        return None
    return _of_exercise(task, subject.exercise) if subject.exercise else _of_task(task)


def _of_exercise(task: Task, exercise: Exercise) -> Brief:
    examples = [(task.input_line(test[0]), test[3]) for test in exercise.tests.examples[:MOST_EXAMPLES]]
    rules = [
        f"Leave the answer in `{next(iter(task.parameters))}`." if exercise.is_in_place else "",
        "Other outputs may be right too." if exercise.checker else _ORDERS.get(task.any_order_at, ""),
    ]
    return Brief(task, examples, [_with_code(each, task) for each in exercise.limits], " ".join(filter(None, rules)))


@cache
def _of_task(task: Task) -> Brief:
    examples = [(task.input_line(each), compact_json(task.truth(each, Budget.of(inf)))) for each in task.examples]
    limits = [f"`{name}` {limit}" for name, type_ in task.parameters.items() if (limit := _limit_of(type_))]
    limits += [
        _with_code(_between(each) if isinstance(each, Between) else each.clause, task) for each in task.constraints
    ]
    return Brief(task, examples, limits, f"Any output is right if {task.validity.clause}." if task.validity else "")


def _with_code(clause: str, task: Task) -> str:
    """Only where a name must be the parameter, since `words` or `a` may also be English."""
    names = "|".join(map(re.escape, task.parameters))
    return re.sub(rf"(?:^|(?<=[×+−/-] )|(?<=length of )|(?<=items of ))(?:{names})\b(?:\[\w\])*", r"`\g<0>`", clause)


def _between(constraint: Between) -> str:
    low, high = (f"{term:,}" if isinstance(term, int) else term for term in (constraint.low, constraint.high))
    return f"{constraint.subject} is {low}" if low == high else f"{constraint.subject} is from {low} to {high}"


def _span(fewest: int, most: int) -> str:
    return f"{most:,}" if fewest == most else f"{fewest:,} to {most:,}"


def _limit_of(type_: Type) -> str:
    """What follows the value's name in a sentence."""
    return ", ".join(_parts_of(type_))


def _parts_of(type_: Type) -> Iterator[str]:
    match type_:
        case Integer(low=low, high=high) | Size(low=low, high=high) if high < LARGEST:
            yield f"is from {low:,} to {high:,}"
        case Graph():
            yield f"has {_span(type_.fewest, type_.most)} nodes, no edge twice, and none from a node to itself"
            yield from ["and no cycle"] * type_.is_acyclic
        case Grid():
            sides = _span(type_.shortest, type_.longest)
            yield f"is a square of {sides} rows" if type_.is_square else f"has {sides} rows and {sides} columns"
            yield from [f"at most {type_.most_cells:,} cells"] * (type_.most_cells < min(LONGEST, type_.longest**2))
            yield from _each(type_.cell)
        case String():
            yield f"has {_span(type_.fewest, type_.most)} characters, all {type_.item.wording}"
        case ListOf():
            noun = "node" if isinstance(type_, Tree) else type_.item.noun
            yield f"has {_span(type_.fewest, type_.most)} {noun}s"
            yield from ["all different"] * type_.is_distinct + ["in ascending order"] * type_.is_sorted
            yield from _each(type_.item)


def _each(type_: Type) -> list[str]:
    if isinstance(type_, Character):
        return [f"with only {type_.wording}"]
    limit = _limit_of(type_)
    return [f"each {limit.removeprefix('is ').replace('has ', 'of ', 1)}"] if limit else []
