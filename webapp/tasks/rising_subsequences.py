"""Every different subsequence of two or more numbers that never falls."""

from collections.abc import Iterator
from itertools import product
from random import Random

from webapp.tasks.vocabulary import Arguments, Equal, Integer, ListOf, Task, Theme


def traps(random: Random) -> Iterator[Arguments]:
    # Equal numbers that are not side by side, since sorting is not allowed.
    yield from ([list(nums)] for nums in product((0, 1), repeat=5))
    yield from ([random.choices(range(-1, 3), k=random.randint(4, 8))] for _ in range(60))
    # The ends of the range, and lists that read alike when joined with no separator.
    yield from (
        [nums] for nums in ([-100, -100, 100, 100], [100, -100, 0], [1, 1, 11, 11], [1, 2, 3, 12, 23], [-2, -1, -1, 5])
    )


class Solution:
    def findSubsequences(self, nums: list[int]) -> list[list[int]]:
        found = []

        def extend(start: int, path: list[int]) -> None:
            if len(path) >= 2:
                found.append(path)
            # An equal number in the same place would make the same subsequences again.
            tried = set()
            for i in range(start, len(nums)):
                if nums[i] not in tried and (not path or path[-1] <= nums[i]):
                    tried.add(nums[i])
                    extend(i + 1, [*path, nums[i]])

        extend(0, [])
        return found


TASK = Task(
    key=491,
    title="Non-decreasing Subsequences",
    statement=(
        "A subsequence keeps some of the numbers of `nums`, in the order that they have there. Return every "
        "subsequence of at least two numbers in which no number is smaller than the one before it.\n\n"
        "Give equal subsequences only once. They may come in any order."
    ),
    theme=Theme.CHOOSING,
    difficulty="medium",
    place=80,
    function="findSubsequences",
    has_common_name=True,
    parameters={"nums": ListOf(Integer(-100, 100), 1, 15)},
    returns=ListOf(ListOf(Integer())),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[[[4, 6, 7, 7]], [[4, 4, 3, 2, 1]]],
    traps=traps,
    # Accepted solutions look for each subsequence in a list of the results, so those must stay few.
    hardest=lambda random: [[[*range(1, 11), *[1] * 5]], [[7] * 15], [random.sample(range(-100, 101), 15)]],
)
