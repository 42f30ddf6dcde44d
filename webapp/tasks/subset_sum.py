"""Whether some of the numbers add up to a target."""

from collections.abc import Iterator
from random import Random

from webapp.tasks.vocabulary import Arguments, Boolean, Integer, ListOf, Task, Theme


def traps(random: Random) -> Iterator[Arguments]:
    for _ in range(80):
        arr = random.choices(range(1, random.choice((8, 20, 201))), k=random.randint(2, 8))
        made = sum(random.sample(arr, random.randint(1, len(arr))))
        # The last could be made if a number might be used twice.
        yield from ([arr, target] for target in (made, made + 1, sum(arr), 2 * min(arr)))


class Solution:
    def isSubsetSum(self, arr: list[int], target: int) -> bool:
        def makes(i: int, left: int) -> bool:
            if left == 0:
                return True
            # The numbers are positive, so there is no way back from too much, and no way on with too little.
            if left < 0 or left > sum(arr[i:]):
                return False
            return makes(i + 1, left - arr[i]) or makes(i + 1, left)

        return makes(0, target)


TASK = Task(
    key="subset-sum",
    title="Subset Sum",
    statement=(
        "Return whether some of the numbers in `arr` add up to exactly `target`. Each may be used at most as "
        "often as it is listed."
    ),
    theme=Theme.FIRST_STEPS,
    difficulty="medium",
    place=60,
    function="isSubsetSum",
    has_namesakes=True,
    has_common_name=True,
    synonyms={
        "isSubsetSum": ["subsetSum", "hasSubsetSum"],
        "arr": ["nums", "numbers", "set"],
        "target": ["sum", "total", "k"],
    },
    parameters={"arr": ListOf(Integer(1, 200), 1, 16), "target": Integer(1, 4000)},
    returns=Boolean(),
    solution=Solution,
    examples=[[[3, 34, 4, 12, 5, 2], 9], [[3, 34, 4, 12, 5, 2], 30], [[5, 4, 3], 7]],
    traps=traps,
    hardest=[[[200] * 16, 3200], [[200] * 16, 4000], [list(range(2, 34, 2)), 201], [[*range(100, 130, 2), 1], 1711]],
)
