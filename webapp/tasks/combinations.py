"""Every way to choose k of the numbers 1 to n."""

from webapp.tasks.vocabulary import Between, Equal, Integer, ListOf, Size, Task, Theme


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        found = []

        def extend(start: int, path: list[int]) -> None:
            needed = k - len(path)
            if needed == 0:
                found.append(path)
                return
            # Stop while there are still enough numbers left.
            for number in range(start, n - needed + 2):
                extend(number + 1, [*path, number])

        extend(1, [])
        return found


TASK = Task(
    key=77,
    title="Combinations",
    statement=(
        "Return every way to choose `k` of the numbers 1 to `n`, each once, as a list. The lists, and the numbers "
        "in each, may come in any order."
    ),
    theme=Theme.CHOOSING,
    difficulty="medium",
    place=30,
    function="combine",
    parameters={"n": Size(1, 20), "k": Integer(1, 20)},
    returns=ListOf(ListOf(Integer())),
    constraints=[Between("k", 1, "n")],
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER_WITHIN_TOO,
    examples=[[4, 2], [1, 1]],
    # From 12 on, a key made by joining numbers with no separator has [1, 2] and [12] look alike.
    traps=[[n, k] for n in range(8, 14) for k in range(1, n + 1) if n < 12 or not 3 < k < n - 1],
    # A search with no pruning is accepted, and visits nearly 2ⁿ nodes when k is large.
    hardest=[[15, 7], [16, 15], [20, 1], [20, 4]],
)
