"""From a kind of value and the facts about it to a type that can make such values."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor
from typing import Any

from webapp.debugger.own.constraints.facts import Among, Arranged, Comparison, Fact
from webapp.debugger.own.constraints.ranges import Ranges
from webapp.debugger.own.constraints.terms import Given, Place, Quantity
from webapp.debugger.own.kinds import NESTED, Kind
from webapp.debugger.own.types import Amount, Nested, NumberAmong, WordAmong
from webapp.debugger.types.base import Scalar, Type, leaves
from webapp.debugger.types.containers import DictOf, ListOf, SetOf, String, TupleOf
from webapp.debugger.types.grids import Grid
from webapp.debugger.types.nodes import LinkedList, Tree
from webapp.debugger.types.scalars import LARGEST, Boolean, Character, Float, Integer

_LISTS = {"List": ListOf, "Set": SetOf, "TreeNode": Tree, "ListNode": LinkedList}


@dataclass(frozen=True)
class Limits:
    parameters: Sequence[Place]
    facts: Sequence[Fact]
    ranges: Ranges
    examples: Sequence[Given]

    def types(self, most_values: int) -> dict[str, Type]:
        """Each holds about so many values at most, unless an example or a constraint needs more."""
        return {
            place.parameter: self._type(place, round(most_values ** (1 / max(1, place.kind.depth))))
            for place in self.parameters
        }

    def _values(self, place: Place) -> list[Any]:
        return [value for given in self.examples for value in place.values(given)]

    def _options(self, place: Place) -> tuple[Any, ...]:
        stated = [fact.options for fact in self.facts if isinstance(fact, Among) and fact.place.covers(place)]
        return tuple(option for option in stated[0] if all(option in each for each in stated)) if stated else ()

    def _lengths(self, place: Place, longest: int) -> tuple[int, int]:
        length = Quantity("length", place)
        low, high = self.ranges.of(length)
        seen = map(length.measure, self._values(place))
        return int(low), int(max([low, min(high, longest), *seen]))

    def _type(self, place: Place, longest: int) -> Type:
        name, options = place.kind.name, self._options(place)
        if name == "char":
            return Character("".join(options or sorted(set(self._values(place))) or "ab"), "the allowed characters")
        if options:
            return WordAmong(options) if name == "str" else NumberAmong(options)
        if place.kind.is_number:
            return self._number(place)
        if name == "bool":
            return Boolean()
        if name == "Tuple":
            return TupleOf(tuple(self._type(place.inside(at), longest) for at in range(len(place.kind.parts))))
        fewest, most = self._lengths(place, longest)
        if name in ("Dict", NESTED):
            return type_like(place.kind, self._values(place), (fewest, most))
        item, is_distinct = self._type(place.inside(), longest), Arranged(place, "all different") in self.facts
        if name == "str":
            assert isinstance(item, Character)
            return String(item, fewest, most, is_distinct)
        if self._is_grid(place) and type(item) is ListOf and isinstance(item.item, Scalar) and fewest and item.fewest:
            return Grid(item.item, min(fewest, item.fewest), max(most, item.most))
        return _LISTS[name](item, fewest, most, is_distinct or name == "Set")

    def _is_grid(self, place: Place) -> bool:
        row = Quantity("length", place.inside())
        equal = [{fact.left, fact.right} for fact in self.facts if isinstance(fact, Comparison) and fact.sign == "=="]
        return any({row, Quantity("length", other)} in equal for other in (place, place.inside(0)))

    def _number(self, place: Place) -> Type:
        low, high = self.ranges.spanning(Quantity("value", place))
        seen = self._values(place)
        low, high = floor(max(-LARGEST, min([low, *seen]))), ceil(min(LARGEST, max([high, *seen])))
        if place.kind.name == "float":
            return Float(low // 8 if low < -(2**50) else low, high // 8 if high > 2**50 else high)
        return (Integer if any(each.kind.has_length for each in self.parameters) else Amount)(low, high)


def type_like(kind: Kind, values: Sequence[Any], lengths: tuple[int, int] | None = None) -> Type:
    """For what no constraint can name: a type that goes by the examples alone."""
    if kind.is_number:
        low, high = floor(min([1, *values])), ceil(max([2, *values]))
        return Float(low, high) if kind.name == "float" else Integer(low, high)
    if kind.name == "bool":
        return Boolean()
    if kind.name == "char":
        return Character("".join(sorted(set(values))) or "ab", "the characters of the examples")
    if kind.name == "Tuple":
        return TupleOf(tuple(type_like(part, [value[at] for value in values]) for at, part in enumerate(kind.parts)))
    fewest, most = lengths or (min([1, *map(len, values)]), max([1, *map(len, values)]))
    if kind.name == "Dict":
        keys = [int(key) if kind.part().is_number else key for value in values for key in value]
        items = [item for value in values for item in value.values()]
        return DictOf(type_like(kind.part(), keys), type_like(kind.part(1), items), fewest, most)  # type: ignore[arg-type]
    if kind.name == NESTED:
        return Nested(type_like(kind.part(), leaves(list(values))), fewest, most)
    item = type_like(kind.part(), [item for value in values for item in value if item is not None])
    return String(item, fewest, most) if kind.name == "str" else _LISTS[kind.name](item, fewest, most)  # type: ignore[arg-type]
