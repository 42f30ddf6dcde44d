"""Max-score by the textbook: recursion, memoised on the set of numbers used."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import gcd


def max_score(nums: Sequence[int]) -> int:
    gcds = [[gcd(a, b) for b in nums] for a in nums]

    @cache
    def best(used: int) -> int:
        operation = used.bit_count() // 2 + 1
        left = [i for i in range(len(nums)) if not used >> i & 1]
        return max((operation * gcds[i][j] + best(used | 1 << i | 1 << j) for i, j in combinations(left, 2)), default=0)

    return best(0)
