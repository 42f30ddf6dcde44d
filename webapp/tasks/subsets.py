"""Every subset of a list of different numbers."""

from webapp.tasks.traps.items import TRAPS
from webapp.tasks.vocabulary import Equal, Integer, ListOf, Task, Theme


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found = []

        def extend(start: int, path: list[int]) -> None:
            found.append(path)
            # Only later numbers may join, so each subset is made in one order.
            for i in range(start, len(nums)):
                extend(i + 1, [*path, nums[i]])

        extend(0, [])
        return found


TASK = Task(
    key=78,
    title="Subsets",
    statement=(
        "Return every subset of `nums`, each once, the empty one included. The subsets, and the numbers in each, "
        "may come in any order."
    ),
    theme=Theme.CHOOSING,
    difficulty="medium",
    place=10,
    function="subsets",
    parameters={"nums": ListOf(Integer(-10, 10), 1, 10, is_distinct=True)},
    returns=ListOf(ListOf(Integer())),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER_WITHIN_TOO,
    examples=[[[1, 2, 3]], [[0]]],
    traps=TRAPS,
)
