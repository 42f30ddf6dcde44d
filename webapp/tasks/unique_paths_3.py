"""How many walks from the start to the end step on every free square once."""

from collections.abc import Iterator
from itertools import permutations, product
from random import Random

from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.grid import Rows, flattened, in_rows
from webapp.solvers.paths import answer
from webapp.solvers.paths.links import END, FREE, START, WALL
from webapp.tasks.traps.boards import shapes, snake
from webapp.tasks.vocabulary import Arguments, Grid, Integer, Rule, Task, Theme


def walks(grid: Rows[int], budget: Budget) -> int:
    if (count := answer.solve(grid, budget).count) is None:
        raise OutOfTimeError
    return count


def has_both_ends(grid: Rows[int]) -> bool:
    return flattened(grid).count(START) == flattened(grid).count(END) == 1


def walkable(height: int, width: int, walls: int, random: Random) -> Rows[int]:
    """Most grids dealt by chance have no walk, and a wrong program also says 0. This has one, and about these walls."""
    walk = max((snake(height, width, max(2, height * width - walls), random) for _ in range(4)), key=len)
    marks = dict.fromkeys(walk, FREE) | {walk[0]: START, walk[-1]: END}
    return [[marks.get((row, column), WALL) for column in range(width)] for row in range(height)]


def traps(random: Random) -> Iterator[Arguments]:
    # Six squares are the fewest with a choice of walks.
    for width, places in product((2, 3), [*permutations(range(6), 2), *permutations(range(6), 3)]):
        marks = dict(zip(places, [START, END, WALL], strict=False))
        yield [in_rows([marks.get(place, FREE) for place in range(6)], width)]
    for height, width in shapes(5, 18, 18):
        for _ in range(1 if min(height, width) == 1 else 8 if height * width <= 12 else 3):
            yield [walkable(height, width, random.randint(0, 1), random)]
            yield [walkable(height, width, random.randint(1, 4), random)]
            cells = [START, END, *[WALL] * random.randint(0, 3), *[FREE] * 18][: height * width]
            yield [in_rows(random.sample(cells, len(cells)), width)]


def hardest(random: Random) -> Iterator[Arguments]:
    for height, width in shapes(20, 20, 20):
        yield [in_rows([START, *[FREE] * 18, END], width)]
        yield from ([walkable(height, width, walls, random)] for walls in (0, 2))


class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        squares = {(r, c): value for r, row in enumerate(grid) for c, value in enumerate(row)}
        unvisited = {square for square, value in squares.items() if value in (0, 2)}

        def walk(r: int, c: int) -> int:
            if grid[r][c] == 2:
                return 0 if unvisited else 1
            count = 0
            for square in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if square in unvisited:
                    unvisited.remove(square)
                    count += walk(*square)
                    unvisited.add(square)
            return count

        start = next(square for square, value in squares.items() if value == 1)
        return walk(*start)


TASK = Task(
    key=980,
    title="Unique Paths III",
    statement=(
        "In `grid`, 1 is the start, 2 is the end, 0 is a free square and -1 is a wall. A walk steps up, down, "
        "left or right, and never on a wall.\n\n"
        "Return how many walks from the start to the end stand on every square that is not a wall exactly once."
    ),
    theme=Theme.PATHS,
    difficulty="hard",
    place=70,
    function="uniquePathsIII",
    parameters={"grid": Grid(Integer(WALL, END), 1, 20, most_cells=20)},
    returns=Integer(),
    constraints=[Rule("grid has one start and one end", has_both_ends)],
    solution=Solution,
    reference=walks,
    examples=[
        [[[1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 2, -1]]],
        [[[1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 2]]],
        [[[0, 1], [2, 0]]],
    ],
    traps=traps,
    hardest=hardest,
)
