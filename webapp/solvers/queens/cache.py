"""The latest catalogues, kept so that turning a page does not count the board again."""

from threading import Lock

from webapp.solvers.queens.catalogue import Catalogue
from webapp.solvers.queens.position import Position


class CatalogueCache:
    """Thread-safe, and bounded in entries and in bytes. The least recently used go first."""

    def __init__(self, max_entries: int = 16, max_bytes: int = 8_000_000) -> None:
        self._max_entries = max_entries
        self._max_bytes = max_bytes
        self._entries: dict[Position, tuple[Catalogue, int]] = {}
        self._lock = Lock()

    def get(self, position: Position) -> Catalogue | None:
        with self._lock:
            if position not in self._entries:
                return None
            self._entries[position] = self._entries.pop(position)
            return self._entries[position][0]

    def put(self, position: Position, catalogue: Catalogue) -> None:
        size = catalogue.size_in_bytes
        if size > self._max_bytes:
            return
        with self._lock:
            self._entries[position] = catalogue, size
            while len(self._entries) > self._max_entries or self._bytes_held() > self._max_bytes:
                del self._entries[next(iter(self._entries))]

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()

    def _bytes_held(self) -> int:
        return sum(size for _, size in self._entries.values())


RECENT = CatalogueCache()
