"""Places in an input, and numbers that are worked out from them."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from webapp.debugger.own.kinds import NESTED, NODES, Kind
from webapp.debugger.types.base import leaves

# The arguments, by name.
Given = dict[str, Any]
Indexes = tuple[int, ...]
# In a path: every index.
EACH = None

OPERATIONS: Mapping[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": operator.truediv,
    "mod": operator.mod,
    "min": min,
    "max": max,
}


@dataclass(frozen=True)
class Place:
    parameter: str
    path: tuple[int | None, ...]
    kind: Kind
    # How a sentence names it.
    words: str

    @classmethod
    def of(cls, parameter: str, kind: Kind) -> "Place":
        return cls(parameter, (), kind, parameter)

    def inside(self, index: int | None = EACH) -> "Place":
        letter = "ijkl"[min(len(self.path), 3)]
        words = f"{self.words}[{letter if index is EACH else index}]"
        if self.kind.name in NODES:
            words = f"each value in {self.words}"
        return Place(self.parameter, (*self.path, index), self.kind.part(index or 0), words)

    @property
    def can_be_indexed(self) -> bool:
        return self.kind.has_length and self.kind.name not in ("Dict", NESTED)

    def covers(self, other: "Place") -> bool:
        """Whether what is true here is true there."""
        steps = zip(self.path, other.path, strict=False)
        is_alike = self.parameter == other.parameter and len(self.path) == len(other.path)
        return is_alike and all(mine in (EACH, theirs) for mine, theirs in steps)

    def found_in(self, given: Given) -> list[tuple[Indexes, Any]]:
        """The gaps of a tree are passed over."""
        found: list[tuple[Indexes, Any]] = [((), given[self.parameter])]
        for step in self.path:
            found = [
                ((*at, index), value[index])
                for at, value in found
                for index in (range(len(value)) if step is EACH else [step] if step < len(value) else [])
                if value[index] is not None
            ]
        return found

    def values(self, given: Given) -> list[Any]:
        return [value for _, value in self.found_in(given)]

    def _indexes(self, at: Indexes) -> list[int]:
        return [at[depth] if step is EACH else step for depth, step in enumerate(self.path)]

    def get(self, given: Given, at: Indexes) -> Any:
        value = given[self.parameter]
        for index in self._indexes(at):
            value = value[index]
        return value

    def put(self, given: Given, at: Indexes, value: Any) -> None:
        holder: Any = given
        *outer, last = [self.parameter, *self._indexes(at)]
        for index in outer:
            holder = holder[index]
        holder[last] = value


@dataclass(frozen=True)
class Quantity:
    what: Literal["value", "length", "sum"]
    place: Place

    def __str__(self) -> str:
        what = "number of nodes" if self.what == "length" and self.place.kind.name in NODES else self.what
        return self.place.words if what == "value" else f"the {what} of {self.place.words}"

    def measure(self, value: Any) -> Any:
        if self.what == "length":
            return len(value) - (value.count(None) if self.place.kind.name == "TreeNode" else 0)
        return sum(filter(None, leaves(value))) if self.what == "sum" else value


@dataclass(frozen=True)
class Operation:
    sign: str
    left: "Term"
    right: "Term"

    def __str__(self) -> str:
        if self.sign in ("min", "max"):
            return f"{self.sign}({written(self.left)}, {written(self.right)})"
        left, right = (
            f"({each})" if isinstance(each, Operation) else written(each) for each in (self.left, self.right)
        )
        return f"{left} {self.sign} {right}"


Term = int | float | Quantity | Operation


def written(term: Term) -> str:
    return f"{term:,}" if isinstance(term, int | float) else str(term)


def quantities(term: Term) -> Iterator[Quantity]:
    if isinstance(term, Quantity):
        yield term
    elif isinstance(term, Operation):
        yield from quantities(term.left)
        yield from quantities(term.right)


def worked_out(term: Term, given: Given, at: Indexes) -> Any:
    if isinstance(term, Quantity):
        return term.measure(term.place.get(given, at))
    if isinstance(term, Operation):
        return OPERATIONS[term.sign](worked_out(term.left, given, at), worked_out(term.right, given, at))
    return term
