"""The patterns by which a person takes pencil marks away, simplest first.

All but the XY-wing are one idea. If some needs can be met only within as many other needs, they use those up, and every
other option of those is lost.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from itertools import combinations
from operator import or_

from webapp.solvers.sudoku.cover import Cover, Need, each_bit


@dataclass(frozen=True)
class Pattern:
    technique: str
    # The needs that make the pattern, and those that it uses up.
    bases: Sequence[Need]
    used_up: Sequence[Need]
    # As sets of entries: the pencil marks that make it, and those that it takes away.
    marks: int
    removed: int

    @property
    def relies_on(self) -> int:
        """The entries whose absence makes it hold."""
        return union(self.bases) & ~self.marks


def union(needs: Sequence[Need]) -> int:
    return reduce(or_, (need.options for need in needs), 0)


# Needs to choose the bases from, and needs that share out all the options of those.
Family = tuple[Sequence[Need], Sequence[Need]]


class Families:
    def __init__(self, cover: Cover) -> None:
        def of(digit: int, kind: str) -> list[Need]:
            return [need for need in cover.needs if need.unit and need.unit.kind == kind and need.digit == digit]

        digits = sorted({entry.digit for entry in cover.entries})
        lines = [(digit, kind) for digit in digits for kind in ("row", "column")]
        self.pointing: list[Family] = [(of(digit, "box"), of(digit, kind)) for digit, kind in lines]
        self.claiming: list[Family] = [(others, bases) for bases, others in self.pointing]
        self.across: list[Family] = [
            (of(digit, kind), of(digit, "row" if kind == "column" else "column")) for digit, kind in lines
        ]
        self.cells = {need.cell: need for need in cover.needs if not need.unit}
        self.naked: list[Family] = [
            ([self.cells[cell] for cell in unit.cells], [need for need in cover.needs if need.unit is unit])
            for unit in dict.fromkeys(need.unit for need in cover.needs)
            if unit
        ]
        self.hidden: list[Family] = [(others, bases) for bases, others in self.naked]


_families = cache(Families)


def _using_up(technique: str, families: Sequence[Family], size: int, allowed: int) -> Iterator[Pattern]:
    for bases, others in families:
        # One box and one line share at most three cells.
        small = [need for need in bases if 2 <= (need.options & allowed).bit_count() <= (size if size > 1 else 3)]
        for chosen in combinations(small, size):
            marks = union(chosen) & allowed
            used_up = [need for need in others if need.options & marks]
            if len(used_up) == size and (removed := union(used_up) & allowed & ~marks):
                yield Pattern(technique, chosen, used_up, marks, removed)


def _xy_wings(cover: Cover, allowed: int) -> Iterator[Pattern]:
    """Whichever digit the first cell takes, one of the other two is left with the digit that they share."""
    cells = _families(cover).cells.values()
    pairs = {need: list(each_bit(marks)) for need in cells if (marks := need.options & allowed).bit_count() == 2}

    def forced_by(bit: int, pivot: Need) -> list[tuple[Need, int]]:
        left = ((need, need.options & allowed & cover.allows[bit]) for need in pairs if need is not pivot)
        return [(need, option) for need, option in left if option.bit_count() == 1]

    for pivot, (one, other) in pairs.items():
        for first, first_bit in forced_by(one, pivot):
            for second, second_bit in forced_by(other, pivot):
                [(_, _, digit)], [(_, _, same)] = cover.entries_in(first_bit), cover.entries_in(second_bit)
                marks = union(bases := (pivot, first, second)) & allowed
                removed = allowed & ~cover.allows[first_bit] & ~cover.allows[second_bit]
                if first is not second and digit == same and removed and not removed & marks:
                    yield Pattern("XY-wing", bases, (), marks, removed)


def _finder(technique: str, family: str, size: int) -> Callable[[Cover, int], Iterator[Pattern]]:
    return lambda cover, allowed: _using_up(technique, getattr(_families(cover), family), size, allowed)


FINDERS = {
    technique: _finder(technique, family, size)
    for technique, family, size in [
        ("pointing", "pointing", 1),
        ("claiming", "claiming", 1),
        ("naked pair", "naked", 2),
        ("hidden pair", "hidden", 2),
        ("naked triple", "naked", 3),
        ("hidden triple", "hidden", 3),
        ("X-wing", "across", 2),
    ]
} | {"XY-wing": _xy_wings}


def simplest_patterns(cover: Cover, allowed: int) -> list[Pattern]:
    """All of the first technique that takes anything away."""
    return next(filter(None, (list(find(cover, allowed)) for find in FINDERS.values())), [])
