from collections.abc import Mapping
from random import Random

from webapp.debugger.tab import DebuggerTab
from webapp.page.commands import Command, Randomise
from webapp.page.display import Headline, Panel, Table, out_of_time
from webapp.page.fields import Raw
from webapp.page.job import Outcome
from webapp.page.replies import Reply, status_of
from webapp.page.sheets import Sheet
from webapp.problems.base.problem import Problem
from webapp.problems.sudoku.checking import SudokuCheck
from webapp.problems.sudoku.fields import Solved, SudokuFields, SudokuJob, as_characters, sheet_of
from webapp.problems.sudoku.play_tab import PlayTab
from webapp.problems.sudoku.scene import SudokuGrid, written_on
from webapp.problems.sudoku.tasks import LOOK, TASKS
from webapp.problems.sudoku.walkthrough import SudokuWalkthrough
from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.grid import Cell
from webapp.solvers.sudoku.answer import Solver
from webapp.solvers.sudoku.deal import deal, deal_graded
from webapp.solvers.sudoku.hints import GRADES
from webapp.solvers.sudoku.layout import Board, cells_of, pencil_marks, with_entries
from webapp.solvers.sudoku.reasons import why_not
from webapp.tabs.pruning.tab import search_tabs
from webapp.tabs.results.tab import ResultTab
from webapp.tasks.traps.sudokus import LEETCODE_EXAMPLE

DEALING_SHARE = 0.5


class SudokuReply(Reply):
    """A solution or the reason why there is none, whether it is the only one, and a second one if not."""

    solution: list[list[int]] | None
    unique: bool | None
    other: list[list[int]] | None
    reason: str | None


def _differences(answer: Solved) -> list[Cell]:
    first, last = answer.solutions[0], answer.solutions[-1]
    return [(r, c) for r, c in cells_of(len(first)) if first[r][c] != last[r][c]]


def _rows_of(board: Board) -> list[str]:
    return [" ".join(map(str, row)) for row in board]


class SudokuResults(ResultTab[SudokuJob]):
    reply_type = SudokuReply

    def reply(self, job: SudokuJob) -> SudokuReply:
        answer = job.answer
        solution, other, *_ = *answer.solutions, None, None
        return SudokuReply(
            status=status_of(answer.is_known),
            solution=solution,
            unique=len(answer.solutions) == 1 if answer.is_known else None,
            other=other,
            reason=answer.obstacle.reason if answer.obstacle else None,
        )

    def panel(self, job: SudokuJob) -> Panel:
        board, answer = job.fields.board, job.answer
        scenes = [
            SudokuGrid(
                cells=board,
                written=written_on(board, solution),
                shaded=_differences(answer),
                description=f"{name}, row by row: {'; '.join(_rows_of(solution))}",
            )
            for name, solution in zip(("A solution", "A second solution"), answer.solutions, strict=False)
        ]
        shown = {
            "answer": answer,
            "givens": sum(digit > 0 for row in board for digit in row),
            # Two solutions if there are several, and otherwise none.
            "pair": scenes if scenes[1:] else [],
            # The first solution, as text to copy.
            "rows": _rows_of(answer.solutions[0]) if scenes else [],
        }
        # A puzzle that is half typed in has several solutions, and their digits would be in the way.
        return Panel("sudoku/result.html", shown, scenes[0] if len(scenes) == 1 else self._unfilled(job))

    def _unfilled(self, job: SudokuJob) -> SudokuGrid:
        board, obstacle = job.fields.board, job.answer.obstacle
        if not obstacle:
            return SudokuGrid(cells=board, description="The givens")
        marks = pencil_marks(with_entries(board, obstacle.forced))
        return SudokuGrid(
            cells=board,
            written=obstacle.forced,
            marks={cell: marks[cell] for cell in obstacle.area if cell in marks},
            area=obstacle.area,
            culprits=obstacle.culprits,
            description=f"A board with no solution. {obstacle.reason}",
        )

    def table(self, job: SudokuJob) -> Table:
        columns = ["solution", "row", *(f"column {c + 1}" for c in range(len(job.fields.board)))]
        rows = [
            [number, r, *row]
            for number, solution in enumerate(job.answer.solutions, 1)
            for r, row in enumerate(solution, 1)
        ]
        return Table(columns, rows, not job.answer.is_known)

    def sheet(self, job: SudokuJob) -> Sheet:
        solutions = job.answer.solutions
        return sheet_of(job.fields.board, dict(enumerate(solutions, 1))) if solutions else super().sheet(job)

    def as_leetcode(self, job: SudokuJob) -> tuple[Raw, object]:
        solutions = job.answer.solutions
        return {"board": as_characters(job.fields.board)}, as_characters(solutions[0]) if solutions else None


