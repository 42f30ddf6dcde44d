"""Examples, what to call, and how to show and check the answer."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from webapp.problems.kit.display import Headline, Panel
from webapp.problems.kit.enumeration import Enumeration, Listing
from webapp.problems.kit.fields import Raw
from webapp.problems.kit.marking import Result
from webapp.problems.kit.page import Job
from webapp.problems.kit.scenes import Chessboard, Scene
from webapp.problems.queens.fields import QueensFields
from webapp.problems.queens.walkthrough import QueensWalkthrough
from webapp.solvers.budget import Budget
from webapp.solvers.queens import answer
from webapp.solvers.queens.search import first_clash
from webapp.text.base import TextError, plural

COUNTABLE_IN_SLICES = (15, 16)
SLICE_SECONDS = 1.0


QueensJob = Job[QueensFields, Listing]


class Queens(Enumeration[QueensFields]):
    name = "queens"
    title = "N queens"
    summary = "Place n queens so that none attacks another."
    leetcode = "51, 52"
    noun = "solution"
    model = QueensFields
    walkthrough = QueensWalkthrough
    has_thumbnails = True
    sample_answer = "4"
    switches = {
        "early_check": "Reject an attacked square at once, not when the board is full. More queens never end an attack."
    }
    examples = {
        "Six queens": {"n": "6"},
        "The classic eight": {"n": "8"},
        "Four queens: the whole tree": {"n": "4", "step": "0"},
        "What the early check saves": {"n": "6", "tab": "pruning"},
        "A pin and some blocked squares": {
            "board": "......../..Q...../......../....##../....##../......../......../........"
        },
        "Pins that attack each other": {"board": "Q...../....../....../...Q../....../......"},
        "Sixteen: count in slices": {"n": "16"},
        "A hundred queens": {"n": "100"},
    }

    def solve(self, fields: QueensFields, budget: Budget) -> Listing:
        found = answer.solve(fields.cells, budget.share(0.9))
        return Listing(found.count, found.results, found.reason, found.example, found.clashes)

    def headline(self, job: QueensJob) -> Headline:
        if job.answer.count is None and job.answer.example:
            return Headline(
                "Too many solutions to count in the time allowed.", "unknown", "The board shows one of them."
            )
        return super().headline(job)

    def result_panel(self, job: QueensJob) -> Panel:
        if job.view.cursor and job.fields.n in COUNTABLE_IN_SLICES:
            return self._counting_panel(job, *job.view.cursor)
        panel = super().result_panel(job)
        can_go_on = job.answer.count is None and job.fields.n in COUNTABLE_IN_SLICES
        return replace(panel, template="queens/results.html", values=panel.values | {"can_go_on": can_go_on})

    def _counting_panel(self, job: QueensJob, cursor: int, total: int) -> Panel:
        cells = job.fields.cells
        counted = answer.count_slice(cells, cursor, job.budget.at_most(SLICE_SECONDS))
        total += counted.found
        is_done = counted.cursor >= counted.end
        job.view.cursor = None
        return Panel(
            "queens/counting.html",
            {"counted": counted, "total": total, "is_done": is_done},
            Chessboard(cells=cells, description="The board being counted"),
            is_passing=True,
            headline=Headline(f"Counted to the end: {plural(total, 'solution')}.")
            if is_done
            else Headline(f"At least {plural(total, 'solution')} so far.", "unknown"),
        )

    def scene(self, job: QueensJob, result: Result | None) -> Scene:
        where = (
            f"with queens in columns {', '.join(str(c + 1) for c in result)}" if result else "with no solution shown"
        )
        return Chessboard(
            cells=job.fields.cells, columns=result or (), attacks=job.answer.culprits, description=f"A board {where}"
        )

    def longest(self, fields: QueensFields) -> int:
        return len(fields.cells)

    def regroup(self, fields: QueensFields, results: list[Any]) -> list[Any]:
        """Boards may be drawn a row a line, one after another."""
        n = len(fields.cells)
        rows = ["".join(row) for row in results if all(isinstance(square, str) for square in row)]
        if len(rows) < len(results) or any(len(row) != n for row in rows):
            return results
        return [rows[start : start + n] for start in range(0, len(rows), n)]

    def read_result(self, result: list[Any], where: str) -> Result:
        """Columns, or LeetCode's rows of `.Q..`. Rows that do not hold one queen each stay as they were written."""
        if not result or not all(isinstance(row, str | list) for row in result):
            return super().read_result(result, where)
        if not all(isinstance(square, str) for row in result for square in row):
            raise TextError(f"In {where}, write each row as a string such as “.Q..”, or give the queens' columns.")
        rows = ["".join(row).upper() for row in result]
        is_board = all(row.count("Q") == 1 and len(row) == len(rows) for row in rows)
        return [row.index("Q") for row in rows] if is_board else list(rows)

    def copies(self, fields: QueensFields) -> Callable[[Result], int]:
        allowed = [
            {column for column, square in enumerate(row) if square != "#" and row.count("Q") == (square == "Q")}
            for row in fields.cells
        ]
        return lambda result: (
            len(result) == len(allowed) and all(map(set.__contains__, allowed, result)) and not first_clash(result)
        )

    def as_leetcode(self, job: QueensJob) -> tuple[Raw, object]:
        n, results = len(job.fields.cells), self.all_results(job)
        given = {"board": ["".join(row) for row in job.fields.board]} if job.fields.board else {"n": n}
        if results is None:
            return given, job.answer.count
        return given, [["." * column + "Q" + "." * (n - column - 1) for column in result] for result in results]

    def random(self, fields: QueensFields, kind: str, random: Random) -> Raw:
        n = max(6, len(fields.cells))
        board = [["#" if random.random() < 0.08 else "." for _ in range(n)] for _ in range(n)]
        board[random.randrange(n)][random.randrange(n)] = "Q" if n > 6 else "#"
        return {"n": "", "board": board}
