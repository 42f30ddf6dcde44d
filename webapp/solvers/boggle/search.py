"""The traced search for a guess. A move is the cell of the next tile."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import chain, product

from webapp.solvers.boggle.letters import BLOCKED, Board
from webapp.solvers.driver import RETURN, SOLUTION, UNDO, Kind, Rule, Search
from webapp.solvers.grid import Cell, neighbours

USE = Rule(Kind.CHOOSE, "use")
WRONG_LETTER = Rule(Kind.REJECT, "early_check", is_optimisation=True)
WRONG_WORD = Rule(Kind.REJECT, "misspelt")
NO_TILE = Rule(Kind.REJECT, "blocked")
ALREADY_USED = Rule(Kind.REJECT, "used")
TOO_FEW = Rule(Kind.REJECT, "letter_counts", is_optimisation=True)


def shortage(board: Board, guess: str) -> tuple[str, int, int] | None:
    """The first letter that the guess needs more of than the board has, with both numbers."""
    supply = Counter("".join(chain.from_iterable(board)))
    return next(
        ((letter, need, supply[letter]) for letter, need in Counter(guess).items() if need > supply[letter]), None
    )


def search(board: Board, guess: str, diagonals: bool, off: Collection[str]) -> Search:
    height, width = len(board), len(board[0])
    early_check = "early_check" not in off
    used: set[Cell] = set()
    found = False

    def extend(spelt: int, candidates: Iterable[Cell], is_right: bool) -> Search:
        nonlocal found
        # Without the early check, a tile of several letters can take the path past the end of the guess.
        if spelt >= len(guess):
            found = is_right
            rule = SOLUTION if is_right else WRONG_WORD
            yield rule, None
            return
        if not spelt and "letter_counts" not in off and shortage(board, guess):
            yield TOO_FEW, None
            return
        for cell in candidates:
            tile = board[cell[0]][cell[1]]
            fits = guess.startswith(tile, spelt)
            if early_check and not fits:
                yield WRONG_LETTER, cell
            elif tile == BLOCKED:
                yield NO_TILE, cell
            elif cell in used:
                yield ALREADY_USED, cell
            else:
                used.add(cell)
                yield USE, cell
                yield extend(spelt + len(tile), neighbours(cell, height, width, diagonals), is_right and fits)
                used.remove(cell)
                if found:
                    yield RETURN, cell
                    return
                yield UNDO, cell

    return extend(0, product(range(height), range(width)), True)
