"""A search's steps, run only as far as they are asked for and kept at a few bytes each."""

from array import array
from collections.abc import Iterator
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.driver import Kind, Search, Step, drive

# Both bound memory, as the budget bounds time.
MOST_STEPS_KEPT = 8_000_000
MOST_DISTINCT_STEPS = 150_000

_LOCK_WAIT_SECONDS = 0.02
_CHUNK = 1 << 17
_CLOSE = 64
_DEPTH_CHANGES = [(kind is Kind.CHOOSE) - (kind is Kind.UNDO) for kind in Kind]
_DEPTH_CHANGE = np.array(_DEPTH_CHANGES, np.int8)


class _Numbering(dict[Step, int]):
    """Gives each different step the next number, the first time that it is looked up."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.kinds: list[int] = []

    def __missing__(self, step: Step) -> int:
        self.steps.append(step)
        self.kinds.append(step[0].kind)
        return self.setdefault(step, len(self))


class Recording:
    def __init__(self, search: Search, full_depth: int) -> None:
        self.nodes_by_depth = [0] * (full_depth + 1)
        self.steps_run = 0
        self.finished = False
        self._batches = drive(search, self.nodes_by_depth)
        self._numbers = _Numbering()
        self._steps = array("I")
        self.kinds = bytearray()
        self._adding = Lock()
        # One step's tree asks for much the same ones as the next.
        self._far_partners: dict[int, int] = {}

    def __len__(self) -> int:
        return len(self.kinds)

    def __getitem__(self, index: int) -> Step:
        return self._numbers.steps[self._steps[index]]

    @property
    def size(self) -> int:
        """About how many bytes the steps take."""
        return 6 * len(self) + 300 * len(self._numbers) + 120 * len(self._far_partners)

    @property
    def is_whole(self) -> bool:
        return self.finished and len(self) == self.steps_run

    def record(self, count: int, budget: Budget) -> bool:
        """Run on until `count` steps are kept. False if the search, the budget or the room ended first.

        Threads may share a recording: steps are only ever added, by one thread at a time.
        """
        while len(self) < count:
            # Another thread may be going much further, and pass `count` on its way.
            if self._adding.acquire(timeout=_LOCK_WAIT_SECONDS):
                try:
                    if len(self) < count and not self._keep_batch(budget):
                        return False
                finally:
                    self._adding.release()
        return True

    def _keep_batch(self, budget: Budget) -> bool:
        has_room = len(self) < MOST_STEPS_KEPT and len(self._numbers) < MOST_DISTINCT_STEPS
        if not has_room or len(self) < self.steps_run or (batch := self._run_batch(budget)) is None:
            return False
        numbers = list(map(self._numbers.__getitem__, batch))
        self._steps.extend(numbers)
        # Last, because other threads take the length of `kinds` as the number of steps that are ready.
        self.kinds.extend(bytes(map(self._numbers.kinds.__getitem__, numbers)))
        return True

    def count_to_end(self, budget: Budget) -> None:
        """Run on without keeping steps, for the totals alone."""
        while self._run_batch(budget) is not None:
            pass

    def _run_batch(self, budget: Budget) -> list[Step] | None:
        try:
            if self.steps_run:
                budget.check()
        except OutOfTimeError:
            return None
        batch = next(self._batches, None)
        self.steps_run += len(batch or ())
        self.finished = batch is None
        return batch

    def find(self, kind: Kind, start: int, budget: Budget) -> int | None:
        """The first step of this kind from `start` on."""
        while (index := self.kinds.find(kind, start, searched := len(self))) < 0:
            start = max(start, searched)
            if not self.record(start + 1, budget):
                return None
        return index

    def branch(self, index: int) -> list[int]:
        """The choose steps still open after step `index`, from the root down."""
        open_choices: list[int] = []
        lowest = depth = 0
        # Read backwards, a choose is still open if it takes the depth lower than it has been.
        for stop in range(index + 1, 0, -_CHUNK):
            depths = depth - self._depth_changes(max(0, stop - _CHUNK), stop)[::-1].cumsum()
            lows = np.minimum(np.minimum.accumulate(depths), lowest)
            open_choices += (stop - 1 - np.flatnonzero(np.diff(lows, prepend=lowest))).tolist()
            lowest, depth = int(lows[-1]), int(depths[-1])
        return open_choices[::-1]

    def partner(self, index: int) -> int | None:
        """The undo of a choose, if the recording reaches it, or the choose of an undo."""
        if index in self._far_partners:
            return self._far_partners[index]
        kinds, depth = self.kinds, 0
        direction = 1 if kinds[index] == Kind.CHOOSE else -1
        # Most are so close that a loop beats NumPy.
        for at in range(index, min(len(kinds), max(-1, index + direction * _CLOSE)), direction):
            depth += _DEPTH_CHANGES[kinds[at]]
            if not depth:
                return at
        if (partner := self._far_partner(index, direction)) is not None:
            self._far_partners |= {index: partner, partner: index}
        return partner

    def _far_partner(self, index: int, direction: int) -> int | None:
        depth, size = 0, 8 * _CLOSE
        while 0 <= index < len(self):
            span = (index, index + size) if direction > 0 else (max(0, index + 1 - size), index + 1)
            depths = depth + self._depth_changes(*span)[::direction].cumsum()
            if len(level := np.flatnonzero(depths == 0)):
                return index + direction * int(level[0])
            index, depth, size = index + direction * size, int(depths[-1]), min(8 * size, _CHUNK)
        return None

    def _depth_changes(self, start: int, stop: int) -> NDArray[np.int8]:
        return _DEPTH_CHANGE[np.frombuffer(self.kinds[start:stop], np.uint8)]

    def moves(self, index: int) -> list[Any]:
        return [self[choice][1] for choice in self.branch(index)]

    def replay(self, start: int, stop: int) -> Iterator[tuple[int, list[Any]]]:
        """Each index with the moves in force after that step. The list is reused."""
        moves = self.moves(start - 1) if start < len(self) else []
        for index in range(start, min(stop, len(self))):
            rule, move = self[index]
            if rule.kind is Kind.CHOOSE:
                moves.append(move)
            elif rule.kind is Kind.UNDO:
                moves.pop()
            yield index, moves
