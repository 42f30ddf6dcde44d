"""What a line of constraints can say."""

import operator
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle, islice
from math import ceil, floor
from typing import Any, Literal

from webapp.debugger.own.constraints.terms import EACH, Given, Indexes, Place, Quantity, Term, quantities, worked_out
from webapp.debugger.types.nodes import TreeNode, level_order, tree_of

SIGNS = {"<=": operator.le, "<": operator.lt, "==": operator.eq, "!=": operator.ne}
LONGEST_MENDED = 3000


@dataclass(frozen=True)
class Comparison:
    left: Term
    sign: str
    right: Term

    def _breaches(self, given: Given) -> Iterator[Indexes]:
        places = [each.place for term in (self.left, self.right) for each in quantities(term)]
        deepest = max(places, key=lambda place: place.path.count(EACH), default=None)
        for at, _ in deepest.found_in(given) if deepest else [((), None)]:
            try:
                if not SIGNS[self.sign](worked_out(self.left, given, at), worked_out(self.right, given, at)):
                    yield at
            except (IndexError, TypeError):
                # It says nothing of an item that is not there.
                continue
            except ArithmeticError:
                yield at

    def holds(self, given: Given) -> bool:
        return next(self._breaches(given), None) is None

    def mend(self, given: Given, least: "dict[Quantity, float]") -> None:
        """Moves one side to suit the other. `least` is the lowest that each quantity may be."""
        sides = [side for side in (self.left, self.right) if isinstance(side, Quantity) and _can_be_set(side)]
        if not sides or self.sign == "!=":
            return
        # An item is changed before a whole argument, and a number before a length.
        moved = max(sides, key=lambda side: (side.place.path.count(EACH), side.what == "value"))
        for at in list(self._breaches(given)):
            with suppress(IndexError, ArithmeticError):
                bound = worked_out(self.right if moved is self.left else self.left, given, at)
                _set(moved, given, at, self._within(moved, worked_out(moved, given, at), bound, least))

    def _within(self, moved: Quantity, value: float, bound: float, least: "dict[Quantity, float]") -> int:
        if moved is not self.left:
            return floor(bound) + 1 if self.sign == "<" else ceil(bound)
        highest = ceil(bound) - 1 if self.sign == "<" else floor(bound)
        if self.sign == "==" or moved.what == "length":
            return highest
        # Wrapping round keeps the values varied, where stopping at the bound would make them all alike.
        lowest = ceil(min(least.get(moved, 0), highest))
        return lowest + int(value - lowest) % (highest - lowest + 1)


def _can_be_set(side: Quantity) -> bool:
    return side.what == "value" or (side.what == "length" and side.place.kind.name in ("List", "str", "ListNode"))


def _set(side: Quantity, given: Given, at: Indexes, number: int) -> None:
    if side.what == "value":
        side.place.put(given, at, number)
    elif 0 <= number <= LONGEST_MENDED:
        value = side.place.get(given, at)
        items: list[Any] = [item.copy() if isinstance(item, list) else item for item in islice(cycle(value), number)]
        side.place.put(given, at, "".join(items) if isinstance(value, str) else items)


@dataclass(frozen=True)
class Among:
    """Each value at the place is one of these."""

    place: Place
    options: tuple[Any, ...]

    def holds(self, given: Given) -> bool:
        return set(self.place.values(given)) <= set(self.options)

    def mend(self, given: Given, least: object) -> None:
        """The place's type makes no other values."""


@dataclass(frozen=True)
class Arranged:
    """The items of the list at the place are so."""

    place: Place
    how: Literal["all different", "in ascending order", "in descending order", "ordered as in a search tree"]

    def _arranged(self, value: Any) -> Any:
        if self.how == "ordered as in a search tree":
            nodes = _in_order(root := tree_of(value))
            for node, item in zip(nodes, sorted(node.val for node in nodes), strict=True):
                node.val = item
            return level_order(root)
        if self.how == "all different":
            # A gap in a tree is no item.
            items = list({repr(item) if item is not None else at: item for at, item in enumerate(value)}.values())
        else:
            items = sorted(value, reverse=self.how == "in descending order")
        return "".join(items) if isinstance(value, str) else items

    def holds(self, given: Given) -> bool:
        return all(self._arranged(value) == value for value in self.place.values(given))

    def mend(self, given: Given, least: object) -> None:
        for at, value in self.place.found_in(given):
            self.place.put(given, at, self._arranged(value))


def _in_order(root: TreeNode | None) -> list[TreeNode]:
    nodes, above, node = [], list[TreeNode](), root
    while node or above:
        while node:
            above.append(node)
            node = node.left
        nodes.append(above.pop())
        node = nodes[-1].right
    return nodes


Fact = Comparison | Among | Arranged
