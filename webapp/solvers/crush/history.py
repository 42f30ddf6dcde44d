"""Following each candy through a cascade. A candy is known by its cell on the first board."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from webapp.solvers.crush.cascade import Board, Cascade, fall, swapped
from webapp.solvers.grid import Cell

PHASES = ("marked", "crushed", "fallen")
RECENT_FRAMES_KEPT = 8


class History:
    """A cascade as frames: the first board, then three phases a round. A frame holds candies' numbers, 0 for none."""

    def __init__(self, cascade: Cascade) -> None:
        self.cascade = cascade
        self.last_frame = len(PHASES) * len(cascade.rounds)
        self._kinds = np.append(np.int32(0), cascade.start.ravel())
        self._rewind()

    def _rewind(self) -> None:
        self._coming, self._passed = self.frames(), 0
        self._recent: deque[Board] = deque(maxlen=RECENT_FRAMES_KEPT)

    def frame(self, index: int) -> Board:
        """Carries on from the frame last asked for, so a run of frames costs one pass."""
        if index < self._passed - len(self._recent):
            self._rewind()
        while self._passed <= index:
            self._recent.append(next(self._coming))
            self._passed += 1
        return self._recent[index - self._passed]

    def frames(self) -> Iterator[Board]:
        start = self.cascade.start
        candies = np.asfortranarray(np.arange(1, start.size + 1, dtype=np.int32).reshape(start.shape) * (start != 0))
        yield candies
        for round_ in self.cascade.rounds:
            candies = swapped(candies, round_.swap) if round_.swap else candies
            yield candies
            candies = candies.copy(order="K")
            candies.flat[round_.crushed] = 0
            yield candies
            candies = fall(candies, candies != 0)
            yield candies

    def kinds(self, candies: Board) -> list[list[int]]:
        return list(self._kinds[candies].tolist())

    def track(self, candy: int) -> "CandyTrack":
        width = self.cascade.start.shape[1]
        started = last_seen = divmod(candy - 1, width)
        for frame, candies in enumerate(self.frames()):
            if candies[last_seen] != candy:
                if not len(found := np.flatnonzero(candies == candy)):
                    return CandyTrack(int(self._kinds[candy]), started, last_seen, round_of(frame))
                last_seen = divmod(int(found[0]), width)
        return CandyTrack(int(self._kinds[candy]), started, last_seen, None)


@dataclass(frozen=True)
class CandyTrack:
    """Where one candy started, where it ended, and the round that crushed it, if any."""

    kind: int
    started: Cell
    ended: Cell
    crushed_in: int | None


def round_of(frame: int) -> int:
    return (frame + len(PHASES) - 1) // len(PHASES)


def phase_of(frame: int) -> str:
    return PHASES[(frame - 1) % len(PHASES)]


def frame_of(round_number: int, phase: str) -> int:
    return max(0, len(PHASES) * (round_number - 1) + PHASES.index(phase) + 1)


def slides(before: Board, after: Board) -> dict[Cell, Cell]:
    """For each candy that moved, by where it is now: how many rows and columns away it came from."""
    was_at = np.zeros(before.size + 1, np.int64)
    was_at[before.ravel()] = np.arange(before.size)
    rows, columns = np.nonzero((after != before) & (after != 0))
    from_rows, from_columns = np.divmod(was_at[after[rows, columns]], before.shape[1])
    offsets = zip((from_rows - rows).tolist(), (from_columns - columns).tolist(), strict=True)
    return dict(zip(zip(rows.tolist(), columns.tolist(), strict=True), offsets, strict=True))
