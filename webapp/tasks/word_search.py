"""Whether a word can be traced on a board, with no diagonals and no cell used twice."""

from collections.abc import Iterator
from random import Random
from string import ascii_letters, ascii_lowercase, ascii_uppercase

from webapp.solvers.boggle.guess.answer import is_on
from webapp.solvers.boggle.tiles import Tiles
from webapp.solvers.grid import in_rows
from webapp.tasks.traps.boards import shapes, turned_every_way
from webapp.tasks.traps.words import board_of, detours, near_miss, round_the_edge, word_on
from webapp.tasks.vocabulary import Arguments, Boolean, Character, Grid, String, Task, Theme

LETTER = Character(ascii_uppercase + ascii_lowercase, "English letters")
BOARD = in_rows("ABCESFCSADEE", 4)


def traps(random: Random) -> Iterator[Arguments]:
    for board, word in detours():
        yield [[[tile.upper() for tile in row] for row in board], word.upper()]
    for height, width in shapes(2, 36, 6):
        longest = min(15, height * width)
        for _ in range(6 if 4 <= height * width <= 12 and min(height, width) > 1 else 2):
            for letters in ("AB", "AAB" if longest <= 12 else "ABC", "AaZz", ascii_letters):
                board = board_of(height, width, letters, random)
                yield [board, word_on(board, random.randint(longest // 2, longest), random)]
                yield [board, near_miss(board, random.randint(2, random.randint(2, longest)), random)]
            yield [board, near_miss(board, random.randint(2, longest), random)]
    board = board_of(6, 6, ascii_letters, random)
    yield from ([turned, round_the_edge(board)[:15]] for turned in turned_every_way(board))


def hardest(random: Random) -> Iterator[Arguments]:
    # With a longer run of A, a search with no pruning takes seconds, and LeetCode accepts it.
    yield [in_rows("A" * 36, 6), "A" * 6 + "B"]
    yield [in_rows("A" * 35 + "B", 6), "B" + "A" * 14]
    yield [in_rows("A" * 36, 6), "A" * 15]
    board = board_of(6, 6, "AB", random)
    yield [board, word_on(board, 14, random) + "C"]


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def trace(r: int, c: int, i: int) -> bool:
            if not (0 <= r < rows and 0 <= c < columns) or board[r][c] != word[i]:
                return False
            if i == len(word) - 1:
                return True
            board[r][c] = "#"  # In use, until this call returns.
            for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if trace(y, x, i + 1):
                    return True
            board[r][c] = word[i]
            return False

        return any(trace(r, c, 0) for r in range(rows) for c in range(columns))


TASK = Task(
    key=79,
    title="Word Search",
    statement=(
        "Return whether `word` can be spelt by a path on `board`. Each step goes up, down, left or right, and no "
        "cell may be used twice. A capital and its small letter are different."
    ),
    theme=Theme.BOARDS,
    difficulty="medium",
    place=20,
    function="exist",
    parameters={"board": Grid(LETTER, 1, 6), "word": String(LETTER, 1, 15)},
    returns=Boolean(),
    solution=Solution,
    reference=lambda board, word, budget: is_on(Tiles.of(board, diagonals=False), word, budget),
    examples=[[BOARD, "ABCCED"], [BOARD, "SEE"], [BOARD, "ABCB"]],
    traps=traps,
    hardest=hardest,
)
