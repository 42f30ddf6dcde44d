"""The swaps that crush the most in all, and the greedy play that they are measured against.

The search goes one swap deeper at a time, and keeps only the boards with the most crushed so far: a beam. It starts
again with a wider beam until one holds every board, which proves its plan best.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.crush.cascade import Board, Swap
from webapp.solvers.crush.stacks import Numbers, Played, Stack, play_every_swap, stack_of, swap_of

NARROWEST_BEAM, WIDENING = 2, 6
# Sorting a beam takes several times this.
MOST_BEAM_BYTES = 6_000_000


@dataclass(frozen=True)
class Plan:
    swaps: tuple[Swap, ...] = ()
    crushed_total: int = 0
    # Greedy play was followed to its end, or the search proved that no plan is better.
    is_complete: bool = False


def greedy_plan(board: Board, lookahead: int, budget: Budget) -> Plan:
    """The best single swap each turn, ties in row order. Out of time, it ends with the best swap tried by then."""
    stack, plan = stack_of(board), Plan()
    try:
        for _ in range(lookahead):
            before = plan
            for played in play_every_swap(stack, budget):
                best = int(played.crushed.argmax())
                if (total := before.crushed_total + int(played.crushed[best])) > plan.crushed_total:
                    plan = Plan((*before.swaps, swap_of(int(played.swaps[best]), board.shape[1])), total)
                    after = played.boards[best]
            if plan is before:
                break
            stack = after.reshape(stack.shape)
    except OutOfTimeError:
        return plan
    return replace(plan, is_complete=True)


def best_plan(board: Board, lookahead: int, greedy: Plan, budget: Budget) -> Plan:
    """At most `lookahead` swaps on a stable board, and never worse than `greedy`."""
    if not greedy.is_complete or not greedy.swaps or lookahead == 1:
        return greedy
    search = _Search(board, lookahead, Plan(greedy.swaps, greedy.crushed_total), budget)
    with suppress(OutOfTimeError):
        for width in _widths(board, lookahead):
            if search.run(width):
                return replace(search.best, is_complete=True)
    return search.best


def _widths(board: Board, lookahead: int) -> Iterator[int]:
    widest = MOST_BEAM_BYTES // (stack_of(board).nbytes + _swap_type(board).itemsize * lookahead)
    width = NARROWEST_BEAM
    while 2 * width < widest:
        yield width
        width *= WIDENING
    yield widest


def _swap_type(board: Board) -> np.dtype[np.unsignedinteger]:
    return np.min_scalar_type(2 * board.size)


@dataclass(frozen=True)
class _Beam:
    """Boards as rows of cells, each with the candies crushed and the swaps made on the way to it."""

    boards: Stack
    crushed: Numbers
    swaps: NDArray[np.unsignedinteger]

    def __len__(self) -> int:
        return len(self.crushed)

    def only(self, chosen: Numbers) -> "_Beam":
        return _Beam(self.boards[chosen], self.crushed[chosen], self.swaps[chosen])

    def after(self, played: Played) -> "_Beam":
        swaps = np.column_stack([self.swaps[played.sources], played.swaps.astype(self.swaps.dtype)])
        return _Beam(played.boards, self.crushed[played.sources] + played.crushed, swaps)


def _merged(parts: Sequence[_Beam]) -> _Beam:
    """Each board once, most crushed first. Nothing refills, so every way to one board has crushed as many."""
    boards = np.concatenate([part.boards for part in parts])
    whole = _Beam(
        boards, np.concatenate([part.crushed for part in parts]), np.concatenate([part.swaps for part in parts])
    )
    # Each board is viewed as one opaque value, so that `np.unique` compares whole boards.
    as_values = boards.view(f"V{boards[0].nbytes}").ravel()
    _, firsts = np.unique(as_values, return_index=True)
    return whole.only(firsts[np.argsort(-whole.crushed[firsts], kind="stable")])


class _Search:
    def __init__(self, board: Board, lookahead: int, best: Plan, budget: Budget) -> None:
        self.best = best
        self._lookahead, self._budget, self._shape = lookahead, budget, board.shape
        self._start = _Beam(stack_of(board).reshape(1, -1), np.zeros(1, np.intp), np.zeros((1, 0), _swap_type(board)))
        _, counts = np.unique(board[board != 0], return_counts=True)
        self._crushable = int(counts[counts >= 3].sum())

    def run(self, width: int) -> bool:
        """Improve `best` with a beam of this width. True if that proves it best."""
        beam, is_whole = self._start, True
        for swaps_left in reversed(range(self._lookahead)):
            if self.best.crushed_total == self._crushable or not len(beam):
                break
            if swaps_left:
                beam, has_all = self._next_beam(beam, width)
                is_whole &= has_all
            else:
                for part in self._following(beam):
                    self._consider(part)
        return is_whole or self.best.crushed_total == self._crushable

    def _following(self, beam: _Beam) -> Iterator[_Beam]:
        return map(beam.after, play_every_swap(beam.boards.T.reshape(*self._shape, -1), self._budget))

    def _next_beam(self, beam: _Beam, width: int) -> tuple[_Beam, bool]:
        """The best `width` boards one swap on, and whether those are all."""
        parts: list[_Beam] = []
        # Once boards have been dropped, a newcomer must have crushed more than this.
        to_beat = 0

        def trimmed() -> _Beam:
            nonlocal to_beat
            merged = _merged(parts)
            if len(merged) > width:
                to_beat = int(merged.crushed[width - 1])
            return merged.only(np.arange(min(width, len(merged))))

        for part in self._following(beam):
            self._consider(part)
            parts.append(part.only(np.flatnonzero(part.crushed > to_beat)))
            if 2 * sum(map(len, parts)) > 3 * width:
                parts = [trimmed()]
        kept = trimmed() if parts else beam.only(np.arange(0))
        return kept, not to_beat

    def _consider(self, part: _Beam) -> None:
        """Of two plans that crush as many, the shorter is the better."""
        index = int(part.crushed.argmax())
        total, swaps = int(part.crushed[index]), part.swaps[index].tolist()
        if (total, -len(swaps)) > (self.best.crushed_total, -len(self.best.swaps)):
            self.best = Plan(tuple(swap_of(swap, self._shape[1]) for swap in swaps), total)
