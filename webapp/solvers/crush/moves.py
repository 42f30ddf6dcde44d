"""Legal swaps, ranked by their whole cascades, and boards dealt to have some."""

from dataclasses import dataclass
from random import Random

import numpy as np

from webapp.solvers.budget import Budget
from webapp.solvers.crush.cascade import Board, Mask, Swap, cells_of, fall, runs

CELLS_PER_BATCH = 400_000


@dataclass(frozen=True)
class Move:
    swap: Swap
    crushed_total: int
    rounds: int


def legal_swaps(board: Board) -> list[Swap]:
    """On a stable board, in row order."""
    across = [((r, c), (r, c + 1)) for r, c in cells_of(_swaps_with_right(board))]
    down = [((r, c), (r + 1, c)) for r, c in cells_of(_swaps_with_right(board.T).T)]
    return sorted(across + down)


def _swaps_with_right(board: Board) -> Mask:
    height, width = board.shape
    padded = np.pad(board, 3)

    def at(down: int, across: int) -> Board:
        return padded[3 + down : 3 + down + height, 3 + across : 3 + across + width]

    def makes_run(candy: Board, column: int, onward: int) -> Mask:
        above, below = at(-1, column) == candy, at(1, column) == candy
        upright = above & below | above & (at(-2, column) == candy) | below & (at(2, column) == candy)
        return np.asarray(upright | (at(0, column + onward) == candy) & (at(0, column + 2 * onward) == candy))

    left, right = at(0, 0), at(0, 1)
    return np.asarray((left != 0) & (right != 0) & (makes_run(left, 1, 1) | makes_run(right, 0, -1)))


def ranked_moves(board: Board, budget: Budget) -> list[Move]:
    """Most crushed first, ties in row order. The swaps' cascades run side by side, a stack of boards at a time."""
    swaps = legal_swaps(board)
    top = int(np.argmax(board.any(axis=1)))  # Nothing ever happens in the empty rows above.
    per_batch = max(1, CELLS_PER_BATCH // board.size)
    moves: list[Move] = []
    for start in range(0, len(swaps), per_batch):
        batch = swaps[start : start + per_batch]
        stack = np.repeat(board[top:].T[None], len(batch), axis=0).swapaxes(1, 2)
        for copy, (first, second) in zip(stack, batch, strict=True):
            copy[first[0] - top, first[1]], copy[second[0] - top, second[1]] = board[second], board[first]
        totals, rounds = np.zeros((2, len(batch)), int)
        live = np.arange(len(batch))
        while len(live):
            budget.check()
            crushed = runs(stack)
            counts = crushed.sum(axis=(1, 2))
            going = counts > 0
            totals[live] += counts
            rounds[live] += going
            live, stack = live[going], stack[going]
            stack = fall(stack, (stack != 0) & ~crushed[going])
        moves += map(Move, batch, totals.tolist(), rounds.tolist())
    return sorted(moves, key=lambda move: -move.crushed_total)


def deal_playable(height: int, width: int, kinds: int, random: Random) -> list[list[int]]:
    """A full board with no runs and at least one move. Needs three kinds, and three rows and columns."""
    while True:
        board = [[0] * width for _ in range(height)]
        for r, row in enumerate(board):
            for c in range(width):
                beside = row[c - 1] if c > 1 and row[c - 1] == row[c - 2] else 0
                above = board[r - 1][c] if r > 1 and board[r - 1][c] == board[r - 2][c] else 0
                row[c] = random.choice([kind for kind in range(1, kinds + 1) if kind not in (beside, above)])
        if legal_swaps(np.array(board, np.int32)):
            return board
