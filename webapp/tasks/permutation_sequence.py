"""The kth order of 1 to n, in dictionary order."""

from math import factorial

from webapp.tasks.vocabulary import Arguments, Integer, Rule, Size, String, Task, Theme


def edges(n: int) -> list[Arguments]:
    """On each side of where a digit changes, which is where counting from 1 goes wrong."""
    changes = [*map(factorial, range(n + 1)), 2 * factorial(n - 1), factorial(n) - factorial(n - 1)]
    return [[n, change + step] for change in changes for step in (0, 1)]


class Solution:
    def getPermutation(self, n: int, k: int) -> str:
        def spell(unused: list[int], skipped: int) -> str:
            if not unused:
                return ""
            # Each first digit starts equally many orders, so whole blocks can be skipped.
            i, rest = divmod(skipped, factorial(len(unused) - 1))
            return str(unused[i]) + spell(unused[:i] + unused[i + 1 :], rest)

        return spell(list(range(1, n + 1)), k - 1)


TASK = Task(
    key=60,
    title="Permutation Sequence",
    statement=(
        "Write every order of the digits 1 to `n` as a string, and sort the strings. Return the one at place `k`, "
        "counting from 1."
    ),
    theme=Theme.ORDERS,
    difficulty="hard",
    place=70,
    function="getPermutation",
    parameters={"n": Size(1, 9), "k": Integer(1, factorial(9))},
    returns=String(),
    constraints=[Rule("k is from 1 to n!", lambda n, k: k <= factorial(n))],
    solution=Solution,
    examples=[[3, 3], [4, 9], [3, 1]],
    traps=[*([5, k] for k in range(1, 121)), *edges(6), *edges(7)],
    hardest=[[8, 5040], [8, 31_492], [8, 40_320], [9, 1], [9, 40_321], [9, 278_621], [9, 362_880]],
    # Counting all the way to k is accepted.
    most_steps=24_000_000,
)
