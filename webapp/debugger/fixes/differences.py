"""Comparing a value of their run with one of the mended run, by what the two hold."""

from array import array
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from webapp.debugger.trace.contents import MOST_ITEMS_SENT
from webapp.debugger.trace.values import COLLECTIONS, SEQUENCES, SETS, Values
from webapp.solvers.budget import Budget

LONGEST_KEY = 24
MOST_PLACES_SEARCHED = 2000
DEEPEST_SEARCHED = 2


class Difference(NamedTuple):
    # Such as "[0][2]", or "" for the whole values.
    place: str
    yours: int
    mended: int


class Differences:
    def __init__(self, yours: Values, mended: Values, budget: Budget) -> None:
        self._yours, self._mended, self._budget = yours, mended, budget
        known: dict[object, int] = {}
        # For each row, a number that is the same in both runs for values that look the same.
        self.your_looks, self._your_cuts = _looks(yours, known, budget)
        self.mended_looks, self._mended_cuts = _looks(mended, known, budget)
        self._unproved: set[tuple[int, int]] = set()

    def between(self, yours: int, mended: int) -> list[Difference]:
        """From the whole values in to the first part that differs. Empty unless what was recorded proves that."""
        if self.your_looks[yours] == self.mended_looks[mended] or (yours, mended) in self._unproved:
            return []
        self._budget.check()
        for place, one, other in self._parts(yours, mended):
            if inner := self.between(one, other):
                return [Difference("", yours, mended), *(each._replace(place=place + each.place) for each in inner)]
        if self._your_cuts[yours] or self._mended_cuts[mended]:
            self._unproved.add((yours, mended))
            return []
        return [Difference("", yours, mended)]

    def _parts(self, yours: int, mended: int) -> Iterator[tuple[str, int, int]]:
        """Those in the same places. Lists of two lengths are told apart by that, unless they are cut."""
        is_cut = self._your_cuts[yours] or self._mended_cuts[mended]
        is_as_long = len(self._yours.items(yours)) == len(self._mended.items(mended))
        if self._yours.tag(yours) == self._mended.tag(mended) and (is_as_long or is_cut):
            others = dict(parts_of(self._mended, mended))
            yield from ((place, part, others[place]) for place, part in parts_of(self._yours, yours) if place in others)


def _looks(values: Values, known: dict[object, int], budget: Budget) -> tuple["array[int]", bytearray]:
    """And for each row, whether any of it was left out."""
    looks, cuts = array("i"), bytearray()
    for value in range(len(values)):
        if not value % 256:
            budget.check()
        tag, items = values.tag(value), values.items(value)
        parts: list[object] = [looks[item] for item in items]
        if tag in SETS:
            parts = [frozenset(parts)]
        elif tag in ("dict", "object"):
            parts = [frozenset((looks[key], looks[item]) for key, item in values.pairs(value))]
        elif tag not in (*COLLECTIONS, "call"):
            parts = [values.text(value)]
        looks.append(known.setdefault((tag, *parts), len(known)))
        cuts.append(tag == "cut" or any(cuts[item] for item in items))
    return looks, cuts


def parts_of(values: Values, value: int) -> Iterator[tuple[str, int]]:
    """What it holds, each with its place, such as `[2]` or `.left`."""
    if values.tag(value) in SEQUENCES:
        yield from ((f"[{index}]", item) for index, item in enumerate(values.known_items(value)[:MOST_ITEMS_SENT]))
    for key, item in islice(values.pairs(value), MOST_ITEMS_SENT):
        name = values.characters(key) or ""
        if values.tag(value) == "object" and name.isidentifier():
            yield f".{name}", item
        elif not (text := values.text(key, LONGEST_KEY)).endswith("…"):
            yield f"[{text}]", item


def objects_in(values: Values, variables: dict[str, int]) -> dict[str, int]:
    """The identity of each object in sight, by a name such as `res[0]`. The shortest names come first."""
    found: dict[str, int] = {}
    level = [*variables.items()]
    for _ in range(DEEPEST_SEARCHED + 1):
        found |= {name: identity for name, value in level if (identity := values.identity(value))}
        inside = ((name + place, part) for name, value in level for place, part in parts_of(values, value))
        level = list(islice(inside, MOST_PLACES_SEARCHED))
    return found
