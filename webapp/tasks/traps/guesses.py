"""Boggle boards and guesses, dealt so that a careless search gets them wrong."""

from collections.abc import Iterator
from itertools import permutations
from random import Random
from string import ascii_uppercase

from webapp.solvers.grid import Path, in_rows, neighbours
from webapp.tasks.traps.boards import turned_every_way
from webapp.tasks.traps.words import board_of, round_the_edge, spelt
from webapp.tasks.vocabulary import Arguments

# Each guess is there, but a search that tries a wrong way first must free its tiles, and forget that it failed.
DETOURS = (
    ("AAZ/ZZB/ZZZ", "AAB"),
    ("ABZ/BZZ/CZZ", "ABBC"),
    ("AAA/AZZ/BZZ", "AAAAB"),
    ("CAZ/ZAB/ZZZ", "BAAC"),
    ("ABZ/CBZ/ZZD", "ABCBD"),
)


def wander(side: int, length: int, random: Random, may_return: bool = False) -> Path:
    """With diagonals. It ends early if it shuts itself in."""
    path = [(random.randrange(side), random.randrange(side))]
    while len(path) < length:
        around = neighbours(path[-1], side, side, diagonals=True)
        if not (free := [cell for cell in around if may_return or cell not in path]):
            break
        path.append(random.choice(free))
    return path


def traps(random: Random) -> Iterator[Arguments]:
    for rows, guess in DETOURS:
        yield from ([board, guess] for board in turned_every_way(list(map(list, rows.split("/")))))
    # Every step, and every leap that is none, such as round an edge.
    yield from ([in_rows("ABCDEFGHI", 3), "".join(pair)] for pair in permutations("ABCDEFGHI", 2))
    for side, letters in [(2, "AB"), (3, "AB"), (3, "ABC"), (3, "ABCD"), (4, "AQUZ"), (5, ascii_uppercase)] * 20:
        board, length = board_of(side, side, letters, random), random.randint(3, 8)
        guess = spelt(board, wander(side, length, random))
        reusing = spelt(board, wander(side, length, random, may_return=True))
        yield from ([board, each] for each in (guess, reusing, guess[:-1] + random.choice(letters)))
    # In a key made by joining a row and a column with no separator, 1 and 11 read as 11 and 1.
    for side in (6, 13):
        board = board_of(side, side, ascii_uppercase, random)
        yield [board, round_the_edge(board)]
    yield [board, spelt(board, [(at, 12 - at) for at in range(1, 12)])]


def hardest(random: Random) -> Iterator[Arguments]:
    # Some right solutions make a whole grid of marks for each cell that they start from, so the guess starts early.
    board = board_of(150, 150, ascii_uppercase[:-1], random)
    board[0][-1] = "Z"
    yield [board, spelt(board, [(at, 149 - at) for at in range(150)])]
    board = board_of(30, 30, ascii_uppercase[:-1], random)
    yield [board, spelt(board, wander(30, 60, random)) + "Z"]
    yield from ([in_rows("A" * 9, 3), "A" * length] for length in (9, 10))
