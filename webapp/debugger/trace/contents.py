"""Comparing the values of a trace by what they hold, and saying briefly what one is or how it was changed."""

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from webapp.debugger.trace.values import SEQUENCES, SETS, Values
from webapp.solvers.budget import Budget

# As many as an adapter puts into one value.
MOST_ITEMS_SENT = 400
MOST_EDITS = 6
DEEPEST_EDIT = 3
LONGEST_EDITED = 12
# What a node of a tree or of a linked list is known by.
NAMING_FIELDS = ("val", "value", "data", "key", "name", "label", "id")
# Two of these may differ though their rows are the same.
_HIDING = ("cut", "cycle", "function", "iterator")
_PAIRED = ("dict", "object")


class Edit(NamedTuple):
    # Such as "[0][2]", or "" for the value itself.
    place: str
    # "+", "−" or "=".
    sign: str
    text: str


class Contents:
    """`contents[value]` is the same number for values that look the same. Objects are told apart by identity."""

    def __init__(self, values: Values, budget: Budget) -> None:
        self._values, self._numbers, self._known = values, array("i"), bytearray()
        self._whole = bytearray()
        first: dict[object, int] = {}
        for value in range(len(values)):
            if not value % 256:
                budget.check()
            tag, items = values.tag(value), values.items(value)
            parts = [self._numbers[item] for item in items]
            if tag in SETS:
                parts.sort()
            identity = values.identity(value) if tag == "object" else 0
            is_leaf = not items and tag not in (*SEQUENCES, *SETS, *_PAIRED)
            self._numbers.append(value if is_leaf else first.setdefault((tag, identity, *parts), value))
            self._whole.append(tag != "cut" and all(self._whole[item] for item in items))
            hides = tag in _HIDING or (tag == "other" and values.text(value, 2).startswith("<"))
            self._known.append(not hides and all(self._known[item] for item in items))

    def __getitem__(self, value: int) -> int:
        return self._numbers[value] if value >= 0 else -1

    def is_known(self, value: int) -> bool:
        """Whether the trace has all of it, so that looking the same proves being the same."""
        return value < 0 or bool(self._known[value])

    def edits(self, old: int, new: int) -> list[Edit]:
        """The first few changes that make one value into the other. None are known if either is cut."""
        if min(old, new) < 0 or not (self._whole[old] and self._whole[new]):
            return []
        return list(islice(self._edits(old, new, "", 0), MOST_EDITS))

    def _edits(self, old: int, new: int, place: str, depth: int) -> Iterator[Edit]:
        if self[old] == self[new]:
            return
        tag = self._values.tag(new)
        is_opened = tag == self._values.tag(old) and depth < DEEPEST_EDIT and not (depth and tag == "tuple")
        inside = self._edits_inside(tag, old, new, place, depth + 1) if is_opened else iter(())
        yield next(inside, None) or Edit(place, "=", self._bare(new))
        yield from inside

    def _edits_inside(self, tag: str, old: int, new: int, place: str, depth: int) -> Iterator[Edit]:
        before, after = (self._values.items(value)[:MOST_ITEMS_SENT] for value in (old, new))
        if tag in _PAIRED:
            was, now = pairs(self._values, old), pairs(self._values, new)
            for key, item in now.items():
                if self[was.get(key, -1)] != self[item]:
                    name = self._bare(key)
                    inner = f"{place}.{name}" if tag == "object" and name.isidentifier() else f"{place}[{name}]"
                    yield from self._edits(was[key], item, inner, depth) if key in was else [self.setting(inner, item)]
            yield from (Edit(place, "−", self._bare(key)) for key in was if key not in now)
        elif tag in SEQUENCES and len(before) == len(after):
            for index, (one, other) in enumerate(zip(before, after, strict=True)):
                if one != other:
                    yield from self._edits(one, other, f"{place}[{index}]", depth)
        elif tag in (*SEQUENCES, *SETS):
            yield from (Edit(place, "+", self._bare(item)) for item in self._beyond(after, before))
            yield from (Edit(place, "−", self._bare(item)) for item in self._beyond(before, after))

    def _beyond(self, items: Sequence[int], others: Sequence[int]) -> Iterator[int]:
        left = Counter(self[other] for other in others)
        for item in items:
            left[self[item]] -= 1
            if left[self[item]] < 0:
                yield item

    def setting(self, place: str, value: int) -> Edit:
        return Edit(place, "=", self._bare(value))

    def _bare(self, value: int) -> str:
        return unquoted(brief(self._values, value, LONGEST_EDITED))


def pairs(values: Values, value: int) -> dict[int, int]:
    """A dict's keys, or an object's fields, with their values."""
    items = values.items(value)[values.tag(value) == "object" : MOST_ITEMS_SENT]
    return dict(zip(items[::2], items[1::2], strict=False))


def brief(values: Values, value: int, longest: int) -> str:
    """A node by its own value alone, and a long list by its two ends."""
    tag, items = values.tag(value), values.items(value)
    if tag == "object":
        fields = {values.text(key, 9).strip('"'): item for key, item in islice(pairs(values, value).items(), 8)}
        if named := [fields[name] for name in NAMING_FIELDS if name in fields]:
            return values.text(named[0], longest)
    text = values.text(value, longest + 1)
    if len(text) <= longest:
        return text
    if tag == "list" and len(items) > 2 and not values.is_table(value) and values.tag(items[-1]) != "cut":
        ending = f"… {values.text(items[-1], longest // 3)}]"
        return f"{text[: longest - len(ending)].rpartition(' ')[0] or '['} {ending}".replace("[ ", "[")
    return values.text(value, longest)


def unquoted(text: str) -> str:
    """
    >>> unquoted('"ab"'), unquoted('""'), unquoted('" "')
    ('ab', '""', '" "')
    """
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] == '"' and " " not in text else text
