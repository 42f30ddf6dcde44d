"""Every different order of a list that may have repeats."""

from webapp.tasks.traps.items import TRAPS
from webapp.tasks.vocabulary import Equal, Integer, ListOf, Task, Theme


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        found = []

        def extend(path: list[int], unused: list[int]) -> None:
            if not unused:
                found.append(path)
            for i, number in enumerate(unused):
                # An equal number in the same place would make the same orders again.
                if i == 0 or number != unused[i - 1]:
                    extend([*path, number], unused[:i] + unused[i + 1 :])

        extend([], sorted(nums))
        return found


TASK = Task(
    key=47,
    title="Permutations II",
    statement=(
        "`nums` may hold a number more than once. Return every different order of its numbers, each once, as a "
        "list. The lists may come in any order."
    ),
    theme=Theme.ORDERS,
    difficulty="medium",
    place=20,
    function="permuteUnique",
    parameters={"nums": ListOf(Integer(-10, 10), 1, 8)},
    returns=ListOf(ListOf(Integer())),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[[[1, 1, 2]], [[1, 2, 3]]],
    traps=TRAPS,
    # Accepted solutions look for each permutation in a list of the results, so those must stay in the hundreds.
    is_quick=lambda nums: len(set(nums)) < 6,
    hardest=[
        [[4, -7, 9, 0, -2, 6]],
        [[-1, 10, 0, -1, 1, 0, 1]],
        [[3, -10, 0, 3, 3, -10, 0, 3]],
        [[2, 1, 2, 2, 1, 2, 1, 2]],
        [[5] * 8],
    ],
)
