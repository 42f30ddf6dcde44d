"""Counting walks by sweeping the grid, and the record of that sweep from which any walk can be read."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.grid import Cell
from webapp.solvers.paths.frontier import CellSweep, Indices, States, Transition, advance, plan_sweep
from webapp.solvers.paths.links import Floor
from webapp.solvers.paths.tally import Tally, carried, count_at, tally_of

# A sweep gives up when one cell needs more memory than this.
MOST_WORKING_BYTES = 44_000_000
# When one cell and the record together need more than this, it drops the record and only counts.
MOST_TOTAL_BYTES = 56_000_000
# A state's share of the arrays that sweeping one cell makes.
STATE_BYTES = 80
BYTES_PER_DIGIT = 32
# Beyond this many, states held as Python integers take too long for each cell.
MOST_WIDE_STATES = 40_000


@dataclass(frozen=True)
class Layer:
    cell_sweep: CellSweep
    # Indexed by choice, then by state: the state of the next layer it leads to, or `dead_end` if none.
    targets: NDArray[np.unsignedinteger[Any]]
    dead_end: int  # one past the next layer's last state


@dataclass(frozen=True)
class Diagram:
    count: int
    layers: list[Layer] | None  # None if they did not fit in memory


def sweep(floor: Floor, order: list[Cell], budget: Budget) -> Diagram:
    """Count the walks, holding for each state the number of ways to reach it. Raises OutOfTimeError."""
    states: States = np.zeros(1, np.uint64)
    ways_to_reach = tally_of(1)
    layers: list[Layer] | None = []
    record_bytes = 0
    for cell_sweep in plan_sweep(floor, order):
        budget.check()
        working_bytes = len(states) * (STATE_BYTES + BYTES_PER_DIGIT * len(ways_to_reach))
        if working_bytes > MOST_WORKING_BYTES or (cell_sweep.is_wide and len(states) > MOST_WIDE_STATES):
            raise OutOfTimeError
        if working_bytes + record_bytes > MOST_TOTAL_BYTES:
            layers = None

        transitions = []
        for transition in advance(states, cell_sweep, is_last=cell_sweep.cell == order[-1]):
            budget.check()
            transitions.append(transition)
        if not any(len(transition.sources) for transition in transitions):
            return Diagram(0, None)
        next_states, arrivals = _merged(np.concatenate([transition.states for transition in transitions]))
        budget.check()
        departures = np.concatenate([transition.sources for transition in transitions])
        ways_to_reach = _add_along_transitions(ways_to_reach, departures, arrivals, len(next_states))

        if layers is not None:
            layers.append(_record(cell_sweep, transitions, arrivals, len(states), len(next_states)))
            record_bytes += layers[-1].targets.nbytes
        states = next_states
    return Diagram(count_at(ways_to_reach, 0), layers)


def _merged(states: States) -> tuple[States, Indices]:
    """Like `np.unique(states, return_inverse=True)`, in fewer passes."""
    by_value = states.argsort()
    ascending = states.take(by_value)
    is_new = np.empty(len(states), np.bool_)
    is_new[0], is_new[1:] = True, ascending[1:] != ascending[:-1]
    places = np.empty_like(by_value)
    places[by_value] = is_new.astype(np.intp).cumsum() - 1
    return ascending.compress(is_new), places


def _add_along_transitions(counts: Tally, departures: Indices, arrivals: Indices, size: int) -> Tally:
    totals = np.zeros((len(counts), size), np.int64)
    for total, digit in zip(totals, counts, strict=True):
        np.add.at(total, arrivals, digit.take(departures))
    return carried(totals)


def _record(cell_sweep: CellSweep, transitions: list[Transition], arrivals: Indices, size: int, dead_end: int) -> Layer:
    most_choices = max(map(len, cell_sweep.choices.values()))
    targets = np.full((most_choices, size), dead_end, np.min_scalar_type(dead_end))
    first = 0
    for choice, sources, _ in transitions:
        targets[choice][sources] = arrivals[first : first + len(sources)]
        first += len(sources)
    return Layer(cell_sweep, targets, dead_end)
