"""The traced search. A move is whether the next item is taken."""

from collections.abc import Hashable, Sequence

from webapp.solvers.driver import SOLUTION, UNDO, Kind, Rule, Search

TAKE = Rule(Kind.CHOOSE, "take")
SKIP = Rule(Kind.CHOOSE, "skip")
UNSKIP = Rule(Kind.UNDO, "unskip")
TWIN_SKIPPED = Rule(Kind.REJECT, "copy")


def search(items: Sequence[Hashable], unique: bool) -> Search:
    """With `unique`, equal items must already stand together."""

    def decide(index: int, took_previous: bool) -> Search:
        if index == len(items):
            yield SOLUTION, None
            return
        if unique and not took_previous and items[index] == items[index - 1]:
            yield TWIN_SKIPPED, True
        else:
            yield TAKE, True
            yield decide(index + 1, True)
            yield UNDO, True
        yield SKIP, False
        yield decide(index + 1, False)
        yield UNSKIP, False

    return decide(0, True)
