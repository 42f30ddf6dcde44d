"""The traced search. A move is the index of the number added, among the numbers in order."""

from collections.abc import Collection, Sequence

from webapp.solvers.driver import SOLUTION, UNDO, Kind, Rule, Search

ADD = Rule(Kind.CHOOSE, "add")
TOO_BIG = Rule(Kind.REJECT, "too_big", is_optimisation=True)
OVERSHOT = Rule(Kind.REJECT, "overshot")
TWIN_TRIED = Rule(Kind.REJECT, "twin")


def search(numbers: Sequence[int], target: int, reuse: bool, off: Collection[str]) -> Search:
    """`numbers` are as `stock.in_order` gives them."""
    too_big = "too_big" not in off

    def extend(start: int, left: int) -> Search:
        if left <= 0:
            rule = OVERSHOT if left else SOLUTION
            yield rule, None
            return
        for index in range(start, len(numbers)):
            if index > start and numbers[index] == numbers[index - 1]:
                yield TWIN_TRIED, index
                continue
            if too_big and numbers[index] > left:
                yield TOO_BIG, index
                return
            yield ADD, index
            yield extend(index if reuse else index + 1, left - numbers[index])
            yield UNDO, index

    return extend(0, target)
