"""The sum, over every subset, of its numbers joined by XOR."""

from webapp.tasks.vocabulary import Integer, ListOf, Task, Theme


class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        def totals(i: int, so_far: int) -> int:
            if i == len(nums):
                return so_far
            # Every subset either has this number or lacks it.
            return totals(i + 1, so_far ^ nums[i]) + totals(i + 1, so_far)

        return totals(0, 0)


TASK = Task(
    key=1863,
    title="Sum of All Subset XOR Totals",
    statement=(
        "The XOR total of a list is all its numbers joined by bitwise XOR, or 0 if it is empty. Return the sum of "
        "the XOR totals of every subset of `nums`.\n\n"
        "Subsets that take different places of `nums` each count, even if they hold the same numbers."
    ),
    theme=Theme.FIRST_STEPS,
    difficulty="easy",
    place=50,
    function="subsetXORSum",
    parameters={"nums": ListOf(Integer(1, 20), 1, 12)},
    returns=Integer(),
    solution=Solution,
    examples=[[[1, 3]], [[5, 1, 6]], [[3, 4, 5, 6, 7, 8]]],
    traps=[[[number, other]] for number in range(1, 21) for other in (number, 16)],
)
