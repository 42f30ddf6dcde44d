"""Candy Crush with plain loops: mark, then fall with a write pointer."""

from itertools import product


def marked(board):
    height, width = len(board), len(board[0])
    cells = set()
    for r in range(height):
        for c in range(width):
            kind = board[r][c]
            if kind and c + 2 < width and kind == board[r][c + 1] == board[r][c + 2]:
                cells.update(((r, c), (r, c + 1), (r, c + 2)))
            if kind and r + 2 < height and kind == board[r + 1][c] == board[r + 2][c]:
                cells.update(((r, c), (r + 1, c), (r + 2, c)))
    return cells


def fallen(board, crushed=()):
    after = [[0] * len(row) for row in board]
    for c in range(len(board[0])):
        write = len(board) - 1
        for r in reversed(range(len(board))):
            if board[r][c] and (r, c) not in crushed:
                after[write][c] = board[r][c]
                write -= 1
    return after


def cascade(board):
    """The final board, and each round's crushed cells."""
    rounds = []
    while (after := fallen(board, crushed := marked(board))) != board:
        rounds.append(sorted(crushed))
        board = after
    return board, rounds


def moves(board):
    found = []
    for r, c, (down, across) in product(range(len(board)), range(len(board[0])), ((0, 1), (1, 0))):
        row, column = r + down, c + across
        if row < len(board) and column < len(board[0]) and board[r][c] and board[row][column]:
            trial = [line.copy() for line in board]
            trial[r][c], trial[row][column] = board[row][column], board[r][c]
            if rounds := cascade(trial)[1]:
                found.append(
                    {"swap": [[r, c], [row, column]], "crushed_total": sum(map(len, rounds)), "rounds": len(rounds)}
                )
    return sorted(found, key=lambda move: -move["crushed_total"])


def after(board, swap):
    """The board that a swap settles into, and how many candies it crushes."""
    (r, c), (row, column) = swap
    trial = [line.copy() for line in board]
    trial[r][c], trial[row][column] = board[row][column], board[r][c]
    final, rounds = cascade(trial)
    return final, sum(map(len, rounds))


def most_crushed(board, lookahead):
    """By trying every sequence of swaps."""
    totals = [0]
    for move in moves(board) if lookahead else []:
        totals.append(move["crushed_total"] + most_crushed(after(board, move["swap"])[0], lookahead - 1))
    return max(totals)


def greedy(board, lookahead):
    swaps, total = [], 0
    while len(swaps) < lookahead and (ranked := moves(board)):
        swaps.append(ranked[0]["swap"])
        board, crushed = after(board, swaps[-1])
        total += crushed
    return {"swaps": swaps, "crushed_total": total}
