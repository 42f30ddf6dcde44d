"""The most gold that one walk through a mine can gather."""

from collections.abc import Iterator
from random import Random

from webapp.solvers.grid import Rows, flattened, in_rows, neighbours
from webapp.tasks.traps.boards import shapes, turned_every_way
from webapp.tasks.vocabulary import Arguments, Grid, Integer, Rule, Task, Theme


def gold_cells(grid: Rows[int]) -> int:
    return sum(map(bool, flattened(grid)))


def mine(height: int, width: int, cells: int, random: Random) -> Rows[int]:
    """Its gold lies in one seam, which may branch and have loops."""
    seam = [(random.randrange(height), random.randrange(width))]
    while len(seam) < min(cells, height * width):
        if (cell := random.choice(list(neighbours(random.choice(seam[-4:] + seam), height, width)))) not in seam:
            seam.append(cell)
    richest = random.choice((3, 9, 100))
    return [[random.randint(1, richest) * ((r, c) in seam) for c in range(width)] for r in range(height)]


def traps(random: Random) -> Iterator[Arguments]:
    for height, width in shapes(4, 20, 5) * 10:
        yield [mine(height, width, random.randint(4, 11), random)]
    # The best walk starts at neither an end nor an edge, and a full grid has no walk from every cell through all.
    yield from ([grid] for grid in turned_every_way([[0, 1, 0], [1, 1, 9], [1, 1, 0], [0, 9, 0]]))
    yield from ([grid] for grid in turned_every_way([[0, 0, 0, 0], [0, 5, 7, 0], [0, 6, 8, 0], [9, 0, 0, 0]]))


class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def dig(r: int, c: int) -> int:
            gold = grid[r][c]
            grid[r][c] = 0  # Empty, until this call returns.
            best = 0
            for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if 0 <= y < rows and 0 <= x < columns and grid[y][x]:
                    best = max(best, dig(y, x))
            grid[r][c] = gold
            return gold + best

        return max((dig(r, c) for r in range(rows) for c in range(columns) if grid[r][c]), default=0)


TASK = Task(
    key=1219,
    title="Path with Maximum Gold",
    statement=(
        "Each cell of `grid` holds that much gold. A walk starts and stops at any cells, and steps up, down, left "
        "or right. It never stands on a cell with no gold, nor on any cell twice.\n\n"
        "Return the most gold that one walk can gather, which is 0 if there is none."
    ),
    theme=Theme.PATHS,
    difficulty="medium",
    place=60,
    function="getMaximumGold",
    parameters={"grid": Grid(Integer(0, 100), 1, 15)},
    returns=Integer(),
    constraints=[Rule("at most 25 cells of grid hold gold", lambda grid: gold_cells(grid) <= 25)],
    solution=Solution,
    examples=[[[[0, 6, 0], [5, 8, 7], [0, 9, 0]]], [[[1, 0, 7], [2, 0, 6], [3, 4, 5], [0, 3, 0], [9, 0, 20]]]],
    traps=traps,
    is_quick=lambda grid: gold_cells(grid) <= 10,
    # A full 5×5 block has three million walks, on which accepted solutions in Python run out of time now and then.
    hardest=lambda random: (
        [[mine(*shape, random)] for shape in ((4, 4, 16), (15, 15, 20), (2, 15, 25), (15, 1, 15))]
        + [[in_rows([100] * 15 + [*[0] * 14, 100] * 10 + [0] * 60, 15)]]
    ),
)
