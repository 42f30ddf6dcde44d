"""Whether sticks can be laid as the four sides of a square."""

from collections.abc import Iterator
from random import Random

from webapp.tasks.traps import packings
from webapp.tasks.vocabulary import Arguments, Boolean, Integer, ListOf, Task, Theme


def traps(random: Random) -> Iterator[Arguments]:
    counts = {(5, 4): 10, (6, 4): 15, (7, 4): 20, (8, 4): 25, (9, 4): 25, (10, 4): 8}
    for sticks, sides in packings.deals(counts, random):
        # Sticks for fewer sides get whole sides to go with them.
        yield [sticks + [sum(sticks) // sides] * (4 - sides)]


def hardest(random: Random) -> Iterator[Arguments]:
    yield from ([[10**8] * 12], [[10**8] * 14 + [1]])
    yield [[5, 5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 3]]
    for side in (50, 10**8):
        sticks = packings.even(15, 4, side, random)
        yield from ([each] for each in (sticks, packings.nudged(sorted(sticks, reverse=True), random)))


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        length, spare = divmod(sum(matchsticks), 4)
        sides = [0] * 4
        # The longest stick is the hardest to place, so a dead end shows soonest.
        matchsticks.sort(reverse=True)

        def lay(i: int) -> bool:
            if i == len(matchsticks):
                return True
            for side in range(4):
                # A side as long as an earlier one would fail in the same way.
                if sides[side] + matchsticks[i] <= length and sides[side] not in sides[:side]:
                    sides[side] += matchsticks[i]
                    if lay(i + 1):
                        return True
                    sides[side] -= matchsticks[i]
            return False

        return spare == 0 and lay(0)


TASK = Task(
    key=473,
    title="Matchsticks to Square",
    statement=(
        "Each number in `matchsticks` is the length of a stick. Return whether they can be laid end to end as the "
        "four equal sides of a square. Every stick must be used, once, and none may be broken."
    ),
    theme=Theme.SHARING,
    difficulty="medium",
    place=20,
    function="makesquare",
    parameters={"matchsticks": ListOf(Integer(1, 10**8), 1, 15)},
    returns=Boolean(),
    solution=Solution,
    examples=[[[1, 1, 2, 2, 2]], [[3, 3, 3, 3, 4]]],
    traps=traps,
    hardest=hardest,
)
