"""How many ways of giving each number a sign make a target."""

from collections.abc import Iterator
from functools import cache
from random import Random

from webapp.tasks.vocabulary import Arguments, Between, Integer, ListOf, Measure, Task, Theme


def traps(random: Random) -> Iterator[Arguments]:
    for _ in range(60):
        nums = random.choices(range(random.choice((2, 4, 12, 120))), k=random.randint(1, 8))
        made = sum(number * random.choice((1, -1)) for number in nums)
        # A table by sums goes wrong on the other parity, and at or past either end.
        yield from ([nums, target] for target in (made, made + 1, random.choice((1, -1)) * sum(nums), -sum(nums) - 2))
    yield from ([[number], target] for number in (0, 1, 1000) for target in (-1000, 1000))


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        # Many choices of signs reach the same total, and what can follow is the same for them all.
        @cache
        def ways(i: int, total: int) -> int:
            if i == len(nums):
                return 1 if total == target else 0
            return ways(i + 1, total + nums[i]) + ways(i + 1, total - nums[i])

        return ways(0, 0)


TASK = Task(
    key=494,
    title="Target Sum",
    statement=(
        "Put `+` or `-` before each number of `nums`, and add them all up. Return how many ways of choosing the "
        "signs give `target`.\n\n"
        "`+0` and `-0` are different choices."
    ),
    theme=Theme.FIRST_STEPS,
    difficulty="medium",
    place=70,
    function="findTargetSumWays",
    parameters={"nums": ListOf(Integer(0, 1000), 1, 20), "target": Integer(-1000, 1000)},
    returns=Integer(),
    constraints=[Between(Measure("sum", "nums"), 0, 1000)],
    solution=Solution,
    examples=[[[1, 1, 1, 1, 1], 3], [[1], 1]],
    traps=traps,
    # Trying all 2ⁿ choices is accepted, so few are this long.
    hardest=[[[0] * 17 + [1], 1], [list(range(31, 70, 2)), -40]],
)
