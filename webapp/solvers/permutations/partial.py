"""Orderings of k of the items: the results of `itertools.permutations(items, k)`, in our two orders.

Both orders keep the unused items at the end of one row, and try them from left to right. A move is the position of
the item brought forward. The search swaps it into place; dictionary order slides it there, so the rest stay sorted.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from webapp.solvers.budget import Budget
from webapp.solvers.permutations import answer
from webapp.solvers.permutations.answer import Item, dictionary_key
from webapp.solvers.permutations.blocks import Blocks
from webapp.solvers.permutations.tree_size import orderings_by_length

# Past this, the factorials in a product of polynomials cost more than counting every shorter length does.
LARGEST_PRODUCT = 20_000


def count(items: Sequence[Item], k: int, unique: bool) -> int:
    """With `unique`, this is the coefficient that `blocks` describes.

    >>> count("mississippi", 4, True)
    176
    """
    if k > len(items) or not unique:
        return math.perm(len(items), min(k, len(items) + 1))
    repeats = [times for times in Counter(items).values() if times > 1]
    nearer, singles = min(k, len(items) - k), len(items) - sum(repeats)
    if nearer * max(repeats, default=0) > LARGEST_PRODUCT:
        return orderings_by_length(items, True, k)[k]
    # Each e(c) is multiplied by c!, to clear its fractions. The coefficient is reached from the nearer end.
    product = np.array([math.comb(singles, power) for power in range(min(singles, nearer) + 1)], object)
    for times in repeats:
        by_copies_unused = [math.perm(times, unused) for unused in range(times + 1)]
        factor = by_copies_unused[::-1] if nearer == k else by_copies_unused
        product = np.convolve(product, np.array(factor[: nearer + 1], object))[: nearer + 1]
    return int(product[nearer]) * math.factorial(k) // math.prod(map(math.factorial, repeats))


def copies(supply: Counter[Item], result: Sequence[Item]) -> int:
    """How often a result comes when equal items count as different."""
    return math.prod(math.perm(supply[item], used) for item, used in Counter(result).items())


def results(
    items: Sequence[Item], k: int, unique: bool, is_sorted: bool, total: int, offset: int, budget: Budget
) -> Iterator[list[Item]]:
    """The results from `offset` on, given their count. In dictionary order, repeats that are kept stand together.

    >>> list(results([1, 2, 3], 2, True, False, 6, 3, Budget.of(60)))
    [[2, 3], [3, 2], [3, 1]]
    """
    if offset >= total:
        return
    # With one item left over, the last place has no choice.
    if k >= len(items) - 1:
        every = answer.sorted_results if is_sorted else answer.results
        yield from (result[:k] for result in every(items, unique, offset))
        return
    supply = Counter(items)
    has_repeats = len(supply) < len(items)
    row = _Row(items, k, is_sorted, skips_repeats=has_repeats and (unique or is_sorted))
    if has_repeats and unique:
        _seek_distinct(row, total, offset, budget)
        shown = 0
    else:
        shown = _seek(row, total, offset)
    while True:
        result = row.items[:k]
        times = copies(supply, result) if row.skips_repeats and not unique else 1
        for _ in range(shown, times):
            yield result.copy()
        shown = 0
        if not row.advance():
            return


class _Row:
    def __init__(self, items: Sequence[Item], k: int, is_sorted: bool, skips_repeats: bool) -> None:
        self.items = sorted(items, key=dictionary_key) if is_sorted else list(items)
        self.k, self.is_sorted, self.skips_repeats = k, is_sorted, skips_repeats
        self.moves: list[int] = []

    @property
    def unused(self) -> list[Item]:
        return self.items[len(self.moves) :]

    def bring(self, position: int) -> None:
        self._move(position, len(self.moves))
        self.moves.append(position)

    def bring_value(self, value: Item) -> None:
        self.bring(self.items.index(value, len(self.moves)))

    def undo(self) -> int:
        position = self.moves.pop()
        self._move(len(self.moves), position)
        return position

    def _move(self, source: int, target: int) -> None:
        if source == target:
            return
        if self.is_sorted:
            self.items.insert(target, self.items.pop(source))
        else:
            self.items[source], self.items[target] = self.items[target], self.items[source]

    def advance(self) -> bool:
        """Undo moves until one has a successor, and make that one. False after the last result."""
        values = set(self.unused) if self.skips_repeats else set()
        while self.moves:
            values.add(self.items[len(self.moves) - 1])
            position = self.undo()
            if self.skips_repeats and len(values) == 1:
                continue
            tried = set(self.items[len(self.moves) : position + 1] if self.skips_repeats else ())
            for later in range(position + 1, len(self.items)):
                if self.items[later] not in tried:
                    self.bring(later)
                    self.moves += range(len(self.moves), self.k)
                    return True
        return False


def _seek(row: _Row, total: int, offset: int) -> int:
    """Move the row to `offset`, in the case where every unused item starts equally many results.

    Gives how many copies of that result come before `offset`.
    """
    for place in range(row.k):
        size = len(row.items) - place
        position, alike = place + offset * size // total, 1
        if row.skips_repeats:
            value = row.items[position]
            position, alike = row.items.index(value, place), row.unused.count(value)
        offset, total = offset - total * (position - place) // size, total * alike // size
        row.bring(position)
    return offset


def _seek_distinct(row: _Row, total: int, offset: int, budget: Budget) -> None:
    """Move the row to `offset`, in the case where equal items count once, so that blocks differ in size."""
    total, offset = _skip_shared_start(row, total, offset)
    if not (length := row.k - len(row.moves)):
        return
    # Copies beyond the length can never be used.
    left = {value: min(times, length) for value, times in Counter(row.unused).items()}
    blocks = Blocks(left.values(), length, total, budget)
    for _ in range(length):
        budget.check()
        for value in dict.fromkeys(row.unused):
            if offset < (size := blocks.size(left[value])):
                break
            offset -= size
        blocks.enter(left[value])
        left[value] -= 1
        row.bring_value(value)


def _skip_shared_start(row: _Row, total: int, offset: int) -> tuple[int, int]:
    """A result near either end starts as the first or last one does. Gives the total and offset after that start."""
    is_late = 2 * offset > total
    distance = total - 1 - offset if is_late else offset
    if 2 * distance.bit_length() > total.bit_length():
        return total, offset
    for _ in range(row.k):
        row.bring_value([*dict.fromkeys(row.unused)][-1] if is_late else row.items[len(row.moves)])
    length, size = 0, 1
    while size <= distance:
        length = min(row.k, 2 * length + 1)
        while len(row.moves) > row.k - length:
            row.undo()
        size = count(row.unused, length, True) if row.moves else total
    return size, size - 1 - distance if is_late else distance
