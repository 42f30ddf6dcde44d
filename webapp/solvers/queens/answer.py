"""The count and the solutions of a queens board, each solution being the column of every row's queen."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.queens.cache import RECENT
from webapp.solvers.queens.catalogue import catalogue_of
from webapp.solvers.queens.position import Board, Position
from webapp.solvers.queens.reasons import Clash, clashes_on, describe_clash, line_without_room, nothing_fits
from webapp.solvers.queens.slices import Slice, count_slice
from webapp.solvers.queens.uncounted import results_from, some_solution

__all__ = ["Slice", "Solutions", "count_slice", "solve"]

# The rest of the budget is kept for finding an example, should the count not finish.
COUNTING_SHARE = 0.9


@dataclass(frozen=True)
class Solutions:
    count: int | None  # None when not known in time
    example: list[int] | None = None  # stands in for an unknown count, if one was found
    reason: str | None = None  # why the count is 0
    clashes: list[Clash] = field(default_factory=list)  # pins that attack each other
    _read: Callable[[int, Budget], Iterator[list[int]]] | None = field(default=None, repr=False, compare=False)

    def results(self, offset: int, budget: Budget) -> Iterator[list[int]]:
        """The solutions from this offset on, lazily and in dictionary order. Raises OutOfTimeError.

        With a count, any offset is about as quick as the first. Without one, only small offsets are in reach, and
        on an open board of more than about 25 rows not even the first.
        """
        return self._read(offset, budget) if self._read else iter(())


def solve(board: Board, budget: Budget) -> Solutions:
    """Solve a square board of ".", "Q" (pinned) and "#" (blocked). Never raises OutOfTimeError.

    >>> solutions = solve(["....", "....", "....", "...."], Budget.of(5))
    >>> solutions.count, list(solutions.results(1, Budget.of(5)))
    (2, [[2, 0, 3, 1]])
    """
    if clashes := clashes_on(board):
        return Solutions(0, reason=describe_clash(clashes[0]), clashes=clashes)
    as_drawn = Position.of(board)
    if reason := line_without_room(board, as_drawn):
        return Solutions(0, reason=reason)
    position = as_drawn.settled()
    solutions = _search(position, budget) if position else None
    return solutions or Solutions(0, reason=nothing_fits(board))


def _search(position: Position, budget: Budget) -> Solutions | None:
    """None when the position is proved to have no solution."""
    with suppress(OutOfTimeError):
        catalogue = RECENT.get(position)
        if catalogue is None:
            catalogue = catalogue_of(position, budget.share(COUNTING_SHARE))
            RECENT.put(position, catalogue)
        return Solutions(catalogue.count, _read=catalogue.results) if catalogue.count else None

    example = None
    with suppress(OutOfTimeError):
        example = some_solution(position, budget)
        if example is None:
            return None
    return Solutions(None, example, _read=partial(results_from, position))
