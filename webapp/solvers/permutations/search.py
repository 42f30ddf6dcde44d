"""The traced search. A move is the position whose item is swapped into the next place."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

from webapp.solvers.driver import SOLUTION, UNDO, Kind, Rule, Search

Item = TypeVar("Item", bound=Hashable)

SWAP = Rule(Kind.CHOOSE, "swap")
ALREADY_TRIED = Rule(Kind.REJECT, "tried")


def search(items: Sequence[Item], unique: bool, k: int | None = None) -> Search:
    """Fills k places, or all of them."""
    row, length = list(items), len(items) if k is None else k

    def fill(place: int) -> Search:
        if place == length:
            yield SOLUTION, None
            return
        tried = set()
        for other in range(place, len(row)):
            if unique and row[other] in tried:
                yield ALREADY_TRIED, other
                continue
            tried.add(row[other])
            row[place], row[other] = row[other], row[place]
            yield SWAP, other
            yield fill(place + 1)
            row[place], row[other] = row[other], row[place]
            yield UNDO, other

    return fill(0)


def arranged(items: Sequence[Item], moves: Sequence[int]) -> list[Item]:
    row = list(items)
    for place, other in enumerate(moves):
        row[place], row[other] = row[other], row[place]
    return row
