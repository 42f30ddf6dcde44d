"""Inputs made from a task's types alone: every tiny one, random ones, and some at the limits.

They keep each type's limits nearly always, and the other constraints by chance, so the caller sifts them.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle, islice, product
from math import prod
from random import Random
from typing import Any, Literal

from webapp.debugger.task import Arguments
from webapp.debugger.types.base import Scalar
from webapp.debugger.types.containers import TupleOf
from webapp.debugger.types.scalars import Integer

# How far a tiny input's lengths exceed their least: each one, and all together.
TINY_GROWTH, TINY_GROWTH_IN_ALL = 3, 5
MOST_OUTLINES = 600
# Inputs of one size use as many different scalars as keeps them under the first count. With too few scalars to tell
# anything they may come to the second, and after that the tiny inputs end.
USUAL_OF_A_SIZE, MOST_OF_A_SIZE = 64, 800
# So few values are all needed, as each has a meaning of its own.
FEW_VALUES = 4
# A random length takes at most this share of its range, and at most this many steps, so that brute force finishes.
RANDOM_SHARE, RANDOM_GROWTH = 0.75, 7
# For one input at the limits: what its lengths may add to their least.
MOST_GROWTH = 100_000
# How many different scalars a random input has. Few make repeats and wrong turns.
VARIETIES = (1, 2, 2, 2, 3, 3, 3, 4, 4, 6, 10, 1000)
SMALL_RANKS = 30

Style = Literal["plain", "small", "edges", "any"]
STYLES: Sequence[Style] = ("plain", "plain", "small", "small", "edges", "any")
# A style, a variety, and how far each length is below its limit. The later ones are likelier to keep a constraint.
AT_THE_LIMITS: Sequence[tuple[Style, int, int]] = (
    *(("any", 1000, 0), ("any", 1000, 1), ("edges", 4, 0), ("any", 1, 0)),
    *(("small", 1000, 0), ("plain", 2, 0), ("plain", 1, 0)),
)


class _Scripted:
    """Makes the given choices and then the least, and notes what else it could have chosen."""

    def __init__(self, script: list[int]) -> None:
        self.script, self.counts = script, list[int]()
        self._scalars = self._growth = 0

    def length(self, fewest: int, most: int) -> int:
        growth = self.index(min(most - fewest, TINY_GROWTH, TINY_GROWTH_IN_ALL - self._growth) + 1)
        self._growth += growth
        return fewest + growth

    def index(self, count: int) -> int:
        self.counts.append(count)
        return self.script[len(self.counts) - 1] if len(self.counts) <= len(self.script) else 0

    def scalar(self, type_: Scalar) -> Any:
        self._scalars += 1
        return type_.of_rank(self._scalars % type_.count)

    def vary(self) -> None:
        self._scalars += 1


def _outlines(type_: TupleOf) -> Iterator[Arguments]:
    """An input for every tiny choice of lengths and structure, those that depart least from the smallest first."""
    scripts: list[list[int]] = [[]]
    for script in scripts:
        yield type_.build(choices := _Scripted(script))
        # Each script follows from just one other: by its last choice that is not 0 being one more.
        padded = script + [0] * (len(choices.counts) - len(script))
        places = range(max(0, len(script) - 1), len(padded))
        scripts += [[*padded[:at], padded[at] + 1] for at in places if padded[at] + 1 < choices.counts[at]]


def tiny(type_: TupleOf) -> Iterator[Arguments]:
    """Size by size, every input that is made of the plainest few scalars."""
    by_size: dict[int, list[tuple[Arguments, list[Scalar]]]] = defaultdict(list)
    for outline in {repr(outline): outline for outline in islice(_outlines(type_), MOST_OUTLINES)}.values():
        by_size[type_.size(outline)].append((outline, [scalar for scalar, _ in type_.scalars(outline)]))
    for size, outlines in sorted(by_size.items()):
        variety = 2
        while variety < USUAL_OF_A_SIZE and _count(outlines, variety + 1) <= USUAL_OF_A_SIZE:
            variety += 1
        if _count(outlines, variety) > MOST_OF_A_SIZE:
            if size == min(by_size):
                yield from _uniform(type_, [each for _, alike in sorted(by_size.items()) for each in alike])
            return
        for outline, slots in outlines:
            options = (map(slot.of_rank, range(_options(slot, variety))) for slot in slots)
            yield from (type_.refilled(outline, scalars) for scalars in product(*options))


def _uniform(type_: TupleOf, outlines: list[tuple[Arguments, list[Scalar]]]) -> Iterator[Arguments]:
    """For when even the smallest input has too many scalars to vary, as with a score for each of 26 letters."""
    for (outline, slots), rank in islice(product(outlines, range(2)), USUAL_OF_A_SIZE):
        yield type_.refilled(outline, [slot.of_rank(rank % slot.count) for slot in slots])


def _options(slot: Scalar, variety: int) -> int:
    return slot.count if slot.count <= FEW_VALUES else min(slot.count, variety)


def _count(outlines: list[tuple[Arguments, list[Scalar]]], variety: int) -> int:
    return sum(prod(_options(slot, variety) for slot in slots) for _, slots in outlines)


class _Chance:
    """The choices for one random input. It keeps to one scale and a few scalars, which chance alone seldom does."""

    def __init__(self, random: Random, style: Style, variety: int, below_limits: int | None = None) -> None:
        self._random, self._style, self._variety, self._below_limits = random, style, variety, below_limits
        self._scale, self._is_even = random.randint(1, RANDOM_GROWTH + 1), random.random() < 0.2
        # Towards the first index or the last: a tree that is bushy, or deep.
        self._lean = random.choice((1, 1, 4, 0.1))
        self._room = MOST_GROWTH
        self._palette: dict[tuple[Scalar, int], Any] = {}

    def length(self, fewest: int, most: int) -> int:
        if self._below_limits is not None:
            growth = max(0, min(most - fewest - self._below_limits, self._room))
            self._room -= growth
            return fewest + growth
        longest = fewest + min(round((most - fewest) * RANDOM_SHARE), RANDOM_GROWTH, self._scale)
        return longest if self._is_even else max(self._random.randint(fewest, longest) for _ in range(2))

    def index(self, count: int) -> int:
        return min(count - 1, int(count * self._random.random() ** self._lean))

    def scalar(self, type_: Scalar) -> Any:
        key = type_, self._random.randrange(self._variety)
        if key not in self._palette:
            self._palette[key] = self._new_scalar(*key)
        return self._palette[key]

    def _new_scalar(self, type_: Scalar, place: int) -> Any:
        if self._style == "edges" and place < SMALL_RANKS:
            return self._random.choice(type_.edges)
        if self._style == "plain":
            return type_.of_rank(place % type_.count)
        ranks = max(SMALL_RANKS, self._variety // SMALL_RANKS) if self._style == "small" else type_.count
        return type_.of_rank(self._random.randrange(min(ranks, type_.count)))

    def vary(self) -> None:
        self._variety += 1 + self._variety // 8


def by_chance(type_: TupleOf, random: Random) -> Iterator[Arguments]:
    """Without end."""
    while True:
        arguments = type_.build(_Chance(random, random.choice(STYLES), random.choice(VARIETIES)))
        for place, part in enumerate(type_.parts):
            # A lone number is often a target, and there is something to find only if the other numbers make it.
            if type(part) is Integer and random.random() < 0.6:
                numbers = [value for scalar, value in type_.scalars(arguments) if type(scalar) is Integer]
                numbers.remove(arguments[place])
                if numbers:
                    arguments[place] = sum(random.choices(numbers, k=random.randint(1, 4)))
        yield arguments


def at_the_limits(type_: TupleOf, random: Random) -> Iterator[Arguments]:
    """Without end: the greatest lengths with many scalars and with few, and lengths that are one less."""
    return (type_.build(_Chance(random, *plan)) for plan in cycle(AT_THE_LIMITS))
