"""The traced search. A move is the number picked or, among items, its position from 1."""

from collections.abc import Collection

from webapp.solvers.driver import SOLUTION, UNDO, Kind, Rule, Search

PICK = Rule(Kind.CHOOSE, "pick")
TOO_FEW_LEFT = Rule(Kind.REJECT, "enough_left", is_optimisation=True)
TWIN_TRIED = Rule(Kind.REJECT, "twin")


def search(n: int, k: int, off: Collection[str], twins: Collection[int] = ()) -> Search:
    """`twins` are the positions whose item equals the one before it, and is to count as the same."""
    enough_left = "enough_left" not in off

    def pick(first: int, needed: int) -> Search:
        if not needed:
            yield SOLUTION, None
            return
        for number in range(first, n + 1):
            if enough_left and n - number < needed - 1:
                yield TOO_FEW_LEFT, number
                return
            if number > first and number in twins:
                yield TWIN_TRIED, number
                continue
            yield PICK, number
            yield pick(number + 1, needed - 1)
            yield UNDO, number

    return pick(1, k)
