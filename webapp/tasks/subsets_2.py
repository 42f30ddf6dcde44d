"""Every different subset of a list that may have repeats."""

from webapp.tasks.traps.items import TRAPS
from webapp.tasks.vocabulary import Equal, Integer, ListOf, Task, Theme


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        found = []

        def extend(start: int, path: list[int]) -> None:
            found.append(path)
            for i in range(start, len(nums)):
                # An equal number in the same place would make the same subsets again.
                if i == start or nums[i] != nums[i - 1]:
                    extend(i + 1, [*path, nums[i]])

        extend(0, [])
        return found


TASK = Task(
    key=90,
    title="Subsets II",
    statement=(
        "`nums` may hold a number more than once. Return every different subset of it, the empty one included.\n\n"
        "Two subsets are the same if they hold the same numbers equally often. The subsets, and the numbers in "
        "each, may come in any order."
    ),
    theme=Theme.CHOOSING,
    difficulty="medium",
    place=20,
    function="subsetsWithDup",
    parameters={"nums": ListOf(Integer(-10, 10), 1, 10)},
    returns=ListOf(ListOf(Integer())),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER_WITHIN_TOO,
    examples=[[[1, 2, 2]], [[0]]],
    traps=TRAPS,
)
