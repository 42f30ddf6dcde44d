"""The search for large, cramped boards: always fill the row or column that has the fewest squares left.

This is exact cover on big integers, a bit to a square. A tick costs far more than one of `batch_search`, but a
board that is mostly pinned or blocked needs far fewer of them.
"""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

from webapp.solvers.budget import Budget
from webapp.solvers.queens.position import Position

PROBES = 24


class Cover:
    """The search of one reduced position."""

    def __init__(self, position: Position) -> None:
        self._fixed = position.last_columns
        self._depth = len(position.open_rows)
        self._squares = [(row, column) for row in position.open_rows for column in position.columns_of(row)]
        self._all_squares = (1 << len(self._squares)) - 1
        self._rows: dict[int, int] = defaultdict(int)
        self._columns: dict[int, int] = defaultdict(int)
        self._falling: dict[int, int] = defaultdict(int)
        self._rising: dict[int, int] = defaultdict(int)
        for index, (row, column) in enumerate(self._squares):
            square = 1 << index
            self._rows[row] |= square
            self._columns[column] |= square
            self._falling[row - column] |= square
            self._rising[row + column] |= square
        self._lines = [*self._rows.values(), *self._columns.values()]

    def solutions(self, budget: Budget) -> Iterator[list[int]]:
        """Every solution, in no particular order."""
        return (solution for solution in self._placements(budget, None) if solution is not None)

    def any_solution(self, budget: Budget) -> list[int] | None:
        """Some solution, or None if there is none. An unlucky start can cost hours, so it keeps restarting."""
        random = Random(0)
        tick_limit = 4 * self._depth + 1
        while True:
            for tick, solution in enumerate(self._placements(budget, random)):
                if solution is not None:
                    return solution
                if tick > tick_limit:
                    break
            else:
                return None
            tick_limit += tick_limit // 4 + 1

    def estimate_ticks(self, budget: Budget, enough: float) -> float:
        """About how many ticks a full search would take (Knuth's random probes), or any number over `enough`."""
        random = Random(0)
        ticks = 0.0
        for _ in range(PROBES):
            free, lines, weight = self._all_squares, self._lines, 1 / PROBES
            while lines and ticks <= enough and (choices := self._choices(free, lines)):
                budget.check()
                weight *= len(choices)
                ticks += weight
                free, lines = self._place(random.choice(choices), free, lines)
        return ticks

    def _placements(self, budget: Budget, random: Random | None) -> Iterator[list[int] | None]:
        """One item for each queen placed: the solution that it completes, or None."""
        if len(self._columns) != self._depth:
            return
        queens = self._fixed.copy()
        if not self._lines:
            yield queens
            return
        stack = [(self._all_squares, self._lines, self._choices(self._all_squares, self._lines))]
        while stack:
            free, lines, choices = stack[-1]
            if not choices:
                stack.pop()
                continue
            budget.check()
            square = choices.pop(random.randrange(len(choices)) if random else -1)
            row, column = self._squares[square]
            queens[row] = column
            free, lines = self._place(square, free, lines)
            if lines:
                stack.append((free, lines, self._choices(free, lines)))
            yield None if lines else queens.copy()

    def _place(self, square: int, free: int, lines: list[int]) -> tuple[int, list[int]]:
        row, column = self._squares[square]
        its_row, its_column = self._rows[row], self._columns[column]
        attacked = its_row | its_column | self._falling[row - column] | self._rising[row + column]
        return free & ~attacked, [line for line in lines if line is not its_row and line is not its_column]

    @staticmethod
    def _choices(free: int, lines: list[int]) -> list[int]:
        """The free squares of the tightest line."""
        tightest = min([line & free for line in lines], key=int.bit_count)
        squares = []
        while tightest:
            squares.append(tightest.bit_length() - 1)
            tightest ^= 1 << squares[-1]
        return squares
