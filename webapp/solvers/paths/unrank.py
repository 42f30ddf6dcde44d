"""Reading walks out of the record of a sweep, in order, from any offset."""

from collections.abc import Iterator

import numpy as np

from webapp.solvers.budget import Budget
from webapp.solvers.grid import Cell, Path
from webapp.solvers.paths.diagram import Layer
from webapp.solvers.paths.tally import Tally, carried, count_at, tally_of

# Counts for more states than this are worked out again when needed, rather than held.
MOST_COUNTS_HELD = 1_000_000


def walks_from(layers: list[Layer], start: Cell, offset: int, budget: Budget) -> Iterator[Path]:
    """Every walk from this offset on, which must be less than their count.

    Only the first needs counts. Each later one follows as on an odometer: take the next choice at the last cell that
    has one, then the first choice at every cell after it.
    """
    # The route of a walk: at each layer, its state and the choice made there.
    route: list[tuple[int, int]] = []
    # For each layer, a bit for each state that it leads to: whether any walk goes on from there.
    can_finish: list[bytes] = []
    state = 0
    for layer, ways_to_finish in zip(layers, _ways_to_finish(layers, tally_of(1, 0), budget), strict=True):
        can_finish.append(np.packbits(ways_to_finish.any(axis=0), bitorder="little").tobytes())
        choice = 0
        while offset >= (skipped := count_at(ways_to_finish, layer.targets.item(choice, state))):
            offset -= skipped
            choice += 1
        route.append((state, choice))
        state = layer.targets.item(choice, state)

    def next_choice(depth: int, state: int, first: int) -> int | None:
        targets = layers[depth].targets
        for choice in range(first, len(targets)):
            target = targets.item(choice, state)
            target_byte, target_bit = target >> 3, target & 7
            if can_finish[depth][target_byte] >> target_bit & 1:
                return choice
        return None

    while route:
        budget.check()
        yield _walk_of(route, layers, start)
        state, choice = route.pop()
        while len(route) < len(layers):
            following = next_choice(len(route), state, choice + 1)
            if following is not None:
                route.append((state, following))
                state, choice = layers[len(route) - 1].targets.item(following, state), -1
            elif route:
                state, choice = route.pop()
            else:
                return


def _ways_to_finish(layers: list[Layer], after_last: Tally, budget: Budget) -> Iterator[Tally]:
    """For each layer in turn, the ways to finish from each state that it leads to (and 0 from its dead end).

    They are found backwards but wanted forwards, so a long run of layers is halved until its counts fit in memory.
    """
    if len(layers) > 1 and len(after_last) * sum(layer.dead_end for layer in layers) > MOST_COUNTS_HELD:
        middle = len(layers) // 2
        halfway = after_last
        for layer in reversed(layers[middle:]):
            halfway = _tally_before(layer, halfway, budget)
        yield from _ways_to_finish(layers[:middle], halfway, budget)
        del halfway
        yield from _ways_to_finish(layers[middle:], after_last, budget)
    else:
        tallies = [after_last]
        for layer in reversed(layers[1:]):
            tallies.append(_tally_before(layer, tallies[-1], budget))
        yield from reversed(tallies)


def _tally_before(layer: Layer, after: Tally, budget: Budget) -> Tally:
    budget.check()
    before = np.zeros((len(after), layer.targets.shape[1] + 1), np.int64)
    for targets in layer.targets:
        before[:, :-1] += after.take(targets, axis=1)
    return carried(before)


def _walk_of(route: list[tuple[int, int]], layers: list[Layer], start: Cell) -> Path:
    linked: dict[Cell, list[Cell]] = {layer.cell_sweep.cell: [] for layer in layers}
    for layer, (_, choice) in zip(layers, route, strict=True):
        cell = layer.cell_sweep.cell
        for other in layer.cell_sweep.choices[tuple(sorted(linked[cell]))][choice]:
            linked[cell].append(other)
            linked[other].append(cell)

    walk = [start, linked[start][0]]
    while len(walk) < len(linked):
        one, other = linked[walk[-1]]
        walk.append(other if one == walk[-2] else one)
    return walk
