"""How many different orders have every two neighbours add up to a square."""

from collections import Counter
from collections.abc import Iterator
from math import isqrt
from random import Random

from webapp.tasks.vocabulary import Arguments, Integer, ListOf, Task, Theme


def squareful(length: int, largest_root: int, random: Random) -> list[int]:
    """Numbers that have at least one such order."""
    nums = [random.randrange(largest_root**2)]
    while len(nums) < length:
        nums.append(random.randint(isqrt(nums[-1]) + 1, largest_root) ** 2 - nums[-1])
    return random.sample(nums, length)


def traps(random: Random) -> Iterator[Arguments]:
    for largest_root in (2, 3, 4, 5, 7, 31_622) * 15:
        nums = squareful(random.randint(2, 7), largest_root, random)
        # With a large sum, a rough square root takes one more than a square for a square.
        yield from ([each] for each in (nums, [nums[0] + 1, *nums[1:]]))
    yield from ([[10**9, 44_721**2 - 10**9 + off]] for off in (0, 1))


class Solution:
    def numSquarefulPerms(self, nums: list[int]) -> int:
        left = Counter(nums)

        def count(path: list[int]) -> int:
            if len(path) == len(nums):
                return 1
            ways = 0
            # Choosing a value, and not a place in nums, makes no order twice.
            for number in left:
                total = path[-1] + number if path else 0
                if left[number] > 0 and isqrt(total) ** 2 == total:
                    left[number] -= 1
                    ways += count([*path, number])
                    left[number] += 1
            return ways

        return count([])


TASK = Task(
    key=996,
    title="Number of Squareful Arrays",
    statement=(
        "Return how many different orders of `nums` have every two neighbours add up to a perfect square, such as "
        "0, 1, 4 or 9.\n\n"
        "Orders that only swap equal numbers are the same order. A single number has one order."
    ),
    theme=Theme.ORDERS,
    difficulty="hard",
    place=60,
    function="numSquarefulPerms",
    parameters={"nums": ListOf(Integer(0, 10**9), 1, 12)},
    returns=Integer(),
    solution=Solution,
    examples=[[[1, 17, 8]], [[2, 2, 2]]],
    traps=traps,
    is_quick=lambda nums: len(nums) <= 6,
    hardest=lambda random: [[[2] * 12], [[0, 1] * 6], [squareful(12, 6, random)], [squareful(12, 31_622, random)]],
)
