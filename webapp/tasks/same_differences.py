"""Every number of n digits whose neighbouring digits differ by k."""

from webapp.tasks.vocabulary import Equal, Integer, ListOf, Size, Task, Theme


class Solution:
    def numsSameConsecDiff(self, n: int, k: int) -> list[int]:
        found = []

        def extend(number: int, length: int) -> None:
            if length == n:
                found.append(number)
                return
            last = number % 10
            # A set, since up and down are the same when k is 0.
            for digit in sorted({last - k, last + k}):
                if 0 <= digit <= 9:
                    extend(number * 10 + digit, length + 1)

        for first in range(1, 10):
            extend(first, 1)
        return found


TASK = Task(
    key=967,
    title="Numbers With Same Consecutive Differences",
    statement=(
        "Return every number of `n` digits in which each two neighbouring digits differ by exactly `k`. No number "
        "starts with 0. Give each once, in any order."
    ),
    theme=Theme.STRINGS,
    difficulty="medium",
    place=20,
    function="numsSameConsecDiff",
    parameters={"n": Size(2, 9), "k": Integer(0, 9)},
    returns=ListOf(Integer()),
    stub_types={"java": {"return": "int[]"}},
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[[3, 7], [2, 1]],
    traps=[[n, k] for n in range(2, 9) for k in range(10)],
    hardest=[[9, k] for k in range(10)],
)
