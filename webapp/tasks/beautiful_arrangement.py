"""How many orders of 1 to n have each number divide its place, or the other way round."""

from functools import cache

from webapp.tasks.vocabulary import Integer, Size, Task, Theme


class Solution:
    def countArrangement(self, n: int) -> int:
        # The last places suit the fewest numbers, so filling them first shows a dead end soonest.
        @cache
        def count(unused: frozenset[int]) -> int:
            place = len(unused)
            if place == 0:
                return 1
            ways = 0
            for number in unused:
                if number % place == 0 or place % number == 0:
                    ways += count(unused - {number})
            return ways

        return count(frozenset(range(1, n + 1)))


TASK = Task(
    key=526,
    title="Beautiful Arrangement",
    statement=(
        "Put the numbers 1 to `n` in the places 1 to `n`, one in each. Return in how many such orders every "
        "number either divides its place or is divisible by it."
    ),
    theme=Theme.ORDERS,
    difficulty="medium",
    place=40,
    function="countArrangement",
    parameters={"n": Size(1, 15)},
    returns=Integer(),
    solution=Solution,
    examples=[[2], [1], [4]],
    traps=[[n] for n in range(5, 14)],
    # Filling the places from the first, with no memo, is accepted.
    most_steps=48_000_000,
)
