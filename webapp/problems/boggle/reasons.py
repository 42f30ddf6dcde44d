"""Why a guess stops where it does."""

from webapp.solvers.boggle.letters import Board
from webapp.solvers.boggle.search import shortage
from webapp.solvers.grid import Path, cell_name, neighbours


def shortened(word: str) -> str:
    return word if len(word) <= 24 else f"{word[:12]}…{word[-8:]}"


def describe_shortage(board: Board, guess: str) -> str:
    if not (lack := shortage(board, guess)):
        return ""
    letter, needed, supply = lack
    if not supply:
        return f"The board has no {letter}."
    return f"The guess needs {letter} {needed:,} times, and the board has only {supply:,}."


def why_it_stops(board: Board, guess: str, prefix: Path, diagonals: bool) -> str:
    spelt = "".join(board[row][column] for row, column in prefix)
    rest, tiles = guess[len(spelt) :], {tile for row in board for tile in row}
    fitting = {tile for tile in tiles if rest.startswith(tile)}
    if not fitting:
        if holder := min((tile for tile in tiles if rest[0] in tile), default=None):
            return f"There is no {rest[0]} on its own: the tile {holder} must be used whole."
        return f"There is no {rest[0]} on the board."
    tile, last = min(fitting), prefix[-1]
    touching = neighbours(last, len(board), len(board[0]), diagonals)
    if used := next((cell for cell in touching if board[cell[0]][cell[1]] in fitting), None):
        why = f"the {board[used[0]][used[1]]} on {cell_name(used)} is already used"
    elif sum(row.count(each) for row in board for each in fitting) == sum(board[r][c] in fitting for r, c in prefix):
        why = f"every {tile} is already used"
    else:
        why = f"no {tile} is touching the {board[last[0]][last[1]]} on {cell_name(last)}"
    return f"After {shortened(spelt)}, {why}. {describe_shortage(board, guess)}".strip()
