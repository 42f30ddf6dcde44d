"""Every order of a list of different numbers."""

from webapp.tasks.traps.items import TRAPS
from webapp.tasks.vocabulary import Equal, Integer, ListOf, Task, Theme


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found = []

        def extend(path: list[int], unused: list[int]) -> None:
            if not unused:
                found.append(path)
            for i, number in enumerate(unused):
                extend([*path, number], unused[:i] + unused[i + 1 :])

        extend([], nums)
        return found


TASK = Task(
    key=46,
    title="Permutations",
    statement="Return every order of the numbers in `nums`, each once, as a list. The lists may come in any order.",
    theme=Theme.ORDERS,
    difficulty="medium",
    place=10,
    function="permute",
    parameters={"nums": ListOf(Integer(-10, 10), 1, 6, is_distinct=True)},
    returns=ListOf(ListOf(Integer())),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[[[1, 2, 3]], [[0, 1]], [[1]]],
    traps=TRAPS,
)
