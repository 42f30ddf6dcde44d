"""The numbers that a sum may draw on."""

from collections import Counter
from collections.abc import Sequence


def in_order(candidates: Sequence[int], reuse: bool) -> list[int]:
    """As the search tries them. A number that can be reused gains nothing from being listed twice."""
    return sorted(set(candidates) if reuse else candidates)


def stock_of(candidates: Sequence[int], target: int, reuse: bool) -> dict[int, int]:
    """The most copies of each number that a combination may hold, smallest number first.

    >>> stock_of([3, 2, 2], 9, reuse=True), stock_of([3, 2, 2], 9, reuse=False)
    ({2: 4, 3: 3}, {2: 2, 3: 1})
    """
    listed = Counter(sorted(candidates))
    return {number: target // number if reuse else min(times, target // number) for number, times in listed.items()}
