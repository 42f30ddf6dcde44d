"""Every different way to make a target, using each listed number at most once."""

from webapp.tasks.vocabulary import Equal, Integer, ListOf, Task, Theme


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found = []

        def extend(start: int, path: list[int], left: int) -> None:
            if left == 0:
                found.append(path)
            for i in range(start, len(candidates)):
                if candidates[i] > left:
                    break  # The rest are larger still.
                # An equal number in the same place would find the same sums again.
                if i == start or candidates[i] != candidates[i - 1]:
                    extend(i + 1, [*path, candidates[i]], left - candidates[i])

        extend(0, [], target)
        return found


TASK = Task(
    key=40,
    title="Combination Sum II",
    statement=(
        "Return every combination of numbers from `candidates` that adds up to `target`. A number may be used at "
        "most as often as it is listed.\n\n"
        "Two combinations are the same if they hold the same numbers equally often, and each is wanted once. The "
        "combinations, and the numbers in each, may come in any order."
    ),
    theme=Theme.CHOOSING,
    difficulty="medium",
    place=60,
    function="combinationSum2",
    parameters={"candidates": ListOf(Integer(1, 50), 1, 100), "target": Integer(1, 30)},
    returns=ListOf(ListOf(Integer())),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER_WITHIN_TOO,
    examples=[[[10, 1, 2, 7, 6, 1, 5], 8], [[2, 5, 2, 1, 2], 5]],
    traps=[
        # Each target on its own, and the ends of the ranges, where a table of a fixed size runs out.
        *([[target], target] for target in range(1, 31)),
        *([[50, 1], 1], [[50, 1], 30], [[50], 30]),
        # In a key made by joining numbers with no separator, [1, 2] and [12] look alike.
        *([[1, 12, 2, 1, 2], 15], [[11, 1, 1, 11], 13], [[10, 2, 9, 1, 10], 21]),
    ],
    # LeetCode has tests like the first two, which end a search that does not skip equal numbers.
    hardest=lambda random: [
        [[1] * 100, 30],
        [[1, 2] * 25, 30],
        [random.choices(range(1, 51), k=100), 30],
        [random.sample(range(1, 31), 30), 30],
    ],
)
