"""Up to two solutions, which is enough to tell none from one from many.

Taking the tightest need first is not enough. On a sparse board the contradiction may lie in a corner where nothing is
tight, and the search then meets it again under millions of choices made elsewhere. So each failure makes its need
count for more, and the search starts again now and then, to put the needs that fail at the top of the tree.
"""

from collections import Counter

from webapp.solvers.budget import Budget
from webapp.solvers.sudoku.cover import Need, cover_of, each_bit
from webapp.solvers.sudoku.layout import Board, with_entries

FIRST_RUN_NODES = 60
# Each run is this many times longer than the last, so the runs that are given up cost less than the one that ends.
GROWTH = 3


class Solver:
    def __init__(self, side: int, budget: Budget) -> None:
        self.cover, self.budget = cover_of(side), budget
        # How often each need, by its options, was left with none.
        self.failures: Counter[int] = Counter()
        self.nodes = 0

    def solutions(self, board: Board) -> list[list[list[int]]]:
        found: list[int] = []
        most_nodes = FIRST_RUN_NODES
        while not self.run(board, found, 2, most_nodes):
            most_nodes *= GROWTH
        return [with_entries(board, self.cover.entries_in(solution)) for solution in found]

    def run(self, board: Board, found: list[int], wanted: int, most_nodes: int) -> bool:
        """Add to `found` until it holds the number `wanted`. False if the nodes ran out before that was known."""
        # The entries still allowed, and the needs that have a choice among them.
        stack = [(self.cover.allowed_on(board), [need.options for need in self.cover.needs])]
        stop = self.nodes + most_nodes
        while stack and len(found) < wanted:
            if self.nodes == stop:
                return False
            self.budget.check()
            self.nodes += 1
            allowed, needs = self._take_forced(*stack.pop())
            if needs:
                # The fewest options, where each past failure makes a need count as tighter.
                tightest = min(needs, key=lambda need: (need & allowed).bit_count() / (1 + self.failures.get(need, 0)))
                children = [(allowed & self.cover.allows[bit], needs) for bit in each_bit(tightest & allowed)]
                stack += reversed(children)
            elif allowed and allowed not in found:
                found.append(allowed)
        return True

    def _take_forced(self, allowed: int, needs: list[int]) -> tuple[int, list[int]]:
        """Meet each need that has one option, until none has. Nothing is allowed if some need is left with none."""
        allows = self.cover.allows
        while True:
            before, still_open = allowed, []
            for need in needs:
                options = need & allowed
                if options.bit_count() > 1:
                    still_open.append(need)
                elif options:
                    allowed &= allows[options]
                else:
                    self.failures[need] += 1
                    return 0, []
            if allowed == before:
                return allowed, still_open
            needs = still_open

    @property
    def worst_need(self) -> Need:
        return max(self.cover.needs, key=lambda need: self.failures[need.options])


def solutions(board: Board, budget: Budget) -> list[list[list[int]]]:
    return Solver(len(board), budget).solutions(board)
