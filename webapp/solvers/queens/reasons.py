"""Why a board has no solution, where that can be told without a search."""

from collections.abc import Callable

from webapp.solvers.grid import Cell, cell_name
from webapp.solvers.queens.position import BLOCKED, Board, Position, pins_of

Clash = tuple[Cell, Cell]

# Two squares share a line exactly when its function gives both the same number.
LINES: tuple[Callable[[int, int], int], ...] = (
    lambda row, column: row,
    lambda row, column: column,
    lambda row, column: row - column,
    lambda row, column: row + column,
)


def clashes_on(board: Board) -> list[Clash]:
    """Each pin with the next one along any of its lines, in row order. Pairs further apart would add nothing."""
    clashes = []
    pins = pins_of(board)
    for line_of in LINES:
        latest: dict[int, Cell] = {}
        for pin in pins:
            line = line_of(*pin)
            if line in latest:
                clashes.append((latest[line], pin))
            latest[line] = pin
    return sorted(clashes)


def describe_clash(clash: Clash) -> str:
    first, second = clash
    line = "their row" if first[0] == second[0] else "their column" if first[1] == second[1] else "a diagonal"
    return f"The queens pinned at {cell_name(first)} and {cell_name(second)} attack each other along {line}."


def line_without_room(board: Board, position: Position) -> str | None:
    """Every row and column needs a queen: a sentence on the first that has no square for one."""
    for row, columns in enumerate(position.usable):
        if not columns:
            return _no_room(f"Row {row + 1}", set(board[row]))
    for column in range(position.size):
        if not any(columns >> column & 1 for columns in position.usable):
            return _no_room(f"Column {column + 1}", {row[column] for row in board})
    return None


def nothing_fits(board: Board) -> str:
    """The sentence for a board that only a search could rule out."""
    size = len(board)
    obstacles = []
    if pins_of(board):
        obstacles.append("pinned queens")
    if any(BLOCKED in row for row in board):
        obstacles.append("blocked squares")
    where = f"around the {' and '.join(obstacles)}" if obstacles else f"on a {size}×{size} board"
    return f"Every way to place {size} queens {where} leaves two of them attacking each other."


def _no_room(line: str, squares: set[str]) -> str:
    if squares == {BLOCKED}:
        cause = "blocked"
    elif BLOCKED in squares:
        cause = "blocked or attacked by a pinned queen"
    else:
        cause = "attacked by a pinned queen"
    return f"{line} needs a queen, but every square in it is {cause}."
