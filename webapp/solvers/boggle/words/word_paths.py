"""The words found on a board, with their paths."""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import ArrayLike

from webapp.lazy import lazy
from webapp.solvers.boggle.tiles import Tiles
from webapp.solvers.budget import OutOfTimeError
from webapp.solvers.grid import Path

# Past this many cells in all the paths, memory has run out, which is reported as time is.
MOST_CELLS = 5_000_000
CELLS_PER_CHUNK = 100_000


class WordPaths(Mapping[str, Path]):
    """In code-point order. Paths stay packed as numbers until asked for, and each word is read off its tiles."""

    def __init__(self, tiles: Tiles) -> None:
        self._tiles = tiles
        # In the order found. The path of the k-th is _cells[_bounds[k] : _bounds[k + 1]].
        self._numbers = array("i")
        self._bounds = array("i", [0])
        self._cells = array("i")

    def add(self, numbers: ArrayLike, trails: ArrayLike) -> None:
        """Record new words by their numbers, with a row of `trails` for each. Reading must wait until all are in."""
        rows = np.asarray(trails, np.intc)
        if len(self._cells) + rows.size > MOST_CELLS:
            raise OutOfTimeError
        self._numbers.frombytes(np.asarray(numbers, np.intc).tobytes())
        ends = len(self._cells) + rows.shape[1] * np.arange(1, len(rows) + 1, dtype=np.intc)
        self._bounds.frombytes(ends.tobytes())
        self._cells.frombytes(rows.tobytes())

    @lazy
    def _alphabetical(self) -> "array[int]":
        return array("i", np.argsort(self._numbers).astype(np.intc).tobytes())

    @lazy
    def _spelling(self) -> "tuple[str, array[int]]":
        """The words laid end to end in the order found, and their bounds in that text."""
        faces = np.array(list(self._tiles.kinds), object)
        kinds = self._tiles.kind_at[np.asarray(self._cells)]
        chunks = np.split(kinds, range(CELLS_PER_CHUNK, len(kinds), CELLS_PER_CHUNK))
        text = "".join("".join(faces.take(chunk).tolist()) for chunk in chunks)
        face_lengths = np.fromiter(map(len, faces), np.intc)
        lengths = np.add.reduceat(face_lengths[kinds], self._bounds[:-1], dtype=np.intc)
        return text, array("i", [0]) + array("i", lengths.cumsum(dtype=np.intc).tobytes())

    def _word(self, found: int) -> str:
        text, bounds = self._spelling
        return text[bounds[found] : bounds[found + 1]]

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[str]:
        return map(self._word, self._alphabetical)

    def __getitem__(self, word: str) -> Path:
        rank = bisect_left(self._alphabetical, word, key=self._word)
        if rank == len(self) or self._word(found := self._alphabetical[rank]) != word:
            raise KeyError(word)
        return self._tiles.path(self._cells[self._bounds[found] : self._bounds[found + 1]])
