"""Whether numbers can be shared into k groups with the same sum."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from webapp.tasks.traps import packings
from webapp.tasks.vocabulary import Arguments, Between, Boolean, Integer, ListOf, Measure, Rule, Task, Theme


def traps(random: Random) -> Iterator[Arguments]:
    counts = {(4, 2): 8, (6, 2): 15, (5, 3): 10, (6, 3): 15, (7, 3): 20, (8, 3): 20, (9, 3): 12, (8, 4): 12, (7, 5): 4}
    return map(list, packings.deals(counts, random))


def hardest(random: Random) -> Iterator[Arguments]:
    yield from ([[10**4] * 4, 4], [list(range(1, 17)), 8], [[4, 3, 2, 1] * 4, 1], [[4, 3, 2, 1] * 4, 16])
    for k, total in ((2, 10**4), (4, 100), (5, 10**4)):
        nums = packings.even(16, k, total, random)
        yield from ([each, k] for each in (nums, packings.nudged(sorted(nums, reverse=True), random)))


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        share, spare = divmod(sum(nums), k)
        sums = [0] * k
        # The largest number is the hardest to place, so a dead end shows soonest.
        nums.sort(reverse=True)

        def place(i: int) -> bool:
            if i == len(nums):
                return True
            for group in range(k):
                # A group with the same sum as an earlier one would fail in the same way.
                if sums[group] + nums[i] <= share and sums[group] not in sums[:group]:
                    sums[group] += nums[i]
                    if place(i + 1):
                        return True
                    sums[group] -= nums[i]
            return False

        return spare == 0 and place(0)


TASK = Task(
    key=698,
    title="Partition to K Equal Sum Subsets",
    statement=(
        "Return whether the numbers of `nums` can be shared into `k` groups that all have the same sum. Every "
        "number goes into exactly one group."
    ),
    theme=Theme.SHARING,
    difficulty="medium",
    place=30,
    function="canPartitionKSubsets",
    parameters={"nums": ListOf(Integer(1, 10**4), 1, 16), "k": Integer(1, 16)},
    returns=Boolean(),
    constraints=[
        Between("k", 1, Measure("length", "nums")),
        Rule("no number comes more than 4 times in nums", lambda nums, k: max(Counter(nums).values()) <= 4),
    ],
    solution=Solution,
    examples=[[[4, 3, 2, 3, 5, 2, 1], 4], [[1, 2, 3, 4], 3]],
    traps=traps,
    hardest=hardest,
    most_steps=24_000_000,
)
