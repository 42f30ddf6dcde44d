"""The lowest and highest that each number and length can be, given the comparisons."""

from collections.abc import Iterable
from math import ceil, floor, inf, isfinite, isnan

from webapp.debugger.own.constraints.facts import Among, Comparison, Fact
from webapp.debugger.own.constraints.terms import OPERATIONS, Operation, Quantity, Term

Range = tuple[float, float]
# A bound travels one comparison in a round.
ROUNDS = 5


class Ranges:
    def __init__(self, facts: Iterable[Fact]) -> None:
        self._known: dict[Quantity, Range] = {}
        comparisons = []
        for fact in facts:
            if isinstance(fact, Among) and fact.place.kind.is_number:
                self._narrow(Quantity("value", fact.place), min(fact.options), max(fact.options))
            elif isinstance(fact, Comparison) and fact.sign != "!=":
                comparisons += [fact, Comparison(fact.right, "<=", fact.left)] if fact.sign == "==" else [fact]
        for each in comparisons * ROUNDS:
            self._narrow(each.left, -inf, self.of(each.right)[1], each.sign == "<")
            self._narrow(each.right, self.of(each.left)[0], inf, each.sign == "<")

    @property
    def impossible(self) -> Quantity | None:
        return next((each for each in self._known if self.of(each)[0] > self.of(each)[1]), None)

    @property
    def least(self) -> dict[Quantity, float]:
        return {each: low for each in self._known if isfinite(low := self.of(each)[0])}

    def of(self, term: Term) -> Range:
        if isinstance(term, Operation):
            return self._of_operation(term)
        if not isinstance(term, Quantity):
            return term, term
        ranges = [
            known for each, known in self._known.items() if each.what == term.what and each.place.covers(term.place)
        ]
        lows, highs = zip((0 if term.what == "length" else -inf, inf), *ranges, strict=True)
        return max(lows), min(highs)

    def spanning(self, term: Quantity) -> Range:
        """Where only single items are limited, as the two ends of an edge are, all that any of those can be."""
        low, high = self.of(term)
        items = [self.of(each) for each in self._known if each.what == term.what and term.place.covers(each.place)]
        lows, highs = ([each[end] for each in items if isfinite(each[end])] for end in (0, 1))
        return low if isfinite(low) else min(lows, default=low), high if isfinite(high) else max(highs, default=high)

    def _of_operation(self, term: Operation) -> Range:
        lefts, rights = self.of(term.left), self.of(term.right)
        if term.sign == "mod" or (term.sign == "/" and rights[0] <= 0 <= rights[1]):
            return -inf, inf
        ends = [OPERATIONS[term.sign](float(left), float(right)) for left in lefts for right in rights]
        return (-inf, inf) if any(map(isnan, ends)) else (min(ends), max(ends))

    def _narrow(self, term: Term, low: float, high: float, is_strict: bool = False) -> None:
        if not isinstance(term, Quantity):
            return
        if term.what != "value" or term.place.kind.name == "int":
            low = (floor(low) + 1 if is_strict else ceil(low)) if isfinite(low) else low
            high = (ceil(high) - 1 if is_strict else floor(high)) if isfinite(high) else high
        was = self._known.get(term, (-inf, inf))
        self._known[term] = max(low, was[0]), min(high, was[1])
