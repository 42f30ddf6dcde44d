"""An order in which a knight visits every square once."""

from itertools import pairwise, product

from webapp.solvers.grid import Rows, flattened
from webapp.tasks.vocabulary import Arguments, Integer, ListOf, Rule, Size, Task, Theme, Valid


def has_tour(m: int, n: int, r: int, c: int) -> bool:
    if 4 in (m, n):
        # A tour of four lines starts and ends on the outer two.
        return m + n in (7, 9) and (r if m == 4 else c) in (0, 3)
    return m == n and m in (1, 5) and (r + c) % 2 == 0


def is_a_tour(output: Rows[int], truth: Rows[int], m: int, n: int, r: int, c: int) -> bool:
    if list(map(len, output)) != [n] * m or sorted(flattened(output)) != list(range(m * n)) or output[r][c] != 0:
        return False
    squares = sorted(product(range(m), range(n)), key=lambda square: output[square[0]][square[1]])
    return all(abs((a - y) * (b - x)) == 2 for (a, b), (y, x) in pairwise(squares))


def starts(*boards: tuple[int, int]) -> list[Arguments]:
    return [[m, n, r, c] for m, n in boards for r in range(m) for c in range(n) if has_tour(m, n, r, c)]


class Solution:
    def tourOfKnight(self, m: int, n: int, r: int, c: int) -> list[list[int]]:
        board = [[-1] * n for _ in range(m)]
        leaps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]

        def free_from(y: int, x: int) -> list[tuple[int, int]]:
            squares = [(y + down, x + across) for down, across in leaps]
            return [(i, j) for i, j in squares if 0 <= i < m and 0 <= j < n and board[i][j] == -1]

        def visit(y: int, x: int, moves: int) -> bool:
            board[y][x] = moves
            if moves == m * n - 1:
                return True
            # A square with few ways on is soon cut off, so it goes first.
            for i, j in sorted(free_from(y, x), key=lambda square: len(free_from(*square))):
                if visit(i, j, moves + 1):
                    return True
            board[y][x] = -1
            return False

        visit(r, c, 0)
        return board


TASK = Task(
    key="knights-tour",
    title="Knight's Tour",
    statement=(
        "A board has `m` rows and `n` columns. A knight starts in row `r` and column `c`, counted from 0, and "
        "must stand on every square exactly once. It moves two squares along a row or a column, and one to the "
        "side.\n\n"
        "Return the board with each square holding the number of moves made before the knight stands there, so "
        "the start holds 0. Any such tour will do."
    ),
    theme=Theme.BOARDS,
    difficulty="medium",
    place=70,
    function="tourOfKnight",
    synonyms={
        "tourOfKnight": ["knightsTour", "knightTour"],
        "m": ["rows"],
        "n": ["cols", "columns"],
        "r": ["row"],
        "c": ["col", "column"],
    },
    parameters={"m": Size(1, 5), "n": Size(1, 5), "r": Integer(0, 4), "c": Integer(0, 4)},
    returns=ListOf(ListOf(Integer())),
    stub_types={"java": {"return": "int[][]"}},
    constraints=[
        Rule("r is less than m, and c is less than n", lambda m, n, r, c: r < m and c < n),
        Rule("there is a tour from the start", has_tour),
    ],
    solution=Solution,
    comparison=Valid(
        "it numbers every square from 0 at the start, each a knight's move from the one before", is_a_tour
    ),
    examples=[[3, 4, 0, 0], [1, 1, 0, 0]],
    # Always taking the square with the fewest ways on, and never going back, fails from the last.
    traps=[*starts((3, 4), (4, 3), (4, 5), (5, 4)), [5, 5, 2, 0]],
    hardest=[[5, 5, 0, 0], [5, 5, 4, 0], [5, 5, 1, 3], [5, 5, 2, 2]],
    # The order in which it tries the moves changes a plain search's work a thousandfold.
    most_steps=48_000_000,
)
