"""Types that only a visitor's own problem needs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from webapp.debugger.types.base import Change, Choices, Scalar, Type, leaves
from webapp.debugger.types.containers import ListOf
from webapp.debugger.types.cutting import in_place_of, round_robin, sublists
from webapp.debugger.types.scalars import Integer

# The shape of an output that has no declared type. A sandbox lists whatever nodes and dicts it finds in one.
FOUND = ["found"]
LARGEST_AMOUNT = 1000
DEEPEST_NESTING = 4


class Anything(Type):
    """A value that is only passed on and shown."""

    name = "Any"

    def __init__(self, shape: Sequence[Any] = FOUND) -> None:
        self._shape = list(shape)

    @property
    def shape(self) -> list[Any]:
        return self._shape

    def fits(self, value: Any) -> bool:
        return True

    def build(self, choices: Choices) -> Any:
        raise TypeError("Only a type with limits makes values.")

    def size(self, value: Any) -> int:
        return sum(len(leaf) if isinstance(leaf, str | dict) else 1 for leaf in leaves(value))


@dataclass(frozen=True)
class Amount(Integer):
    """A number in an input that has nothing but numbers, where a larger one means more work."""

    def size(self, value: Any) -> int:
        return max(1, min(abs(int(value)), LARGEST_AMOUNT))


@dataclass(frozen=True)
class NumberAmong(Scalar):
    numbers: tuple[int, ...]
    noun = "number"
    name = "int"

    def broken(self, name: str, value: Any) -> str | None:
        return None if value in self.numbers else f"{name} is one of {self.numbers}"

    @property
    def count(self) -> int:
        return len(self.numbers)

    def of_rank(self, rank: int) -> Any:
        return self.numbers[rank]

    def rank(self, value: Any) -> int:
        return self.numbers.index(value)


@dataclass(frozen=True)
class WordAmong(NumberAmong):
    numbers: tuple[str, ...]  # type: ignore[assignment]
    noun = "word"
    name = "str"


@dataclass(frozen=True)
class Nested(ListOf):
    """A list of numbers and of such lists."""

    def fits(self, value: Any) -> bool:
        return type(value) is list and all(map(self.item.fits, leaves(value)))

    def broken(self, name: str, value: Any) -> str | None:
        return self.item.broken_among(name, leaves(value))

    def build(self, choices: Choices, depth: int = 1) -> Any:
        length = choices.length(self.fewest, self.most) if depth == 1 else choices.length(0, 3)
        kinds = 2 if depth < DEEPEST_NESTING else 1
        return [
            self.build(choices, depth + 1) if choices.index(kinds) else self.item.build(choices) for _ in range(length)
        ]

    def size(self, value: Any) -> int:
        return sum(1 + self.size(item) if isinstance(item, list) else 1 for item in value)

    def cuts(self, value: Any, random: Random) -> Iterator[Any]:
        inner = [place for place, item in enumerate(value) if isinstance(item, list)]
        opened = ([*value[:place], *value[place], *value[place + 1 :]] for place in inner)
        within = (in_place_of(value, place, self.cuts(value[place], random)) for place in inner)
        return round_robin(sublists(value, 0, random), opened, *within)

    def mapped(self, value: Any, change: Change) -> Any:
        return [(self if isinstance(item, list) else self.item).mapped(item, change) for item in value]
