"""The size of the traced search. Walks with the same head and the same cells left go on alike, so are counted once."""

from collections import defaultdict
from collections.abc import Collection

from webapp.solvers.budget import Budget
from webapp.solvers.grid import Cell
from webapp.solvers.paths.search import BitFloor, rejection_test
from webapp.solvers.tree_size import TreeSize

# In the units of `TreeSize.node_cost`. It covers an open 5×5 grid.
MOST_WORK = 200_000
STATES_PER_POLL = 128


def tree_size(floor: BitFloor, off: Collection[str], budget: Budget) -> TreeSize:
    cells = len(floor.bit)
    # Looking for cells that are cut off takes longer the more cells there are.
    costs = {"distance": 1, "parity": 1, "dead_end": 2, "cut_off": cells // 4}
    state_cost = 2 + cells // 100 + sum(cost for name, cost in costs.items() if name not in off)
    return TreeSize(_walks_by_length(floor, off, MOST_WORK // state_cost, budget), node_cost=4 + sum(costs.values()))


def _walks_by_length(floor: BitFloor, off: Collection[str], room: int, budget: Budget) -> list[int] | None:
    rejected_by = rejection_test(floor, off)
    walks = {(floor.start, floor.unvisited([])): 1}
    by_depth = [1]
    for _ in range(len(floor.bit) - 1):
        if (room := room - len(walks)) < 0:
            return None
        longer: dict[tuple[Cell, int], int] = defaultdict(int)
        for index, ((head, left), count) in enumerate(walks.items(), 1):
            if not index % STATES_PER_POLL:
                budget.check()
            for cell in floor.beside[head]:
                if left & (bit := floor.bit[cell]) and not rejected_by(cell, left ^ bit):
                    longer[cell, left ^ bit] += count
        walks = longer
        by_depth.append(sum(walks.values()))
    return by_depth
