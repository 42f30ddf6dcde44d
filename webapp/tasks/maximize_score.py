"""Pair up the numbers for the greatest score, where the ith pair scores i times its gcd."""

from functools import cache
from itertools import combinations
from math import gcd

from webapp.solvers.budget import Budget
from webapp.solvers.max_score.answer import MOST_NUMBERS, best_pairs
from webapp.tasks.traps import pairings
from webapp.tasks.vocabulary import Integer, ListOf, Rule, Task, Theme
from webapp.text.base import require_at_most


def best_score(nums: list[int], budget: Budget) -> int:
    require_at_most(len(nums), MOST_NUMBERS, "numbers")
    return sum(turn * gcd(nums[i], nums[j]) for turn, (i, j) in enumerate(best_pairs(nums, budget), 1))


class Solution:
    def maxScore(self, nums: list[int]) -> int:
        # The best that is still to come depends only on which numbers are left.
        @cache
        def best(left: tuple[int, ...]) -> int:
            turn = (len(nums) - len(left)) // 2 + 1
            score = 0
            for i, j in combinations(range(len(left)), 2):
                rest = left[:i] + left[i + 1 : j] + left[j + 1 :]
                score = max(score, turn * gcd(left[i], left[j]) + best(rest))
            return score

        return best(tuple(nums))


TASK = Task(
    key=1799,
    title="Maximize Score After N Operations",
    statement=(
        "Take two numbers out of `nums` on each turn, until none is left. A turn scores its own number, counting "
        "from 1, times the greatest common divisor of the two.\n\n"
        "Return the greatest total score."
    ),
    theme=Theme.SHARING,
    difficulty="hard",
    place=70,
    function="maxScore",
    has_namesakes=True,
    parameters={"nums": ListOf(Integer(1, 10**6), 2, 14)},
    returns=Integer(),
    constraints=[Rule("nums has an even count of numbers", lambda nums: len(nums) % 2 == 0)],
    solution=Solution,
    reference=best_score,
    examples=[[[1, 2]], [[3, 4, 6, 8]], [[1, 2, 3, 4, 5, 6]]],
    traps=pairings.traps,
    is_quick=lambda nums: len(nums) <= 6,
    hardest=pairings.hardest,
    # Accepted solutions work out a gcd by hand for each of 2¹⁴ masks and each pair.
    most_steps=32_000_000,
)
