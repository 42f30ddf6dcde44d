"""Boggle by the book: depth-first search for a guess, and the same search down a trie for all words."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

Board = Sequence[Sequence[str]]
Cell = tuple[int, int]

WORD = ""


def open_cells(board: Board) -> list[Cell]:
    return [(r, c) for r, row in enumerate(board) for c, tile in enumerate(row) if tile != "#"]


def touching(board: Board, cell: Cell, diagonals: bool) -> list[Cell]:
    row, column = cell
    return [
        (r, c)
        for r in range(max(row - 1, 0), min(row + 2, len(board)))
        for c in range(max(column - 1, 0), min(column + 2, len(board[0])))
        if (r, c) != cell and (diagonals or r == row or c == column) and board[r][c] != "#"
    ]


def read(board: Board, path: Sequence[Cell]) -> str:
    return "".join(board[r][c] for r, c in path)


def is_path(board: Board, path: Sequence[Cell], diagonals: bool) -> bool:
    return (
        len(set(path)) == len(path)
        and all(0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] != "#" for r, c in path)
        and all(after in touching(board, before, diagonals) for before, after in pairwise(path))
    )


def longest_start(board: Board, guess: str, diagonals: bool = True) -> list[Cell]:
    """The path that spells most of the guess: all of it, if the guess is valid. Recurses once for each tile."""
    path: list[Cell] = []
    used: set[Cell] = set()
    best: list[Cell] = []
    most = 0

    def search(options: Iterable[Cell], spelled: int) -> bool:
        nonlocal best, most
        if spelled > most:
            best, most = path.copy(), spelled
        if spelled == len(guess):
            return True
        for cell in options:
            tile = board[cell[0]][cell[1]]
            if guess.startswith(tile, spelled) and cell not in used:
                path.append(cell)
                used.add(cell)
                if search(touching(board, cell, diagonals), spelled + len(tile)):
                    return True
                used.remove(path.pop())
        return False

    search(((r, c) for r, row in enumerate(board) for c, tile in enumerate(row) if tile != "#"), 0)
    return best


def is_valid(board: Board, guess: str, diagonals: bool = True) -> bool:
    return read(board, longest_start(board, guess, diagonals)) == guess


def build_trie(words: Iterable[str]) -> dict[str, Any]:
    root: dict[str, Any] = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[WORD] = word
    return root


def all_words(board: Board, trie: dict[str, Any], diagonals: bool = True, through: Cell | None = None) -> set[str]:
    """The words of the trie that some path spells; with `through`, some path that uses that cell."""
    tiles = {(r, c): board[r][c] for r, c in open_cells(board)}
    neighbours = {cell: [(near, tiles[near]) for near in touching(board, cell, diagonals)] for cell in tiles}
    used: set[Cell] = set()
    found: set[str] = set()

    def search(options: Iterable[tuple[Cell, str]], parent: dict[str, Any]) -> None:
        for cell, tile in options:
            node = parent
            for letter in tile:
                if letter not in node:
                    break
                node = node[letter]
            else:
                if cell not in used:
                    used.add(cell)
                    if WORD in node and (through is None or through in used):
                        found.add(node[WORD])
                    search(neighbours[cell], node)
                    used.remove(cell)

    search(tiles.items(), trie)
    return found
