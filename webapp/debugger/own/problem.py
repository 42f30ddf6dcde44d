"""Putting together a visitor's reference, examples and constraints."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from webapp.debugger.comparing import AnyOrder
from webapp.debugger.constraints import Rule
from webapp.debugger.languages import RUNNABLE
from webapp.debugger.own.compared import ComparedTask
from webapp.debugger.own.constraints.assuming import assumed
from webapp.debugger.own.constraints.facts import Fact
from webapp.debugger.own.constraints.formulas import Names
from webapp.debugger.own.constraints.lines import Line, read_lines
from webapp.debugger.own.constraints.ranges import Ranges
from webapp.debugger.own.constraints.terms import Given, Quantity
from webapp.debugger.own.constraints.wording import clauses
from webapp.debugger.own.examples import Example, read_examples, regrouped
from webapp.debugger.own.kinds import NODES, Kind, annotated, kind_of_parameter
from webapp.debugger.own.limiting import Limits
from webapp.debugger.own.signatures import Signature, main_signature
from webapp.debugger.own.types import FOUND, Anything
from webapp.debugger.reading import PastedCode, read_code
from webapp.debugger.task import Arguments
from webapp.debugger.types.nodes import level_order, tree_of
from webapp.lazy import lazy
from webapp.page.fields import FieldError, blamed_on
from webapp.text.base import TextError, compact_json, plural, show

# No input holds many more values, whatever the constraints allow.
MOST_VALUES = 2000
MOST_PARAMETERS = 10
MENDING_ROUNDS = 3


class Description(NamedTuple):
    """The fields that describe a problem."""

    reference: str
    call: str
    constraints: str = ""
    any_order: AnyOrder | None = None
    ruled_out: str = ""
    checker: str = ""


class Program(NamedTuple):
    code: PastedCode
    signature: Signature


@dataclass(frozen=True, eq=False)
class OwnProblem:
    description: Description
    reference: Program
    checker: Program | None
    examples: Sequence[Example]
    lines: Sequence[Line]
    assumptions: Sequence[Fact]
    limits: Limits
    ruled_out: frozenset[str]

    @lazy
    def task(self) -> ComparedTask:
        return ComparedTask(
            key=f"own-{hashlib.sha256(repr(self.description).encode()).hexdigest()[:16]}",
            title="your reference",
            function=self.reference.signature.name,
            parameters=self.limits.types(MOST_VALUES),
            returns=Anything(_shape_of(annotated(self.reference.signature.returns))),
            constraints=[Rule("it keeps the constraints", self._keeps_the_facts)],
            any_order=self.description.any_order,
            examples=[example.values for example in self.examples],
        )

    @property
    def assumed_in_words(self) -> list[str]:
        return list(clauses(self.assumptions))

    def _given(self, arguments: Arguments) -> Given:
        return {place.parameter: value for place, value in zip(self.limits.parameters, arguments, strict=True)}

    def _keeps_the_facts(self, *arguments: object) -> bool:
        given = self._given(list(arguments))
        return compact_json(arguments) not in self.ruled_out and all(fact.holds(given) for fact in self.limits.facts)

    @lazy
    def _least(self) -> dict[Quantity, float]:
        return self.limits.ranges.least

    def mended(self, arguments: Arguments) -> Arguments:
        """Nearer to keeping the constraints that chance seldom would, such as `n == nums.length`."""
        given = self._given(json.loads(json.dumps(arguments)))
        for _ in range(MENDING_ROUNDS):
            if not (broken := [fact for fact in self.limits.facts if not fact.holds(given)]):
                break
            for fact in broken:
                fact.mend(given, self._least)
        return list(given.values())


def read_problem(description: Description) -> OwnProblem:
    """Raises FieldError, for the field that must be put right."""
    code = _runnable("reference", description.reference)
    with blamed_on("call"):
        examples = read_examples(description.call)
    signature, examples = _matched(code, examples)
    names = list(signature.parameters)[: len(examples[0].values)]
    with blamed_on("call"):
        columns = zip(names, zip(*(each.arguments(names) for each in examples), strict=True), strict=True)
        kinds = {
            name: kind_of_parameter(name, signature.parameters[name], seen, code.source, description.constraints)
            for name, seen in columns
        }
        examples = [replace(each, values=_tidied(each.arguments(names), kinds)) for each in examples]
    givens, known = [dict(zip(names, each.values, strict=True)) for each in examples], Names(kinds)
    with blamed_on("constraints"):
        lines = read_lines(description.constraints, known)
        _require_room(lines, givens)
    stated, places = [fact for line in lines for fact in line.facts], list(known.parameters.values())
    assumptions = assumed(places, stated, givens)
    facts = [*stated, *assumptions]
    with blamed_on("ruled_out"):
        ruled_out = frozenset(compact_json(each.arguments(names)) for each in read_examples(description.ruled_out))
    if not (examples := [each for each in examples if compact_json(each.values) not in ruled_out]):
        raise FieldError("ruled_out", "Every example is ruled out. Add another, or take one off this list.")
    checker = _checker(description.checker, names) if description.checker.strip() else None
    limits = Limits(places, facts, Ranges(facts), givens)
    return OwnProblem(description, Program(code, signature), checker, examples, lines, assumptions, limits, ruled_out)


def _runnable(field: str, text: str) -> PastedCode:
    code = read_code(text, None, ())
    if not code.source.strip():
        raise FieldError(field, "Paste a solution that works. A slow, plain one is best.")
    if code.language not in RUNNABLE:
        raise FieldError(field, f"This looks like {code.language}, which cannot run here.")
    return code


def _matched(code: PastedCode, examples: list[Example]) -> tuple[Signature, list[Example]]:
    """The function that the examples are for, and those with all their arguments."""
    if not examples:
        raise FieldError("call", "Give an example of the input, such as nums = [3, 9, 4], target = 7.")
    counts = range(2, MOST_PARAMETERS + 1)
    choices = []
    for each in filter(None, [examples, *(regrouped(examples, count) for count in counts)]):
        if signature := main_signature(code.source, len(each[0].values), each[0].names, each[0].function):
            choices.append((signature, each))
    if not choices:
        if not any(main_signature(code.source, count) for count in range(MOST_PARAMETERS + 1)):
            raise FieldError("reference", "No function was found in this. Paste the whole of one, from its first line.")
        given = plural(len(examples[0].values), "value")
        raise FieldError("call", f"The example gives {given}, and the reference has no function that takes so many.")
    signature, examples = min(choices, key=lambda choice: choice[0].indent)
    if len({len(each.values) for each in examples}) > 1:
        raise FieldError("call", "The examples do not all give the same number of values.")
    if len(examples[0].values) > MOST_PARAMETERS:
        raise FieldError("call", f"There are too many arguments; the limit is {MOST_PARAMETERS}.")
    return signature, examples


def _tidied(arguments: Arguments, kinds: dict[str, Kind]) -> Arguments:
    """A tree may be written with gaps at its end."""
    pairs = list(zip(arguments, kinds.values(), strict=True))
    if any(kind.name == "ListNode" and None in value for value, kind in pairs):
        raise TextError("A linked list cannot hold null.")
    return [level_order(tree_of(value)) if kind.name == "TreeNode" else value for value, kind in pairs]


def _require_room(lines: Sequence[Line], examples: Sequence[Given]) -> None:
    ranges = Ranges(fact for line in lines for fact in line.facts)
    if quantity := ranges.impossible:
        low, high = ranges.of(quantity)
        raise TextError(f"These allow no input: {quantity} would be at least {low:,} and at most {high:,}.")
    for number, given in enumerate(examples, 1):
        for line in lines:
            if not all(fact.holds(given) for fact in line.facts):
                which = "The example" if len(examples) == 1 else f"Example {number}"
                raise TextError(
                    f"{which} breaks {show(line.text)}, which says that {line.meaning}. {line.remark}".strip()
                )


def _checker(text: str, names: Sequence[str]) -> Program:
    code = _runnable("checker", text)
    if not (signature := main_signature(code.source, len(names) + 1)):
        raise FieldError("checker", f"This needs a function that takes ({', '.join(['output', *names])}).")
    return Program(code, signature)


def _shape_of(kind: Kind) -> list[object]:
    """Only nodes must be declared, since no node at all is an empty list of them."""
    if kind.name in NODES:
        return [kind.name, ["any"]]
    return ["List", _shape_of(kind.part())] if kind.name == "List" and kind.part().name in NODES else [*FOUND]
