"""Every way to put n queens on a board so that none attacks another."""

from collections.abc import Iterator

from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.queens import answer
from webapp.tasks.vocabulary import Equal, ListOf, Size, String, Task, Theme
from webapp.text.base import TextError


def boards(n: int, budget: Budget) -> Iterator[list[str]]:
    if n > 12:
        raise TextError(f"{n} queens have too many solutions to compare. Try 12 or fewer.")
    solutions = answer.solve(["." * n] * n, budget)
    if solutions.count is None:
        raise OutOfTimeError
    for columns in solutions.results(0, budget):
        yield [("." * column + "Q").ljust(n, ".") for column in columns]


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        found = []
        columns: list[int] = []
        falling: set[int] = set()
        rising: set[int] = set()

        def place(row: int) -> None:
            if row == n:
                found.append(["." * column + "Q" + "." * (n - column - 1) for column in columns])
                return
            for column in range(n):
                # Along a diagonal, either row - column or row + column stays the same.
                if column in columns or row - column in falling or row + column in rising:
                    continue
                columns.append(column)
                falling.add(row - column)
                rising.add(row + column)
                place(row + 1)
                columns.pop()
                falling.remove(row - column)
                rising.remove(row + column)

        place(0)
        return found


TASK = Task(
    key=51,
    title="N-Queens",
    statement=(
        "Put `n` queens on a board of `n` rows and `n` columns so that no two share a row, a column or a "
        "diagonal. Return every way to do it, in any order.\n\n"
        "Write a board as a list of its rows, each a string with `Q` for a queen and `.` for an empty square."
    ),
    theme=Theme.BOARDS,
    difficulty="hard",
    place=50,
    function="solveNQueens",
    parameters={"n": Size(1, 9)},
    returns=ListOf(ListOf(String())),
    solution=Solution,
    reference=boards,
    comparison=Equal.IN_ANY_ORDER,
    examples=[[4], [1]],
)
