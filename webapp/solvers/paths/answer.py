"""The count of a grid's walks, and any one of them, by frontier dynamic programming.

The order of the walks is permanent, and depends on nothing but the grid. Go through the cells in `sweep_order`. At
the first cell where two walks differ in which sides they use, list each one's sides in the order up, left, right,
down: the walk whose list is first in dictionary order comes first.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.grid import Cell, Path
from webapp.solvers.paths.diagram import Layer, sweep
from webapp.solvers.paths.links import Floor, Grid
from webapp.solvers.paths.obstacles import forced_obstacle, plain_obstacle, shortage
from webapp.solvers.paths.order import sweep_order
from webapp.solvers.paths.pairing import Pairing
from webapp.solvers.paths.unrank import walks_from

NO_WALK = "Every route from the start to the end leaves at least one free cell unvisited."


@dataclass(frozen=True)
class Walks:
    count: int | None  # None when not known within the time and memory allowed
    reason: str | None = None  # why the count is 0
    culprits: list[Cell] = field(default_factory=list)  # the cells that the reason is about
    _start: Cell = field(default=(0, 0), repr=False, compare=False)
    _layers: list[Layer] | None = field(default=None, repr=False, compare=False)

    def results(self, offset: int, budget: Budget) -> Iterator[Path]:
        """The walks from this offset on, lazily, each from start to end. Yields nothing when the count is None.

        Raises OutOfTimeError when time runs out, or at once if there was memory to count the walks but not list them.
        """
        if self.count is None or offset >= self.count:
            return
        if self._layers is None:
            raise OutOfTimeError
        yield from walks_from(self._layers, self._start, offset, budget)


def solve(grid: Grid, budget: Budget) -> Walks:
    """Solve a grid with one start (1) and one end (2) among free cells (0) and walls (-1). Never raises OutOfTimeError.

    >>> walks = solve([[1, 0], [2, 0]], Budget.of(5))
    >>> walks.count, list(walks.results(0, Budget.of(5)))
    (1, [[(0, 0), (0, 1), (1, 1), (1, 0)]])
    """
    try:
        return _count(Floor.of(grid), budget)
    except OutOfTimeError:
        return Walks(None)


def _count(floor: Floor, budget: Budget) -> Walks:
    if obstacle := plain_obstacle(floor):
        return Walks(0, *obstacle)
    pairing = Pairing(floor, budget)
    if pairing.starved:
        return Walks(0, *shortage(pairing.starved))
    floor = pairing.narrowed_floor()
    if obstacle := forced_obstacle(floor):
        return Walks(0, *obstacle)

    diagram = sweep(floor, sweep_order(floor, budget), budget)
    if not diagram.count:
        return Walks(0, NO_WALK)
    return Walks(diagram.count, _start=floor.start, _layers=diagram.layers)
