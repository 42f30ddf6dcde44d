"""Whether a guess can be traced on a Boggle board, diagonals included."""

from string import ascii_uppercase

from webapp.solvers.boggle.guess.answer import is_on
from webapp.solvers.boggle.tiles import Tiles
from webapp.solvers.grid import in_rows
from webapp.tasks.traps import guesses
from webapp.tasks.vocabulary import Boolean, Character, Grid, String, Task, Theme

CAPITAL = Character(ascii_uppercase, "capital English letters")
BOARD = in_rows("ILAWBNGEIUAOASRL", 4)


class Solution:
    def findWord(self, board: list[list[str]], guess: str) -> bool:
        n = len(board)

        def trace(r: int, c: int, i: int) -> bool:
            if board[r][c] != guess[i]:
                return False
            if i == len(guess) - 1:
                return True
            board[r][c] = "#"  # In use, until this call returns.
            for y in range(max(r - 1, 0), min(r + 2, n)):
                for x in range(max(c - 1, 0), min(c + 2, n)):
                    if trace(y, x, i + 1):
                        return True
            board[r][c] = guess[i]
            return False

        return any(trace(r, c, 0) for r in range(n) for c in range(n))


TASK = Task(
    key="boggle",
    title="Boggle Word Checker",
    statement=(
        "Return whether `guess` can be spelt by a path on `board`. Each step goes to one of the eight cells "
        "around, so diagonals count. No cell may be used twice, and the path does not wrap round the edges.\n\n"
        "The guess need not be a real word."
    ),
    theme=Theme.BOARDS,
    difficulty="medium",
    place=30,
    function="findWord",
    # A word search with no diagonals often has this signature. It finds neither example that is on the board.
    has_namesakes=True,
    has_common_name=True,
    synonyms={"findWord": ["checkWord", "isValid", "isValidGuess", "boggle"], "board": ["grid"], "guess": ["word"]},
    parameters={"board": Grid(CAPITAL, 1, 150, is_square=True), "guess": String(CAPITAL, 1, 150)},
    returns=Boolean(),
    solution=Solution,
    reference=lambda board, guess, budget: is_on(Tiles.of(board, diagonals=True), guess, budget),
    examples=[[BOARD, "BINGO"], [BOARD, "LINGO"], [BOARD, "SINUS"]],
    traps=guesses.traps,
    # On a board of few letters, each letter of a guess multiplies the paths by up to seven.
    is_quick=lambda board, guess: len(guess) <= 4 or len(board) <= 2 or len(set(guess)) > 3,
    hardest=guesses.hardest,
    most_steps=32_000_000,
)
