"""Where the constraints are silent, inputs stay close to the examples. Each assumption is a fact, and is shown."""

import re
from collections.abc import Iterator, Sequence
from math import ceil, floor, isfinite
from typing import Any

from webapp.debugger.own.constraints.facts import Among, Arranged, Comparison, Fact
from webapp.debugger.own.constraints.ranges import Ranges
from webapp.debugger.own.constraints.terms import Given, Place, Quantity, quantities

# How much longer than the longest example a list may be, and a list within a list.
LONGER, LONGER_WITHIN = 3, 1
# With fewer items, a list may be sorted by chance.
FEWEST_SORTED = 4
_BOARD = re.compile(r"grid|board|mat(rix)?|maze|image|map|field|table|rooms|heights|land|forest|box", re.IGNORECASE)
_COUNT, _PART = re.compile(r"[nm]|size|length", re.IGNORECASE), re.compile(r"k", re.IGNORECASE)
_INDEX = re.compile(
    r"[ijrc]|index|idx|pos|start|end|src|dst|source|s[rc]|(start_?)?(row|col(umn)?)|[xy]", re.IGNORECASE
)


def assumed(parameters: Sequence[Place], stated: Sequence[Fact], examples: Sequence[Given]) -> list[Fact]:
    """All of them hold of every example."""
    mentioned = {place.parameter for fact in stated for place in _places_in(fact)}
    guesses = [fact for place in parameters for fact in _shape_of(place, stated, examples)]
    for place in (place for place in parameters if place.parameter not in mentioned):
        guesses += [*_relations(place, parameters, examples), *_order_of(place, examples)]
    facts = [fact for fact in guesses if all(map(fact.holds, examples))]
    # Lengths come first, since a number may be bounded by one.
    places = [inner for place in parameters for inner in _with_parts(place)]
    for place in sorted(places, key=lambda place: not place.kind.has_length):
        facts += _limits(place, places, [*stated, *facts], examples)
    return facts


def _places_in(fact: Fact) -> list[Place]:
    if isinstance(fact, Comparison):
        return [each.place for term in (fact.left, fact.right) for each in quantities(term)]
    return [fact.place]


def _with_parts(place: Place) -> Iterator[Place]:
    yield place
    if place.can_be_indexed:
        for index in range(len(place.kind.parts)) if place.kind.name == "Tuple" else [None]:
            yield from _with_parts(place.inside(index))


def _shape_of(place: Place, stated: Sequence[Fact], examples: Sequence[Given]) -> Iterator[Fact]:
    """Rows that are all alike in the examples stay so. A board may change its width, and a list of pairs may not."""
    if place.kind.name != "List" or place.kind.part().name not in ("List", "str"):
        return
    each, first = Quantity("length", place.inside()), Quantity("length", place.inside(0))
    limited = [
        q for fact in stated if isinstance(fact, Comparison) for t in (fact.left, fact.right) for q in quantities(t)
    ]
    rows = [row for given in examples for row in each.place.values(given)]
    is_board = _BOARD.fullmatch(place.parameter) or first in limited
    if is_board and not any(isinstance(f, Comparison) and f.sign == "==" and each in (f.left, f.right) for f in stated):
        yield Comparison(each, "==", first)
        is_square = all(
            len(given[place.parameter]) == len(row) for given in examples for row in each.place.values(given)
        )
        if is_square and first not in limited and each not in limited:
            yield Comparison(first, "==", Quantity("length", place))
    elif not is_board and each not in limited and len(rows) > 1 and place.kind.part().name == "List":
        yield Comparison(each, "==", len(rows[0]))


def _relations(place: Place, parameters: Sequence[Place], examples: Sequence[Given]) -> Iterator[Fact]:
    """A number with a usual name is taken for a count of, or an index into, the first parameter that has a size."""
    sizes = [Quantity("length", each) for each in parameters if each.can_be_indexed]
    sizes += [
        Quantity("value", each) for each in parameters if each.kind.name == "int" and _COUNT.fullmatch(each.words)
    ]
    if place.kind.name != "int" or not sizes or sizes[0].place == place:
        return
    number, size = Quantity("value", place), sizes[0]
    if re.search("c(ol|olumn)?$", place.words, re.IGNORECASE) and size.place.kind.depth > 1:
        size = Quantity("length", size.place.inside(0))
    if _COUNT.fullmatch(place.words) and size.what == "length":
        yield Comparison(number, "==", size)
    elif _PART.fullmatch(place.words):
        yield Comparison(number, "<=", size)
    elif _INDEX.fullmatch(place.words):
        yield Comparison(number, "<", size)


def _order_of(place: Place, examples: Sequence[Given]) -> Iterator[Fact]:
    if place.kind.name in ("List", "ListNode") and place.kind.part().is_number:
        ascending = Arranged(place, "in ascending order")
        is_telling = any(len(set(given[place.parameter])) >= FEWEST_SORTED for given in examples)
        if is_telling and all(map(ascending.holds, examples)):
            yield from (ascending, Arranged(place, "all different"))


def _limits(place: Place, places: Sequence[Place], facts: Sequence[Fact], examples: Sequence[Given]) -> Iterator[Fact]:
    values = _values(place, examples)
    among = [fact for fact in facts if isinstance(fact, Among) and fact.place.parameter == place.parameter]
    if any(fact.place.covers(place) or len(fact.place.path) < len(place.path) for fact in among):
        return
    if place.kind.name == "char":
        yield Among(place, _alphabet(set(values), [set(_values(p, examples)) for p in places if p.kind.name == "char"]))
    elif place.kind.has_length and place.kind.name != "Tuple":
        length = Quantity("length", place)
        lengths = [length.measure(value) for value in values] or [1]
        longest = max(lengths) + (LONGER_WITHIN if place.path or place.kind.depth > 1 else LONGER)
        yield from _between(length, min(1, *lengths), longest, facts)
    elif place.kind.is_number:
        # A lone number is often one of the items, or a sum of a few.
        items = [value for each in places if each.kind.is_number and each.path for value in _values(each, examples)]
        numbers = [*values, *(() if place.path else items)] or [1, 9]
        lowest = min(numbers) if min(numbers) < 0 else 0 if min(numbers) < 1 or _is_index(place, facts) else 1
        yield from _between(Quantity("value", place), floor(lowest), ceil(max(numbers)), facts)


def _values(place: Place, examples: Sequence[Given]) -> list[Any]:
    return [value for given in examples for value in place.values(given)]


def _is_index(place: Place, facts: Sequence[Fact]) -> bool:
    return any(isinstance(f, Comparison) and f.sign == "<" and f.left == Quantity("value", place) for f in facts)


def _alphabet(seen: set[str], all_seen: Sequence[set[str]]) -> tuple[str, ...]:
    """Strings that share a character, as a text and its words do, share them all."""
    return tuple(sorted(seen.union(*(other for other in all_seen if other & seen or not seen)) or "ab"))


def _between(term: Quantity, lowest: int, highest: int, facts: Sequence[Fact]) -> Iterator[Fact]:
    low, high = Ranges(facts).spanning(term)
    is_free_length = term.what == "length" and not isfinite(high) and low == 0 and not _has_a_least(term, facts)
    if (not isfinite(low) or is_free_length) and lowest <= high:
        yield Comparison(lowest, "<=", term)
    if not isfinite(high):
        yield Comparison(term, "<=", max(highest, ceil(low) + LONGER) if isfinite(low) and low > 1 else highest)


def _has_a_least(term: Quantity, facts: Sequence[Fact]) -> bool:
    return any(isinstance(fact, Comparison) and fact.right == term and fact.left == 0 for fact in facts)
