"""The best pairing, by dynamic programming over sets of numbers, one size of set at a time in NumPy.

A set is a bitmask of indices. Its best score ends with some pair, so, for a set of 2k numbers:

    best[set] = max(best[set - pair] + k * gcd(pair) for pair in combinations(set, 2))

That is O(2ⁿ n²) work on a table of 2ⁿ scores: 8 MB for 20 numbers.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from webapp.solvers.budget import Budget

Scores = NDArray[np.int64]

# Keeps the arrays of one batch in the processor's cache.
SETS_PER_BATCH = 4096

MOST_NUMBERS = 20


def best_pairs(nums: Sequence[int], budget: Budget) -> list[tuple[int, int]]:
    """The two indices of each operation in turn, for the highest score."""
    values = np.array(nums, np.int64)
    gcds = np.gcd.outer(values, values)
    set_sizes = np.bitwise_count(np.arange(1 << len(nums), dtype=np.uint32))
    best = np.zeros(1 << len(nums), np.int64)
    for operation in range(1, len(nums) // 2 + 1):
        sets = np.flatnonzero(set_sizes == 2 * operation)
        for first in range(0, len(sets), SETS_PER_BATCH):
            budget.check()
            batch = sets[first : first + SETS_PER_BATCH]
            best[batch] = _best_scores(batch, operation, gcds, best)
    return _read_pairs(best, gcds)


def _best_scores(sets: NDArray[np.intp], operation: int, gcds: Scores, best: Scores) -> Scores:
    """The best score of each set of 2 × operation numbers, given those of all smaller sets."""
    points = (operation * gcds).ravel()
    members = []
    rest = sets
    for _ in range(2 * operation):
        bit = rest & -rest
        members.append((bit, np.bitwise_count(bit - 1).astype(np.intp)))
        rest = rest ^ bit

    scores = np.zeros(len(sets), np.int64)
    for place, (bit, index) in enumerate(members, 1):
        without, row = sets ^ bit, index * len(gcds)
        for other_bit, other_index in members[place:]:
            np.maximum(scores, best.take(without ^ other_bit) + points.take(row + other_index), out=scores)
    return scores


def _read_pairs(best: Scores, gcds: Scores) -> list[tuple[int, int]]:
    """Undo the operations from the last, each time by a pair that accounts for the best score."""
    left = list(range(len(gcds)))
    pairs = []
    while left:
        used, operation = sum(1 << index for index in left), len(left) // 2
        pair = next(
            (i, j)
            for i, j in combinations(left, 2)
            if best[used ^ (1 << i) ^ (1 << j)] + operation * gcds[i, j] == best[used]
        )
        pairs.append(pair)
        left = [index for index in left if index not in pair]
    return pairs[::-1]
