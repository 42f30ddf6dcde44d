"""Which links are possible, and which certain, if loops are allowed.

Giving every cell the number of links it needs is a bipartite matching between the chessboard colours, so it is
quick. Every walk is such a pairing: a link in no pairing is in no walk, and a link in all of them is in every walk.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from webapp.solvers.budget import Budget
from webapp.solvers.grid import Cell
from webapp.solvers.paths.links import Floor, colour


class Pairing:
    """A pairing of a floor whose two colours need equally many links, or the cells that prevent one."""

    def __init__(self, floor: Floor, budget: Budget) -> None:
        self._floor = floor
        self._partners: dict[Cell, set[Cell]] = {cell: set() for cell in floor.links}
        # Cells of one colour that together need more links than their neighbours can give. Empty if all is well.
        self.short_of_links: list[Cell] = []
        for cell in floor.links:
            while colour(cell) == 0 and self._is_short(cell):
                budget.check()
                self.short_of_links = self._add_link(cell)
                if self.short_of_links:
                    return

    def narrowed_floor(self) -> Floor:
        """The floor without the links that are in no pairing, and with those that are in all marked certain."""
        # One pairing turns into another by swapping links around cycles, and cycles stay within a component.
        component = self._components()
        links, certain = {}, {}
        for cell, others in self._floor.links.items():
            certain[cell] = [o for o in others if o in self._partners[cell] and component[o] != component[cell]]
            links[cell] = [o for o in others if o in self._partners[cell] or component[o] == component[cell]]
        return replace(self._floor, links=links, certain=certain)

    def _is_short(self, cell: Cell) -> bool:
        return len(self._partners[cell]) < self._floor.links_needed(cell)

    def _swaps_from(self, cell: Cell, backwards: bool = False) -> Iterator[Cell]:
        """A chain of swaps leaves colour 0 by an unused link and colour 1 by a used one."""
        by_used_link = bool(colour(cell)) != backwards
        return (other for other in self._floor.links[cell] if (other in self._partners[cell]) == by_used_link)

    def _add_link(self, first: Cell) -> list[Cell]:
        """Give a cell one more link by a chain of swaps. Failing that, return the cells it competes with."""
        came_from = {first: first}
        queue = deque([first])
        while queue:
            cell = queue.popleft()
            if colour(cell) == 1 and self._is_short(cell):
                while cell != first:
                    previous = came_from[cell]
                    self._partners[cell] ^= {previous}
                    self._partners[previous] ^= {cell}
                    cell = previous
                return []
            for other in self._swaps_from(cell):
                if other not in came_from:
                    came_from[other] = cell
                    queue.append(other)
        return sorted(cell for cell in came_from if colour(cell) == 0)

    def _components(self) -> dict[Cell, Cell]:
        """A label for each cell, equal for cells that swaps lead between both ways (Kosaraju's algorithm)."""
        finished: list[Cell] = []
        seen: set[Cell] = set()
        stack = [(cell, False) for cell in self._floor.links]
        while stack:
            cell, is_done = stack.pop()
            if is_done:
                finished.append(cell)
            elif cell not in seen:
                seen.add(cell)
                stack += [(cell, True), *((other, False) for other in self._swaps_from(cell))]

        component: dict[Cell, Cell] = {}
        for root in reversed(finished):
            pending = [root]
            while pending:
                if (cell := pending.pop()) not in component:
                    component[cell] = root
                    pending += self._swaps_from(cell, backwards=True)
        return component