class Sudoku(Problem[SudokuFields, Solved]):
    name = "sudoku"
    title = "Sudoku"
    summary = "Put each digit once in every row, column and box."
    model = SudokuFields
    board_field = "board"
    tab_list = [SudokuResults(), PlayTab(), *search_tabs(SudokuWalkthrough), SudokuCheck(), DebuggerTab(TASKS, LOOK)]
    examples = {
        "Three wrong turns": {
            "board": "..9284..1/.2.753964/45.6917../...472196/.9.568.4./647139.../..6947.15/274315.8./9..8264.."
        },
        "LeetCode's example": {"board": LEETCODE_EXAMPLE},
        "What each switch saves": {"board": LEETCODE_EXAMPLE, "tab": "pruning"},
        "4×4 in plain row order: the whole tree": {
            "board": "1.../2.../...2/...4",
            "off": "forward_check,fewest_first",
            "step": "0",
        },
        "More than one solution": {"board": LEETCODE_EXAMPLE.replace("7...2...6", "7.......6")},
        "Two givens that clash": {"board": LEETCODE_EXAMPLE.replace("53..7....", "53..7..5.")},
        "A digit with no place": {
            "board": "1......../...1...../......23./........./........1/........./........./........./........."
        },
        "One wrong given": {"board": LEETCODE_EXAMPLE.replace("53..7....", "531.7....")},
        "Arto Inkala's hard puzzle": {
            "board": "8......../..36...../.7..9.2../.5...7.../....457../...1...3./..1....68/..85...1./.9....4.."
        },
        "Only 17 givens, set against row order": {
            "board": "........./.....3.85/..1.2..../...5.7.../..4...1../.9......./5......73/..2.1..../....4...9"
        },
        "Peter Norvig's impossible board": {
            "board": ".....5.8./...6.1.43/........./.1.5...../...1.6.../3.......5/53.....61/........4/........."
        },
    }

    def solve(self, fields: SudokuFields, budget: Budget) -> Solved:
        solver = Solver(len(fields.board), budget)
        try:
            if found := solver.solutions(fields.board):
                return Solved(found, needs_no_guess=solver.nodes == 1)
            return Solved(obstacle=why_not(fields.board, solver))
        except OutOfTimeError:
            return Solved()

    def question(self, job: SudokuJob) -> str:
        return "Is there just one solution?"

    def goal(self, job: SudokuJob) -> str:
        return "Fill in the board."

    def headline(self, job: SudokuJob) -> Headline:
        answer = job.answer
        if answer.obstacle:
            return Headline("There is no solution.", "no", answer.obstacle.reason)
        if not answer.solutions:
            return out_of_time("The search for solutions did not finish.")
        if len(answer.solutions) == 1:
            return Headline("The solution is unique.")
        return Headline("There are several solutions.")

    def randoms(self) -> Mapping[str, str]:
        return {grade: f"Play a random {grade} puzzle" for grade in GRADES}

    def apply(self, job: SudokuJob, command: Command) -> Outcome:
        is_to_play = isinstance(command, Randomise) and command.kind in GRADES
        return super().apply(job.with_view(tab=PlayTab.name) if is_to_play else job, command)

    def random_input(self, job: SudokuJob, kind: str) -> Raw:
        # Every 4×4 is easy.
        if kind in GRADES and kind != "easy":
            return {"board": deal_graded(kind, Random(), job.budget.share(DEALING_SHARE))}
        return super().random_input(job, kind)

    def random(self, fields: SudokuFields, kind: str, random: Random) -> Raw:
        return {"board": deal(len(fields.board), random, is_easy=kind == "easy")}
