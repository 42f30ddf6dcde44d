"""Every way to make a target from numbers that may each be used again."""

from webapp.solvers.combination_sum.answer import Sums
from webapp.tasks.vocabulary import Equal, Integer, ListOf, Rule, Task, Theme


def ways(candidates: list[int], target: int) -> int:
    return Sums(candidates, target, reuse=True).count


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found = []

        def extend(start: int, path: list[int], left: int) -> None:
            if left == 0:
                found.append(path)
            for i in range(start, len(candidates)):
                if candidates[i] > left:
                    break  # The rest are larger still.
                # From i again, since a number may be used any number of times.
                extend(i, [*path, candidates[i]], left - candidates[i])

        extend(0, [], target)
        return found


TASK = Task(
    key=39,
    title="Combination Sum",
    statement=(
        "Return every combination of numbers from `candidates` that adds up to `target`. A number may be used any "
        "number of times.\n\n"
        "Two combinations are the same if they hold the same numbers equally often, and each is wanted once. The "
        "combinations, and the numbers in each, may come in any order."
    ),
    theme=Theme.CHOOSING,
    difficulty="medium",
    place=50,
    function="combinationSum",
    parameters={"candidates": ListOf(Integer(2, 40), 1, 30, is_distinct=True), "target": Integer(1, 40)},
    returns=ListOf(ListOf(Integer())),
    constraints=[Rule("there are fewer than 150 combinations", lambda *given: ways(*given) < 150)],
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER_WITHIN_TOO,
    examples=[[[2, 3, 6, 7], 7], [[2, 3, 5], 8], [[2], 1]],
    traps=[
        # Each target on its own, and the ends of the ranges, where a table of a fixed size runs out.
        *([[target], target] for target in range(2, 41)),
        *([[40, 2], target] for target in (1, 2, 40)),
        # In a key made by joining numbers with no separator, [2, 3] and [23] look alike.
        *([[2, 23, 3], 28], [[22, 2], 26], [[12, 2, 10, 21], 24]),
    ],
    # Some right solutions try every order, and drop the repeats afterwards.
    is_quick=lambda candidates, target: target <= 8 * min(candidates),
    hardest=lambda random: [
        [random.sample(range(11, 41), 30), 40],
        [random.sample(range(2, 41), 30), 18],
        [[7, 3, 2], 32],
        [[8, 5, 13, 7, 4, 11], 40],
    ],
)
