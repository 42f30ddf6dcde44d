"""Whether the digits on a Sudoku board clash."""

from collections.abc import Iterator
from random import Random

from webapp.solvers.grid import in_rows
from webapp.tasks.sudoku_solver import BOARD, NUMBERS
from webapp.tasks.traps import sudokus
from webapp.tasks.vocabulary import Arguments, Boolean, Sparse, Task, Theme


def board_with(cells: dict[int, str]) -> Arguments:
    return [in_rows([cells.get(at, ".") for at in range(81)], 9)]


def traps(random: Random) -> Iterator[Arguments]:
    # Each cell has a twin in just its row, in just its column, in just its box, and nearby in none of them.
    for at in range(81):
        twins: dict[tuple[bool, ...], list[int]] = {}
        for other in range(81):
            (r, c), (y, x) = divmod(at, 9), divmod(other, 9)
            shared = (r == y, c == x, (r // 3, c // 3) == (y // 3, x // 3))
            if sum(shared) == 1 or (not any(shared) and max(abs(r - y), abs(c - x)) <= 3):
                twins.setdefault(shared, []).append(other)
        yield from (
            board_with(dict.fromkeys((at, random.choice(others)), random.choice(sudokus.DIGITS)))
            for others in twins.values()
        )
    for count in range(6, 81, 3):
        full = sudokus.disguised(sudokus.FULL, random)
        cells = {at: full[at] for at in random.sample(range(81), count)}
        yield from map(board_with, (cells, cells | {random.randrange(81): random.choice(sudokus.DIGITS)}))
    # Nothing clashes, though the corner can take no digit.
    yield board_with(dict(enumerate("12345678")) | {80: "9"})


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        seen: set[str] = set()

        def is_valid_from(r: int) -> bool:
            if r == 9:
                return True
            for c, digit in enumerate(board[r]):
                if digit == ".":
                    continue
                # A digit takes up its row, its column and its box.
                claims = {f"{digit} in row {r}", f"{digit} in column {c}", f"{digit} in box {r // 3},{c // 3}"}
                if claims & seen:
                    return False
                seen.update(claims)
            return is_valid_from(r + 1)

        return is_valid_from(0)


TASK = Task(
    key=36,
    title="Valid Sudoku",
    statement=(
        '`board` is a Sudoku that is partly filled in, with `"."` for a blank. Return whether no digit comes '
        "twice in any row, in any column, or in any of the nine 3×3 boxes.\n\n"
        "Only the digits that are there count. It does not matter whether the puzzle can be finished."
    ),
    theme=Theme.BOARDS,
    difficulty="medium",
    place=10,
    function="isValidSudoku",
    has_common_name=True,
    synonyms={"board": ["grid", "mat", "matrix", "sudoku"]},
    parameters={"board": Sparse(BOARD.cell, 9, 9, blank=".")},
    returns=Boolean(),
    solution=Solution,
    examples=[[in_rows(cells, 9)] for cells in (sudokus.EXAMPLE, "8" + sudokus.EXAMPLE[1:])],
    spellings=[NUMBERS],
    traps=traps,
    # In the last, every row and column is right, and no box is.
    hardest=[
        [in_rows(sudokus.FULL, 9)],
        [in_rows(sudokus.FULL[:-1] + "1", 9)],
        [[list(sudokus.DIGITS[r:] + sudokus.DIGITS[:r]) for r in range(9)]],
    ],
)
