"""Fill in a Sudoku, in place."""

from webapp.solvers.budget import Budget
from webapp.solvers.grid import Rows, flattened, in_rows
from webapp.solvers.sudoku.answer import solutions
from webapp.tasks.traps import sudokus
from webapp.tasks.vocabulary import Character, Puzzle, Rule, Spelling, Task, Theme
from webapp.text.base import TextError


def solved(board: Rows[str], budget: Budget) -> Rows[str]:
    if {len(board), *map(len, board)} not in ({4}, {9}):
        raise TextError("The board must be 9×9.")
    found = solutions([[0 if cell == "." else int(cell) for cell in row] for row in board], budget)
    if len(found) != 1:
        raise TextError(f"This board has {'several solutions' if found else 'no solution'}, and must have one.")
    return [list(map(str, row)) for row in found[0]]


def has_one_solution(board: Rows[str]) -> bool:
    # No board with fewer than 17 givens has, and with 17 or more, finding out takes milliseconds.
    cells = "".join(flattened(board))
    return cells.count(".") <= 81 - 17 and len(sudokus.solutions_of(cells)) == 1


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        def digits_for(r: int, c: int) -> set[str]:
            top, left = r - r % 3, c - c % 3
            column = {row[c] for row in board}
            box = {digit for row in board[top : top + 3] for digit in row[left : left + 3]}
            return set("123456789") - set(board[r]) - column - box

        def fill() -> bool:
            blanks = [(r, c) for r in range(9) for c in range(9) if board[r][c] == "."]
            if not blanks:
                return True
            # The blank with the fewest choices shows a wrong guess soonest.
            r, c = min(blanks, key=lambda blank: len(digits_for(*blank)))
            for digit in sorted(digits_for(r, c)):
                board[r][c] = digit
                if fill():
                    return True
            board[r][c] = "."
            return False

        fill()


BOARD = Puzzle(
    Character("123456789.", 'a digit from "1" to "9", or ".", in each cell'),
    9,
    9,
    blank=".",
    solved=lambda board: in_rows(sudokus.solutions_of("".join(flattened(board)))[0], 9),
    full=in_rows(sudokus.FULL, 9),
)
NUMBERS = Spelling(
    {".": 0} | {str(digit): digit for digit in range(1, 10)},
    sign=".",
    note='It was given numbers, with `0` for a blank. LeetCode gives strings, with `"."` for a blank.',
)
TASK = Task(
    key=37,
    title="Sudoku Solver",
    statement=(
        'Fill each blank of `board`, written `"."`, with a digit from `"1"` to `"9"`. Every row, every column and '
        "each of the nine 3×3 boxes must then hold each digit once.\n\n"
        "Change `board` itself, and return nothing."
    ),
    theme=Theme.BOARDS,
    difficulty="hard",
    place=80,
    function="solveSudoku",
    parameters={"board": BOARD},
    returns=None,
    constraints=[Rule("board has exactly one solution", has_one_solution)],
    solution=Solution,
    reference=solved,
    examples=[[in_rows(puzzle, 9)] for puzzle in (sudokus.EXAMPLE, sudokus.NEED_A_GUESS[0])],
    spellings=[NUMBERS],
    traps=lambda random: ([in_rows(puzzle, 9)] for puzzle in sudokus.traps(random)),
    hardest=[[in_rows(puzzle, 9)] for puzzle in sudokus.SPARSE],
    # The order in which it tries cells and digits changes a plain search's work a hundredfold.
    most_steps=40_000_000,
)
