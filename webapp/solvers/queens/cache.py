"""The latest catalogues, kept so that turning a page does not count the board again."""

from threading import Lock

from cachetools import LRUCache, cached

from webapp.solvers.budget import Budget
from webapp.solvers.queens.catalogue import Catalogue, catalogue_of
from webapp.solvers.queens.position import Position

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
