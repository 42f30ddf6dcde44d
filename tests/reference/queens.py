"""N queens by the textbook: a row at a time, with three sets of attacked lines."""

from collections.abc import Sequence


def solutions(board: Sequence[Sequence[str]]) -> list[list[int]]:
    """The column of each row's queen, for every solution in dictionary order."""
    size = len(board)
    allowed = [[c for c in range(size) if row[c] != "#" and "Q" not in [*row[:c], *row[c + 1 :]]] for row in board]
    columns: set[int] = set()
    falling: set[int] = set()
    rising: set[int] = set()
    queens: list[int] = []
    found: list[list[int]] = []

    def fill(row: int) -> None:
        if row == size:
            found.append(queens.copy())
            return
        for column in allowed[row]:
            if column in columns or row - column in falling or row + column in rising:
                continue
            columns.add(column)
            falling.add(row - column)
            rising.add(row + column)
            queens.append(column)
            fill(row + 1)
            queens.pop()
            columns.remove(column)
            falling.remove(row - column)
            rising.remove(row + column)

    fill(0)
    return found
