"""Every way to make n from k different digits."""

from webapp.tasks.vocabulary import Equal, Integer, ListOf, Size, Task, Theme


class Solution:
    def combinationSum3(self, k: int, n: int) -> list[list[int]]:
        found = []

        def extend(start: int, path: list[int], left: int) -> None:
            if len(path) == k:
                if left == 0:
                    found.append(path)
                return
            # Only larger numbers may join, so each set is made in one order.
            for number in range(start, min(9, left) + 1):
                extend(number + 1, [*path, number], left - number)

        extend(1, [], n)
        return found


TASK = Task(
    key=216,
    title="Combination Sum III",
    statement=(
        "Return every set of `k` different numbers from 1 to 9 that add up to `n`. Give each set once, as a list. "
        "The sets, and the numbers in each, may come in any order."
    ),
    theme=Theme.CHOOSING,
    difficulty="medium",
    place=40,
    function="combinationSum3",
    parameters={"k": Size(2, 9), "n": Integer(1, 60)},
    returns=ListOf(ListOf(Integer())),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER_WITHIN_TOO,
    examples=[[3, 7], [3, 9], [4, 1]],
    traps=[[k, n] for k in range(2, 9) for n in range(1, 61)],
    hardest=[[9, n] for n in range(1, 61)],
)
