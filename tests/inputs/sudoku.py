from math import isqrt

from hypothesis import strategies as st

from tests.inputs import Inputs
from tests.reference.sudoku import fits
from webapp.problems.sudoku.fields import as_characters


def rows(text):
    return [[int(digit) for digit in row.replace(".", "0")] for row in text.split("/")]


PUZZLE = "..9284..1/.2.753964/45.6917../...472196/.9.568.4./647139.../..6947.15/274315.8./9..8264.."
SOLVED = "769284531/821753964/453691728/538472196/192568347/647139852/386947215/274315689/915826473"


def shuffled(board, random):
    """The same puzzle in disguise."""
    side, box = len(board), isqrt(len(board))
    down, across = (
        [band * box + line for band in random.sample(range(box), box) for line in random.sample(range(box), box)]
        for _ in range(2)
    )
    digits = [0, *random.sample(range(1, side + 1), side)]
    board = list(zip(*board, strict=True)) if random.random() < 0.5 else board
    return [[digits[board[r][c]] for c in across] for r in down]


def random_board(random, most_blanks=36):
    """A full board with some digits rubbed out, and perhaps a few wrong ones put in."""
    board = shuffled(rows(random.choice([SOLVED, "1234/3412/2143/4321", "1234/3421/2143/4312"])), random)
    side = len(board)
    cells = [(r, c) for r in range(side) for c in range(side)]
    blanks = random.sample(cells, random.randint(1, min(most_blanks, len(cells))))
    for r, c in blanks:
        board[r][c] = 0
    for r, c in blanks[: random.choice([0, 0, 2, 5])]:
        if fits(board, r, c, digit := random.randint(1, side)) or random.random() < 0.05:
            board[r][c] = digit
    return board


def sparse_board(random):
    """Up to 30 digits thrown onto an empty board, with no clash among them."""
    board = [[0] * 9 for _ in range(9)]
    for cell in random.sample(range(81), random.randint(12, 30)):
        if fits(board, *divmod(cell, 9), digit := random.randint(1, 9)):
            board[cell // 9][cell % 9] = digit
    return board


INPUTS = Inputs(
    small=st.randoms(use_true_random=True).map(lambda random: {"board": random_board(random)}),
    edit=("board", "12../..../..../....", "several solutions", "125./..../..../....", "column 3"),
    for_listings=[
        {"board": board}
        for board in (
            PUZZLE,
            "1.../2.../...2/...4",
            "1.../..../..../....",
            "12../..3./..../....",
            "1..1/..../..../....",
        )
    ],
    arguments=lambda fields: [as_characters(fields.board)],
    typed=["1.../2.../...2/...4", PUZZLE, "." * 81, "11..............", "7"],
    starts=[
        "/sudoku?step=0",
        f"/sudoku?board={PUZZLE}&tab=play",
        "/sudoku",
        "/sudoku?board=1.../2.../...2/...4&tab=play",
    ],
)
