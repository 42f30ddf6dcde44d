"""The exact search: fill one whole pile at a time ("bin completion"), and remember what failed.

The stock to spare bounds what each pile may waste, so the tighter the orders, the fewer fillings there are to try.
No one way of picking the next pile suits every input, so attempts of growing length take turns, sharing their failures.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from webapp.solvers.budget import Budget
from webapp.solvers.distribute.fillings import MOST_BITSET_STOCK, Fillings, Sizes, trimmed
from webapp.solvers.distribute.reasons import groups

FIRST_ATTEMPT_TICKS = 1_000
# Counts the sizes in remembered failures, and a fixed share for each failure: about 30 MB.
MOST_REMEMBERED = 2_000_000
FAILURE_OVERHEAD = 24


class _AttemptOverError(Exception):
    """The attempt has used up its ticks."""


class Completion:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._random = Random(0)
        self._attempt = 0
        self._ticks_left = 0
        self._failures: set[tuple[Sizes, Sizes]] = set()
        self._remembered = 0

    def split(self, piles: Sizes, orders: Sizes) -> list[Sizes] | None:
        """The orders that each pile takes, or None if no split fits."""
        while True:
            self._ticks_left = int(FIRST_ATTEMPT_TICKS * 1.1**self._attempt)
            with suppress(_AttemptOverError):
                return self._split(piles, orders)
            self._attempt += 1

    def _split(self, piles: Sizes, orders: Sizes) -> list[Sizes] | None:
        if not orders:
            return [()] * len(piles)
        self._count_tick()
        # No more piles can be used than there are orders.
        useful = tuple(pile for pile in trimmed(piles[: len(orders)], orders) if pile)
        if sum(useful) < sum(orders) or (useful, orders) in self._failures:
            return None
        if not any(group.is_short for group in groups(useful, orders)):
            for index, filling in self._candidates(useful, orders):
                rest = self._split(useful[:index] + useful[index + 1 :], _without(orders, filling))
                if rest is not None:
                    unused_piles: list[Sizes] = [()] * (len(piles) - len(useful))
                    return [*rest[:index], filling, *rest[index:], *unused_piles]
        self._remember(useful, orders)
        return None

    def _candidates(self, piles: Sizes, orders: Sizes) -> Iterator[tuple[int, Sizes]]:
        """Piles with a filling for each. If any split fits, one that includes one of these does."""
        # Either the largest order goes somewhere, or the smallest pile takes something.
        if self._attempt % 2 or piles[0] == piles[-1]:
            fixed, others = orders[:1], list(orders[1:])
            indices = [piles.index(pile) for pile in sorted(set(piles)) if pile >= orders[0]]
        else:
            fixed, others = (), list(orders)
            indices = [len(piles) - 1]
        if self._attempt >= 2:
            # Large orders still tend to come first, as small ones are easier to place later.
            others.sort(key=lambda order: -order * self._random.uniform(0.6, 1))

        spare = sum(piles) - sum(orders)
        fair_share = spare // len(piles)
        use_bitsets = sum(piles) <= MOST_BITSET_STOCK
        # Fillings that waste no more than this pile's share of the spare stock are tried first.
        for least, most in (0, fair_share), (fair_share + 1, spare):
            if least > most:
                continue
            for index in indices:
                fillings = Fillings(piles[index] - sum(fixed), others, use_bitsets, self._count_tick)
                yield from ((index, fixed + filling) for filling in fillings.wasting(least, most))

    def _count_tick(self) -> None:
        self._budget.check()
        self._ticks_left -= 1
        if self._ticks_left < 0:
            raise _AttemptOverError

    def _remember(self, piles: Sizes, orders: Sizes) -> None:
        if self._remembered > MOST_REMEMBERED:
            self._failures.clear()
            self._remembered = 0
        self._failures.add((piles, orders))
        self._remembered += 2 * len(piles) + len(orders) + FAILURE_OVERHEAD


def _without(orders: Sizes, taken: Sequence[int]) -> Sizes:
    left = list(orders)
    for order in taken:
        left.remove(order)
    return tuple(left)
