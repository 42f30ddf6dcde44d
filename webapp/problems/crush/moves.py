"""The best moves on the settled board."""

from webapp.problems.crush.frames import CrushJob, try_swap
from webapp.problems.kit.display import Json, Panel
from webapp.problems.kit.paging import Pager
from webapp.problems.kit.scenes import Candies
from webapp.solvers.budget import OutOfTimeError
from webapp.solvers.crush.moves import ranked_moves

MOVES_MARKED = 10


def best_moves(job: CrushJob) -> list[Json] | None:
    """None when time ran out."""
    try:
        return None if job.answer.final is None else list(map(vars, ranked_moves(job.answer.final, job.budget)))
    except OutOfTimeError:
        return None


def moves_panel(job: CrushJob) -> Panel:
    try_swap(job)
    moves, final = best_moves(job), job.answer.final
    job.view.round, job.view.phase = len(job.answer.rounds), "fallen"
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
        hints={"isSettled": True},
    )
