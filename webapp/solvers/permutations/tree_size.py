"""The size of the traced search: a node at depth d is an ordering of d of the items."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import accumulate
from operator import add, mul

from webapp.solvers.budget import Budget, Hook
from webapp.solvers.tree_size import TreeSize


def tree_size(items: Sequence[Hashable], unique: bool, budget: Budget, k: int | None = None) -> TreeSize:
    """Down to depth k, if there are that many items."""
    return TreeSize(orderings_by_length(items, unique, len(items) if k is None else k, budget.check))


def orderings_by_length(items: Sequence[Hashable], unique: bool, deepest: int, poll: Hook = lambda: None) -> list[int]:
    repeats = [copies for copies in Counter(items).values() if unique and copies > 1]
    by_depth = list(accumulate(range(len(items) - sum(repeats), 0, -1), mul, initial=1))[: deepest + 1]
    for copies in repeats:
        poll()
        by_depth = _with_value(by_depth, copies, deepest)
    return by_depth


def _with_value(orderings: list[int], copies: int, deepest: int) -> list[int]:
    """Orderings by length, given one more value. Its j copies can stand in d places in C(d, j) ways."""
    longer, binomials = [], [1]
    padded = (orderings + [0] * copies)[: deepest + 1]
    for length in range(len(padded)):
        others = reversed(padded[max(0, length - copies) : length + 1])
        longer.append(sum(map(mul, binomials, others)))
        binomials = list(map(add, [*binomials, 0], [0, *binomials]))[: copies + 1]
    return longer
