"""Examples, what to call, and how to show and check the answer."""

from collections.abc import Iterator, Mapping
from itertools import chain
from random import Random
from typing import Any

from webapp.problems.crush.checking import judge_board
from webapp.problems.crush.fields import CrushFields
from webapp.problems.crush.frames import CrushJob, every_scene, rounds_panel
from webapp.problems.crush.moves import best_moves, moves_panel
from webapp.problems.kit.display import Headline, Json, Panel, Table, out_of_time, status
from webapp.problems.kit.fields import FieldError, Raw
from webapp.problems.kit.problem import Endpoint, Problem, Verdict
from webapp.problems.kit.scenes import Scene
from webapp.solvers.budget import Budget
from webapp.solvers.crush.cascade import Cascade, IllegalSwapError, play
from webapp.solvers.crush.moves import deal_playable
from webapp.text.base import plural


class Crush(Problem[CrushFields, Cascade]):
    name = "crush"
    title = "Candy Crush"
    summary = "Runs of three crush, and the rest fall."
    leetcode = "723"
    model = CrushFields
    is_animated = True
    result_label = "Rounds"
    sample_answer = "[[0,0,0]]"
    passing_fields = (*Problem.passing_fields, "swaps")
    examples = {
        "A chain reaction": {"board": "1315334/1424422/5432152/5323252/2114132/1232145/4555442"},
        "LeetCode's second example": {"board": "13552/34331/32452/24455/14411"},
        "Runs that cross": {"board": "23132/32123/11111/23132/32123"},
        "Floating candies": {"board": "123/000/156/178"},
        "A board to play": {
            "board": "42144512/52415455/11445321/25153531/25312353/13534343/41425135/14521345",
            "tab": "moves",
        },
        "A program that crushes while scanning": {
            "board": "2134/1114/3124",
            "answer": "[[0,0,0,0],[2,1,3,0],[3,1,2,0]]",
        },
    }

    def solve(self, fields: CrushFields, budget: Budget) -> Cascade:
        try:
            # Showing a frame plays the rounds again, so the first run may not take all the time.
            return play(fields.board, fields.swaps, budget.share(0.5))
        except IllegalSwapError as error:
            raise FieldError("swaps", str(error)) from error

    def reply(self, job: CrushJob) -> Json:
        cascade = job.answer
        return status(cascade.final is not None) | {
            "board": None if cascade.final is None else cascade.final.tolist(),
            "rounds": [{"crushed": round_.cells, "swap": round_.swap} for round_ in cascade.rounds],
            "crushed_total": None if cascade.final is None else cascade.crushed_total,
        }

    def headline(self, job: CrushJob) -> Headline:
        cascade, rounds = job.answer, plural(len(job.answer.rounds), "round")
        if cascade.final is None:
            return out_of_time(f"The board was still changing after {rounds}.")
        if not cascade.rounds:
            return Headline("The board is already stable.")
        after = f"After {plural(len(job.fields.swaps), 'swap')}." if job.fields.swaps else None
        return Headline(f"{plural(cascade.crushed_total, 'candy', 'candies')} crushed in {rounds}.", detail=after)

    def tabs(self) -> Mapping[str, str]:
        return {"result": self.result_label, "moves": "Best moves"} | dict(super().tabs())

    def panel(self, tab: str, job: CrushJob) -> Panel:
        return moves_panel(job) if tab == "moves" else super().panel(tab, job)

    def result_panel(self, job: CrushJob) -> Panel:
        return rounds_panel(job)

    def judge(self, job: CrushJob, printed: Any) -> Verdict:
        return judge_board(job, printed)

    def endpoints(self) -> dict[str, Endpoint]:
        def moves(job: CrushJob) -> Json:
            ranked = best_moves(job)
            return status(ranked is not None) | {"moves": ranked}

        return super().endpoints() | {"/moves": Endpoint("Every legal swap on the final board, best first.", moves)}

    def animation(self, job: CrushJob) -> Iterator[Scene]:
        return every_scene(job.answer)

    def table(self, job: CrushJob) -> Table:
        """The final board, which reads back as a board."""
        final = job.answer.final
        return Table([], [] if final is None else final.tolist(), final is None)

    def as_leetcode(self, job: CrushJob) -> tuple[Raw, object]:
        given = {name: value for name, value in job.fields.understood().items() if value}
        return given, self.table(job).rows or None

    def randoms(self) -> Mapping[str, str]:
        return {"playable": "Deal a board to play: no runs, at least one move"}

    def random(self, fields: CrushFields, kind: str, random: Random) -> Raw:
        height, width = max(3, len(fields.board)), max(3, len(fields.board[0]))
        kinds = min(6, max(4, len(set(chain.from_iterable(fields.board)) - {0})))
        if kind == "playable":
            return {"board": deal_playable(height, width, kinds, random), "swaps": ""}
        return {"board": [random.choices(range(1, kinds + 1), k=width) for _ in range(height)], "swaps": ""}
