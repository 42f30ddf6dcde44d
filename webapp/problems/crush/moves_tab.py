"""The Best moves tab: every swap on the settled board."""

from collections.abc import Mapping

from typing_extensions import TypedDict

from webapp.page.display import Headline, Hints, Panel
from webapp.page.job import Outcome
from webapp.page.replies import Reply, status_of
from webapp.page.sheets import Sheet
from webapp.page.tabs import Endpoint, Tab
from webapp.page.views import PagedView
from webapp.problems.crush.fields import CrushJob
from webapp.problems.crush.frames import after_swaps
from webapp.problems.crush.playing import SWAP_COLUMNS, at_end, swap_columns
from webapp.problems.crush.scene import Candies
from webapp.solvers.budget import OutOfTimeError
from webapp.solvers.crush.cascade import Swap
from webapp.solvers.crush.moves import ranked_moves
from webapp.tabs.results.paging import Pager
from webapp.text.base import plural

MOVES_MARKED = 10


class RankedMove(TypedDict):
    """A legal swap, and all that follows from it."""

    swap: Swap
    crushed_total: int
    rounds: int


class MovesReply(Reply):
    """Every legal swap, best first."""

    moves: list[RankedMove] | None


class MovesTab(Tab[CrushJob]):
    name = "moves"
    label = "Best moves"
    view = PagedView
    mode = "play"

    def reconcile(self, job: CrushJob) -> Outcome:
        return Outcome(at_end(job) if self.is_open(job) else job)

    def panel(self, job: CrushJob) -> Panel:
        moves, final = best_moves(job), job.answer.final
        limit = max(1, job.view.limit)
        shown = (moves or [])[job.view.offset : job.view.offset + limit]
        return Panel(
            "crush/moves.html",
            {"moves": moves, "shown": shown, "pager": Pager(job.view.offset, limit, len(shown), len(moves or []))},
            Candies(
                cells=job.fields.board if final is None else final.tolist(),
                swaps=[move["swap"] for move in (moves or [])[:MOVES_MARKED]],
                is_input=not job.answer.rounds,
                description="The settled board, with its best moves",
            ),
            headline=_headline(job, moves[0]) if moves else None,
            hints=Hints(isSettled=True),
        )

    def question(self, job: CrushJob) -> str:
        return f"{self.page.rules(job)} Which swap crushes the most?".strip()

    def sheet(self, job: CrushJob) -> Sheet:
        moves = best_moves(job)
        rows = (
            [rank, *swap_columns(move["swap"]), move["crushed_total"], move["rounds"]]
            for rank, move in enumerate(moves or [], 1)
        )
        return Sheet(["Rank", *SWAP_COLUMNS, "Crushes", "Rounds"], rows, moves is None)

    def endpoints(self) -> Mapping[str, Endpoint]:
        return {"/moves": Endpoint("Every legal swap on the final board, best first.", moves_reply, {}, MovesReply)}


def _headline(job: CrushJob, best: RankedMove) -> Headline:
    return Headline(
        f"The best swap crushes {plural(best['crushed_total'], 'candy', 'candies')}.", detail=after_swaps(job)
    )


def best_moves(job: CrushJob) -> list[RankedMove] | None:
    """None when time ran out."""
    if job.answer.final is None:
        return None
    try:
        ranked = ranked_moves(job.answer.final, job.budget)
    except OutOfTimeError:
        return None
    return [RankedMove(swap=move.swap, crushed_total=move.crushed_total, rounds=move.rounds) for move in ranked]


def moves_reply(job: CrushJob) -> MovesReply:
    moves = best_moves(job)
    return MovesReply(status=status_of(moves is not None), moves=moves)
