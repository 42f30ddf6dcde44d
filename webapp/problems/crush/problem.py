from collections.abc import Mapping
from dataclasses import replace
from itertools import chain
from random import Random

from webapp.debugger.tab import DebuggerTab
from webapp.page.commands import Command, Randomise
from webapp.page.display import Headline, Hints, Panel, out_of_time
from webapp.page.fields import FieldError, Raw
from webapp.page.job import Outcome
from webapp.page.views import Mode
from webapp.problems.base.problem import Problem
from webapp.problems.crush import frames, playing
from webapp.problems.crush.checking import CrushCheck
from webapp.problems.crush.fields import CrushFields, CrushJob
from webapp.problems.crush.looks import USUAL
from webapp.problems.crush.moves_tab import MovesTab
from webapp.problems.crush.plan_tab import PlanTab
from webapp.problems.crush.rounds_tab import RoundsTab
from webapp.problems.crush.scene import Candies
from webapp.problems.crush.tasks import TASKS
from webapp.solvers.budget import Budget
from webapp.solvers.crush.cascade import Cascade, IllegalSwapError, play
from webapp.solvers.crush.moves import deal_playable
from webapp.text.base import plural

# More would not fit in a headline.
MOST_SWAPS_NAMED = 3


class Crush(Problem[CrushFields, Cascade]):
    name = "crush"
    title = "Candy Crush"
    summary = "Runs of three crush, and the rest fall."
    model = CrushFields
    board_field = "board"
    script_facts = {"candyLooks": USUAL}
    undo_commands = {"swaps": "swap=undo"}
    picture_changers = ("swap", "strategy", "round")
    tab_list = [RoundsTab(), MovesTab(), PlanTab(), CrushCheck(), DebuggerTab(TASKS)]
    examples = {
        "A chain reaction": {"board": "1315334/1424422/5432152/5323252/2114132/1232145/4555442"},
        "LeetCode's second example": {"board": "13552/34331/32452/24455/14411"},
        "Runs that cross": {"board": "23132/32123/11111/23132/32123"},
        "Colours by their initials": {"board": "RGBYPO/GBRPOY/YYRGBP/OPRRRG/BGYOPB"},
        "Floating candies": {"board": "123/000/156/178"},
        "A board to play": {
            "board": "42144512/52415455/11445321/25153531/25312353/13534343/41425135/14521345",
            "tab": "moves",
        },
        "A plan that beats greedy play": {
            "board": "5534554/5321515/1223112/5513152/1554311/4351535/4411512",
            "lookahead": "4",
            "tab": "plan",
        },
        "A program that crushes while scanning": {
            "board": "2134/1114/3124",
            "answer": "[[0,0,0,0],[2,1,3,0],[3,1,2,0]]",
        },
    }

    def solve(self, fields: CrushFields, budget: Budget) -> Cascade:
        try:
            return play(fields.board, fields.swaps, budget.share(playing.SOLVING_SHARE))
        except IllegalSwapError as error:
            raise FieldError("swaps", str(error)) from error

    def headline(self, job: CrushJob) -> Headline:
        cascade, rounds = job.answer, plural(len(job.answer.rounds), "round")
        if cascade.final is None:
            return out_of_time(f"The board was still changing after {rounds}.")
        if not cascade.rounds:
            return Headline("The board is already stable.")
        return Headline(
            f"{plural(cascade.crushed_total, 'candy', 'candies')} crushed in {rounds}.", detail=frames.after_swaps(job)
        )

    def panel(self, job: CrushJob) -> Panel:
        panel = super().panel(job)
        hints = panel.hints | Hints(looks=frames.looks(job).for_scripts())
        return replace(panel, scene=frames.dressed(job, panel.scene), hints=hints)

    def apply(self, job: CrushJob, command: Command) -> Outcome:
        return super().apply(job.with_view(mode="play") if command == Randomise("playable") else job, command)

    def reconcile(self, job: CrushJob) -> Outcome:
        outcome = super().reconcile(job)
        view = outcome.job.view
        # Only the first board can be edited.
        if view.mode == "edit" and (view.frame or self.open_tab(outcome.job).mode == "play"):
            return replace(outcome, job=outcome.job.with_view(mode=None))
        return outcome

    def implied_mode(self, job: CrushJob) -> Mode:
        return "play" if job.fields.swaps or job.view.pick or job.view.frame else super().implied_mode(job)

    def question(self, job: CrushJob) -> str:
        return "How many candies are crushed?"

    def rules(self, job: CrushJob) -> str:
        if len(swaps := job.fields.swaps) > MOST_SWAPS_NAMED:
            return f"Play the {len(swaps):,} swaps in turn."
        named = (" with ".join(f"({row + 1}, {column + 1})" for row, column in swap) for swap in swaps)
        return f"Once the board is stable, swap {', then '.join(named)}." if swaps else ""

    def unsolved_scene(self, job: CrushJob) -> Candies:
        return Candies(cells=job.fields.board, description="The starting board")

    def randoms(self) -> Mapping[str, str]:
        return {"playable": "Deal a board to play: no runs, at least one move"}

    def random(self, fields: CrushFields, kind: str, random: Random) -> Raw:
        height, width = max(3, len(fields.board)), max(3, len(fields.board[0]))
        kinds = min(6, max(4, len(set(chain.from_iterable(fields.board)) - {0})))
        if kind == "playable":
            return {"board": deal_playable(height, width, kinds, random)}
        return {"board": [random.choices(range(1, kinds + 1), k=width) for _ in range(height)]}
