"""The traced search with a `used` flag for each item. A move is the index of the item added."""

from collections.abc import Hashable, Sequence

from webapp.solvers.driver import SOLUTION, UNDO, Kind, Rule, Search

ADD = Rule(Kind.CHOOSE, "add")
ALREADY_USED = Rule(Kind.REJECT, "used")
TWIN_FREE = Rule(Kind.REJECT, "twin")


def search(items: Sequence[Hashable], unique: bool, k: int | None = None) -> Search:
    """Adds k items, or all of them. With `unique`, equal items must already stand together."""
    used, full_length = [False] * len(items), len(items) if k is None else k

    def extend(length: int) -> Search:
        if length == full_length:
            yield SOLUTION, None
            return
        for index, item in enumerate(items):
            if used[index]:
                yield ALREADY_USED, index
            elif unique and index and item == items[index - 1] and not used[index - 1]:
                yield TWIN_FREE, index
            else:
                used[index] = True
                yield ADD, index
                yield extend(length + 1)
                used[index] = False
                yield UNDO, index

    return extend(0)
