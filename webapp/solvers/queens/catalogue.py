"""The solutions of a position, counted and ready to be read in dictionary order from any offset."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import inf
from sys import getsizeof
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.queens.batch_search import MOST_OPEN_ROWS, BatchSearch, Prefixes
from webapp.solvers.queens.cover import Cover
from webapp.solvers.queens.position import Position
from webapp.solvers.queens.symmetry import count_by_prefix

# With this few open rows the batch search is always quick, so no estimate is needed.
FEW_OPEN_ROWS = 13
# Rough costs on a fast machine. They only pick a search, or none; no answer depends on them.
BATCH_TICK_SECONDS = 6e-9
COVER_TICK_SECONDS = 5e-6
# How far an estimate must overshoot the budget for a search not to be tried. Cover's is much the noisier.
BATCH_MARGIN = 2
COVER_MARGIN = 20
# From this size an empty board has too many solutions to keep, and is counted by all eight symmetries.
SMALLEST_BY_SYMMETRY = 11
SYMMETRY_GAIN = 8

# The batch search stores its solutions while they are this few: rare ones are too costly to find twice.
MOST_KEPT = 2_000
SOLUTIONS_PER_READ = 200
MOST_STORED = 100_000


@dataclass(frozen=True)
class StoredSolutions:
    """Holds every solution, in order, a byte to a queen."""

    solutions: list[bytes]

    @property
    def count(self) -> int:
        return len(self.solutions)

    @property
    def size_in_bytes(self) -> int:
        return sum(map(getsizeof, self.solutions))

    def results(self, offset: int, budget: Budget) -> Iterator[list[int]]:
        for index in range(offset, self.count):
            budget.check()
            yield list(self.solutions[index])


@dataclass(frozen=True)
class CountedPrefixes:
    """Knows how many solutions start with each prefix, so it searches again only the prefixes that are read."""

    batch_search: BatchSearch
    prefixes: Prefixes
    solutions_before: NDArray[np.int64]  # for each prefix, and last the total

    @classmethod
    def of(cls, batch_search: BatchSearch, prefixes: Prefixes, counts: NDArray[np.int64]) -> "CountedPrefixes":
        return cls(batch_search, prefixes, np.concatenate([[0], counts.cumsum()]))

    @property
    def count(self) -> int:
        return int(self.solutions_before[-1])

    @property
    def size_in_bytes(self) -> int:
        return self.prefixes.boards.masks.nbytes + self.prefixes.queens.nbytes + self.solutions_before.nbytes

    def results(self, offset: int, budget: Budget) -> Iterator[list[int]]:
        before = self.solutions_before
        while offset < self.count:
            # From the prefix that holds this offset, as many prefixes as have about one read's worth of solutions.
            first = int(before.searchsorted(offset, side="right")) - 1
            end = max(first + 1, int(before.searchsorted(before[first] + SOLUTIONS_PER_READ, side="right")) - 1)
            part = _count_in_batches(self.batch_search, self.prefixes.between(first, end), budget)
            yield from part.results(offset - int(before[first]), budget)
            offset = int(before[end])


Catalogue = StoredSolutions | CountedPrefixes


# The latest catalogues are kept, so that turning a page does not count the board again.
MOST_BYTES = 8_000_000
MOST_ENTRIES = 16

# Every entry is charged at least an equal share of the bytes, which bounds their number too.
RECENT: LRUCache[Position, Catalogue] = LRUCache(
    MOST_BYTES, getsizeof=lambda catalogue: max(catalogue.size_in_bytes, MOST_BYTES // MOST_ENTRIES)
)


@cached(RECENT, key=lambda position, budget, share: position, lock=Lock())
def cached_catalogue(position: Position, budget: Budget, share: float) -> Catalogue:
    """The position's catalogue. If it is not among the recent ones, counting may take this share of the budget."""
    return catalogue_of(position, budget.share(share))


def catalogue_of(position: Position, budget: Budget) -> Catalogue:
    """Count a reduced position by the quicker search. Raises OutOfTimeError at once if neither stands a chance."""
    if not position.open_rows:
        return StoredSolutions([bytes(position.last_columns)])
    seconds = batch_search_seconds(position, budget)
    if seconds <= BATCH_MARGIN * budget.seconds_left:
        batch_search = BatchSearch(position)
        if position.is_empty and position.size >= SMALLEST_BY_SYMMETRY:
            prefixes = batch_search.branch(batch_search.root)
            return CountedPrefixes.of(batch_search, prefixes, count_by_prefix(batch_search, prefixes, budget))
        return _count_in_batches(batch_search, batch_search.root, budget, position.is_own_mirror_image)

    cover = Cover(position)
    affordable_ticks = min(seconds, COVER_MARGIN * budget.seconds_left) / COVER_TICK_SECONDS
    if cover.estimate_ticks(budget, enough=affordable_ticks) > affordable_ticks:
        raise OutOfTimeError
    solutions = [bytes(solution) for solution in islice(cover.solutions(budget), MOST_STORED + 1)]
    if len(solutions) > MOST_STORED:
        raise OutOfTimeError
    return StoredSolutions(sorted(solutions))


def batch_search_seconds(position: Position, budget: Budget) -> float:
    """About how long the batch search of a reduced position would take: 0 if it is small, forever if too large."""
    open_rows = len(position.open_rows)
    if open_rows <= FEW_OPEN_ROWS:
        return 0
    if open_rows > MOST_OPEN_ROWS:
        return inf
    seconds = BatchSearch(position).estimate_ticks(budget) * BATCH_TICK_SECONDS
    if position.is_empty:
        return seconds / SYMMETRY_GAIN
    return seconds / 2 if position.is_own_mirror_image else seconds


def _count_in_batches(batch_search: BatchSearch, root: Prefixes, budget: Budget, mirrored: bool = False) -> Catalogue:
    prefixes = batch_search.branch(root)
    searched = prefixes.between(0, (len(prefixes) + 1) // 2) if mirrored else prefixes
    counts = np.zeros(len(prefixes), np.int64)
    kept, total = [], 0
    for found in batch_search.search(searched.boards, budget):
        np.add.at(counts, found.origins, 1)
        total += len(found.origins)
        if total <= MOST_KEPT:
            kept.append(found)

    if total <= MOST_KEPT:
        solutions = [solution for found in kept for solution in batch_search.whole_solutions(searched, found)]
        if mirrored:
            solutions += [[len(solution) - 1 - column for column in solution] for solution in solutions]
        return StoredSolutions(sorted(set(map(bytes, solutions))))
    # A mirror reverses dictionary order, so the second half of the counts is the first half backwards.
    if mirrored:
        counts = np.maximum(counts, counts[::-1])
    return CountedPrefixes.of(batch_search, prefixes, counts)
