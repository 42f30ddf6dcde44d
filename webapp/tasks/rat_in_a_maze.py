"""Every path through a maze's open cells from one corner to the other."""

from collections.abc import Iterator
from itertools import product
from random import Random

from webapp.solvers.grid import flattened, in_rows
from webapp.tasks.vocabulary import Arguments, Equal, Grid, Integer, ListOf, String, Task, Theme


def traps(random: Random) -> Iterator[Arguments]:
    yield from ([in_rows([1, *cells, 1], 3)] for cells in product((0, 1), repeat=7))
    # Only a larger maze has paths that must go up or left.
    for side, walls in [*product((4, 5), range(4, 9)), (4, 1), (4, 2), (4, 3)] * 8:
        shut = random.sample(range(1, side**2 - 1), walls)
        yield [in_rows([int(cell not in shut) for cell in range(side**2)], side)]


class Solution:
    def ratInMaze(self, maze: list[list[int]]) -> list[str]:
        n = len(maze)
        found = []

        def walk(r: int, c: int, path: str) -> None:
            if not (0 <= r < n and 0 <= c < n) or maze[r][c] == 0:
                return
            if r == c == n - 1:
                found.append(path)
                return
            maze[r][c] = 0  # A wall, until this call returns.
            walk(r + 1, c, path + "D")
            walk(r, c - 1, path + "L")
            walk(r, c + 1, path + "R")
            walk(r - 1, c, path + "U")
            maze[r][c] = 1

        walk(0, 0, "")
        return found


TASK = Task(
    key="rat-in-a-maze",
    title="Rat in a Maze",
    statement=(
        "In the square grid `maze`, 1 is an open cell and 0 is a wall. A rat goes from the top left cell to the "
        "bottom right one. It steps down, left, right or up, only on open cells, and never on one twice.\n\n"
        "Return every path as a string of the letters `D`, `L`, `R` and `U`, in any order. If either corner is a "
        "wall, there is none."
    ),
    theme=Theme.PATHS,
    difficulty="medium",
    place=50,
    function="ratInMaze",
    has_namesakes=True,
    has_common_name=True,
    synonyms={"ratInMaze": ["ratInAMaze", "findPath", "findPaths"], "maze": ["mat", "matrix", "m", "grid"]},
    parameters={"maze": Grid(Integer(0, 1), 2, 5, is_square=True)},
    returns=ListOf(String()),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[
        [[[1, 0, 0, 0], [1, 1, 0, 1], [1, 1, 0, 0], [0, 1, 1, 1]]],
        [[[1, 1, 1], [1, 0, 1], [1, 1, 1]]],
        [[[1, 0], [1, 0]]],
    ],
    traps=traps,
    is_quick=lambda maze: sum(flattened(maze)) <= 20,
    hardest=[[in_rows([1] * 25, 5)], [in_rows([1] * 24 + [0], 5)], [in_rows([1] * 12 + [0] + [1] * 12, 5)]],
)
