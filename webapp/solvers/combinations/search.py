"""The traced search. A move is the number picked."""

from collections.abc import Collection

from webapp.solvers.driver import SOLUTION, UNDO, Kind, Rule, Search

PICK = Rule(Kind.CHOOSE, "pick")
TOO_FEW_LEFT = Rule(Kind.REJECT, "enough_left", is_optimisation=True)


def search(n: int, k: int, off: Collection[str]) -> Search:
    enough_left = "enough_left" not in off

    def pick(first: int, needed: int) -> Search:
        if not needed:
            yield SOLUTION, None
            return
        for number in range(first, n + 1):
            if enough_left and n - number < needed - 1:
                yield TOO_FEW_LEFT, number
                return
            yield PICK, number
            yield pick(number + 1, needed - 1)
            yield UNDO, number

    return pick(1, k)
