"""How many subsets reach the greatest bitwise OR."""

from webapp.tasks.vocabulary import Integer, ListOf, Task, Theme


class Solution:
    def countMaxOrSubsets(self, nums: list[int]) -> int:
        # OR never clears a bit, so nothing beats taking every number.
        greatest = 0
        for number in nums:
            greatest |= number

        def count(i: int, so_far: int) -> int:
            if so_far == greatest:
                return 1 << (len(nums) - i)  # Each of the rest may be taken or left.
            if i == len(nums):
                return 0
            return count(i + 1, so_far | nums[i]) + count(i + 1, so_far)

        return count(0, 0)


TASK = Task(
    key=2044,
    title="Count Number of Maximum Bitwise-OR Subsets",
    statement=(
        "Join the numbers of a subset of `nums` by bitwise OR. Return how many subsets, the empty one aside, give "
        "the greatest value that any does.\n\n"
        "Subsets that take different places of `nums` each count, even if they hold the same numbers."
    ),
    theme=Theme.CHOOSING,
    difficulty="medium",
    place=70,
    function="countMaxOrSubsets",
    parameters={"nums": ListOf(Integer(1, 10**5), 1, 16)},
    returns=Integer(),
    solution=Solution,
    examples=[[[3, 1]], [[2, 2, 2]], [[3, 2, 1, 5]]],
    # An OR may be larger than any number that is allowed.
    traps=[[[65_536, 65_535]], [[100_000, 31_071, 1]], [[65_536, 1, 1]], [[1, 2, 4, 8, 3, 12]]],
    hardest=lambda random: [[[2**bit for bit in range(16)]], [[10**5] * 16], [random.sample(range(1, 10**5), 16)]],
)
