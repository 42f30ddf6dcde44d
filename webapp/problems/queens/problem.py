from dataclasses import replace
from random import Random

from webapp.debugger.tab import DebuggerTab
from webapp.page.commands import Command, Randomise
from webapp.page.display import Headline, Panel
from webapp.page.fields import Raw, is_blank
from webapp.page.job import Outcome
from webapp.page.sheets import Row
from webapp.problems.base.enumeration import Enumeration
from webapp.problems.queens import counting
from webapp.problems.queens.fields import CountingView, QueensFields, QueensJob
from webapp.problems.queens.look import LOOK
from webapp.problems.queens.notation import QueensNotation
from webapp.problems.queens.resizing import Resize, resize
from webapp.problems.queens.scene import Chessboard
from webapp.problems.queens.tasks import TASKS
from webapp.problems.queens.walkthrough import QueensWalkthrough
from webapp.solvers.budget import Budget
from webapp.solvers.queens import answer
from webapp.solvers.results import Result, ResultList
from webapp.tabs.check.lists.tab import ListCheck
from webapp.tabs.pruning.tab import search_tabs
from webapp.tabs.results.list_tab import ListTab

# Enough to find some solutions of a board that is already known to be too long to count in one go.
BRIEF_SECONDS = 0.3


class QueensResults(ListTab[QueensFields]):
    view = CountingView
    commands = (*ListTab.commands, counting.CountOn)
    noun = "solution"
    heading = "Column in row {}"
    has_thumbnails = True

    def apply(self, job: QueensJob, command: Command) -> Outcome:
        if isinstance(command, counting.CountOn):
            return Outcome(counting.count_on(job, command))
        return super().apply(self._with_progress(job), command)

    def reconcile(self, job: QueensJob) -> Outcome:
        return super().reconcile(self._with_progress(job))

    def _with_progress(self, job: QueensJob) -> QueensJob:
        if not counting.progress_of(job):
            return job.with_view(counted=None)
        return replace(job, solver=lambda fields, budget: self.page.solve(fields, budget.at_most(BRIEF_SECONDS)))

    def true_count(self, job: QueensJob) -> int | None:
        progress = counting.progress_of(job)
        return progress.total if progress and progress.is_done else job.answer.count

    def panel(self, job: QueensJob) -> Panel:
        progress = counting.progress_of(job)
        if progress and not progress.is_done:
            return counting.panel(job, progress)
        panel = super().panel(job)
        can_count = not progress and job.answer.count is None and job.fields.n in counting.COUNTABLE_IN_SLICES
        return replace(panel, template="queens/uncounted.html") if can_count else panel

    def scene(self, job: QueensJob, result: Result | None) -> Chessboard:
        where = (
            f"with queens in columns {', '.join(str(c + 1) for c in result)}" if result else "with no solution shown"
        )
        return Chessboard(
            cells=job.fields.cells, columns=result or (), attacks=job.answer.culprits, description=f"A board {where}"
        )

    def sheet_row(self, result: Result) -> Row:
        return [column + 1 for column in result]

    def as_leetcode(self, job: QueensJob) -> tuple[Raw, object]:
        n, results = len(job.fields.cells), self.all_results(job)
        given = {"board": ["".join(row) for row in job.fields.board]} if job.fields.board else {"n": n}
        if results is None:
            return given, job.answer.count
        return given, [["." * column + "Q" + "." * (n - column - 1) for column in result] for result in results]


class QueensCheck(ListCheck[QueensFields]):
    sample_answer = "4"

    def notation(self, fields: QueensFields) -> QueensNotation:
        return QueensNotation(fields.cells)


class Queens(Enumeration[QueensFields]):
    name = "queens"
    title = "N queens"
    summary = "Place n queens so that none attacks another."
    model = QueensFields
    board_field = "board"
    commands = (Resize, Randomise)
    box_commands = {"n": Resize.name}
    tab_list = [QueensResults(), *search_tabs(QueensWalkthrough), QueensCheck(), DebuggerTab(TASKS, LOOK)]
    examples = {
        "Six queens": {"n": "6"},
        "The classic eight": {"n": "8"},
        "Four queens: the whole tree": {"n": "4", "step": "0"},
        "What the early check saves": {"n": "6", "tab": "pruning"},
        "A pin and some blocked squares": {
            "board": "......../..Q...../......../....##../....##../......../......../........"
        },
        "Pins that attack each other": {"board": "Q...../....../....../...Q../....../......"},
        "Sixteen: millions of solutions": {"n": "16"},
        "A hundred queens": {"n": "100"},
    }

    def solve(self, fields: QueensFields, budget: Budget) -> ResultList:
        return answer.solve(fields.cells, budget.share(0.9))

    def reconcile_boxes(self, raw: Raw) -> Raw:
        return {} if is_blank(raw.get("board")) else {"n": ""}

    def apply(self, job: QueensJob, command: Command) -> Outcome:
        return resize(job, command.n) if isinstance(command, Resize) else super().apply(job, command)

    def headline(self, job: QueensJob) -> Headline:
        if progress := counting.progress_of(job):
            return counting.headline(progress)
        if job.answer.count is None and job.answer.example:
            return Headline(
                "Too many solutions to count in the time allowed.", "unknown", "The board shows one of them."
            )
        return super().headline(job)

    def random(self, fields: QueensFields, kind: str, random: Random) -> Raw:
        n = max(6, len(fields.cells))
        board = [["#" if random.random() < 0.08 else "." for _ in range(n)] for _ in range(n)]
        board[random.randrange(n)][random.randrange(n)] = "Q" if n > 6 else "#"
        return {"n": "", "board": board}
