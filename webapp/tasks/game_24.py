"""Whether arithmetic on four cards can make 24."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from random import Random

from webapp.tasks.vocabulary import Arguments, Boolean, Integer, ListOf, Task, Theme


def every_hand(random: Random) -> list[Arguments]:
    """Each in one order, since all 6,561 would take a right solution too long."""
    return [[random.sample(hand, 4)] for hand in combinations_with_replacement(range(1, 10), 4)]


class Solution:
    def judgePoint24(self, cards: list[int]) -> bool:
        @cache
        def makes_24(numbers: tuple[float, ...]) -> bool:
            if len(numbers) == 1:
                # Fractions are rounded, so 8 / (3 - 8 / 3) is only nearly 24.
                return abs(numbers[0] - 24) < 1e-6
            # Put some result of two numbers in place of them both.
            for i, j in combinations(range(len(numbers)), 2):
                a, b = numbers[i], numbers[j]
                rest = [number for at, number in enumerate(numbers) if at not in (i, j)]
                results = [a + b, a - b, b - a, a * b]
                if a and b:
                    results += [a / b, b / a]
                for result in results:
                    if makes_24((*rest, result)):
                        return True
            return False

        return makes_24(tuple(cards))


TASK = Task(
    key=679,
    title="24 Game",
    statement=(
        "Return whether the four numbers in `cards` can make 24, in any order, with `+`, `-`, `*`, `/` and "
        "parentheses. Each card is used exactly once.\n\n"
        "Division keeps its fraction. A minus needs a number on each side, and cards cannot be joined as digits."
    ),
    theme=Theme.ORDERS,
    difficulty="hard",
    place=90,
    function="judgePoint24",
    parameters={"cards": ListOf(Integer(1, 9), 4, 4)},
    returns=Boolean(),
    solution=Solution,
    examples=[[[4, 1, 8, 7]], [[1, 2, 1, 2]]],
    traps=every_hand,
    is_quick=lambda cards: False,
    hardest=[[[3, 8, 3, 8]], [[8, 8, 3, 3]], [[1, 3, 4, 6]], [[5, 1, 5, 5]], [[1, 9, 1, 2]]],
)
