"""Unique paths by the textbook: depth-first search with no pruning."""

from collections.abc import Sequence

Cell = tuple[int, int]


def walks(grid: Sequence[Sequence[int]]) -> list[list[Cell]]:
    """Every walk from the start (1) to the end (2) that visits each free cell (0) once."""
    kinds = {(r, c): kind for r, row in enumerate(grid) for c, kind in enumerate(row) if kind != -1}
    walk = [cell for cell, kind in kinds.items() if kind == 1]
    unvisited = set(kinds) - set(walk)
    found: list[list[Cell]] = []

    def extend(row: int, column: int) -> None:
        if kinds[row, column] == 2:
            if not unvisited:
                found.append(walk.copy())
            return
        for cell in (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column):
            if cell in unvisited:
                unvisited.remove(cell)
                walk.append(cell)
                extend(*cell)
                walk.pop()
                unvisited.add(cell)

    extend(*walk[0])
    return found
