"""The traced search. A move is the pile that fills the next order."""

import heapq
from collections.abc import Collection, Sequence

from webapp.solvers.driver import RETURN, SOLUTION, UNDO, Kind, Rule, Search

FILL = Rule(Kind.CHOOSE, "fill")
TOO_SMALL = Rule(Kind.REJECT, "small")
EQUAL_PILE = Rule(Kind.REJECT, "skip_equal", is_optimisation=True)
FAILED_BEFORE = Rule(Kind.RECALL, "memo", is_optimisation=True)

MEMO_ROOM = 1_000_000  # Pile sizes remembered in all, at 8 bytes each and more for each entry.


def order_sequence(orders: Sequence[int], off: Collection[str]) -> list[int]:
    """The orders' indices, in the sequence in which they are filled."""
    indices = range(len(orders))
    return list(indices) if "largest_first" in off else sorted(indices, key=lambda index: -orders[index])


def largest_piles(piles: Sequence[int], count: int) -> list[int]:
    """The indices of the `count` largest piles, in the order they stand. The `top_counts` switch keeps only these."""
    return sorted(heapq.nlargest(count, range(len(piles)), piles.__getitem__))


def memo_has_room(entries: int, pile_count: int) -> bool:
    return (entries + 1) * (pile_count + 16) < MEMO_ROOM


def search(piles: Sequence[int], orders: Sequence[int], off: Collection[str]) -> Search:
    skip_equal, memo = "skip_equal" not in off, "memo" not in off
    left = list(piles)
    failed: set[tuple[int, ...]] = set()
    found = False

    def fill(turn: int) -> Search:
        nonlocal found
        if turn == len(orders):
            found = True
            yield SOLUTION, None
            return
        # Orders are positive, so the piles' sizes alone also tell whose turn it is.
        if failed and tuple(sorted(left)) in failed:
            yield FAILED_BEFORE, None
            return
        order, tried = orders[turn], set()
        for pile, size in enumerate(left):
            if size < order:
                yield TOO_SMALL, pile
            elif skip_equal and size in tried:
                yield EQUAL_PILE, pile
            else:
                tried.add(size)
                left[pile] -= order
                yield FILL, pile
                yield fill(turn + 1)
                left[pile] += order
                if found:
                    yield RETURN, pile
                    return
                yield UNDO, pile
        if memo and memo_has_room(len(failed), len(left)):
            failed.add(tuple(sorted(left)))

    return fill(0)
