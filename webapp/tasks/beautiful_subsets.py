"""How many subsets have no two numbers that differ by k."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from webapp.tasks.vocabulary import Arguments, Integer, ListOf, Task, Theme
from webapp.text.base import TextError


def traps(random: Random) -> Iterator[Arguments]:
    # Runs of numbers k apart, out of order, with repeats and gaps.
    for _ in range(150):
        k = random.choice((1, 1, 2, 3, 7, 240))
        yield [[random.choice((1, 1, 2)) + k * random.randrange(5) for _ in range(random.randint(2, 8))], k]
    yield from ([[1, 1000], 999], [[1000, 1], 999], [[1000, 1000, 1], 1000])


def beautiful(nums: list[int], k: int) -> int:
    """Only neighbours in a run of values k apart clash, so each run is counted on its own."""
    if k == 0 or len(nums) > 50:
        raise TextError("This input is too far outside the task's limits to have an answer here.")
    counts, total = Counter(nums), 1
    for value in {value for value in counts if value - k not in counts}:
        without, within = 1, 0
        while value in counts:
            without, within, value = without + within, without * (2 ** counts[value] - 1), value + k
        total *= without + within
    return total - 1


class Solution:
    def beautifulSubsets(self, nums: list[int], k: int) -> int:
        # Counted, since leaving out one of two equal numbers must not forget the other.
        taken: Counter[int] = Counter()

        def count(i: int) -> int:
            if i == len(nums):
                return 1
            ways = count(i + 1)
            if not taken[nums[i] - k] and not taken[nums[i] + k]:
                taken[nums[i]] += 1
                ways += count(i + 1)
                taken[nums[i]] -= 1
            return ways

        return count(0) - 1  # Less the empty subset.


TASK = Task(
    key=2597,
    title="The Number of Beautiful Subsets",
    statement=(
        "Return how many subsets of `nums`, the empty one aside, hold no two numbers that differ by exactly `k`.\n\n"
        "Subsets that take different places of `nums` each count, even if they hold the same numbers."
    ),
    theme=Theme.CHOOSING,
    difficulty="medium",
    place=90,
    function="beautifulSubsets",
    parameters={"nums": ListOf(Integer(1, 1000), 1, 18), "k": Integer(1, 1000)},
    returns=Integer(),
    solution=Solution,
    reference=beautiful,
    examples=[[[2, 4, 6], 2], [[1], 1]],
    traps=traps,
    hardest=lambda random: [[random.sample(range(1, 19), 18), 3], [[5, 9] * 9, 4], [[1000] * 16, 1]],
    most_steps=32_000_000,
)
