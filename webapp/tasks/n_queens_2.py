"""How many ways there are to put n queens on a board so that none attacks another."""

from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.queens import answer
from webapp.tasks.vocabulary import Integer, Size, Task, Theme
from webapp.text.base import TextError


def ways(n: int, budget: Budget) -> int:
    if n > 15:
        raise TextError(f"{n} queens have too many solutions to compare. Try 15 or fewer.")
    if (count := answer.solve(["." * n] * n, budget).count) is None:
        raise OutOfTimeError
    return count


class Solution:
    def totalNQueens(self, n: int) -> int:
        columns: list[int] = []
        falling: set[int] = set()
        rising: set[int] = set()

        def place(row: int) -> int:
            if row == n:
                return 1
            count = 0
            for column in range(n):
                # Along a diagonal, either row - column or row + column stays the same.
                if column in columns or row - column in falling or row + column in rising:
                    continue
                columns.append(column)
                falling.add(row - column)
                rising.add(row + column)
                count += place(row + 1)
                columns.pop()
                falling.remove(row - column)
                rising.remove(row + column)
            return count

        return place(0)


TASK = Task(
    key=52,
    title="N-Queens II",
    statement=(
        "Return how many ways there are to put `n` queens on a board of `n` rows and `n` columns so that no two "
        "share a row, a column or a diagonal."
    ),
    theme=Theme.BOARDS,
    difficulty="hard",
    place=60,
    function="totalNQueens",
    parameters={"n": Size(1, 9)},
    returns=Integer(),
    solution=Solution,
    reference=ways,
    examples=[[4], [1]],
)
