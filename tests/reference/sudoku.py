"""Sudoku the plain way: the first blank, each digit in turn."""

from functools import cache
from math import isqrt


def is_solution(board, givens):
    side, box = len(givens), isqrt(len(givens))
    boxes = [
        [board[top + r][left + c] for r in range(box) for c in range(box)]
        for top in range(0, side, box)
        for left in range(0, side, box)
    ]
    keeps_givens = all(givens[r][c] in (0, board[r][c]) for r in range(side) for c in range(side))
    units = [*board, *zip(*board, strict=True), *boxes]
    return keeps_givens and all(sorted(unit) == list(range(1, side + 1)) for unit in units)


@cache
def peers_of(row, column, side):
    box = isqrt(side)
    top, left = row - row % box, column - column % box
    cells = {cell for i in range(side) for cell in ((row, i), (i, column), (top + i // box, left + i % box))}
    return cells - {(row, column)}


def fits(board, row, column, digit):
    return all(board[r][c] != digit for r, c in peers_of(row, column, len(board)))


def all_solutions(givens):
    board, side = [list(row) for row in givens], len(givens)
    cells = [(r, c) for r in range(side) for c in range(side)]
    blanks = [(r, c) for r, c in cells if not board[r][c]]

    def fill(turn):
        if turn == len(blanks):
            yield [list(row) for row in board]
            return
        row, column = blanks[turn]
        for digit in range(1, side + 1):
            if fits(board, row, column, digit):
                board[row][column] = digit
                yield from fill(turn + 1)
                board[row][column] = 0

    if all(fits(board, r, c, board[r][c]) for r, c in cells if board[r][c]):
        yield from fill(0)
