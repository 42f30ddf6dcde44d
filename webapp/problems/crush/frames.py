"""The cascade's player: one frame at a time, and the moves that add to it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice, pairwise

import numpy as np

from webapp.problems.crush.fields import SWAPS, CrushFields
from webapp.problems.kit.display import Headline, Json, Panel, Player
from webapp.problems.kit.fields import FieldError, View, blamed_on
from webapp.problems.kit.page import Job
from webapp.problems.kit.scenes import Candies
from webapp.solvers.crush.cascade import Board, Cascade, Swap, objection
from webapp.solvers.crush.history import History, Life, frame_of, phase_of, round_of, slides
from webapp.solvers.grid import place
from webapp.text.base import plural
from webapp.text.scalars import LARGEST_NUMBER, read_number

CrushJob = Job[CrushFields, Cascade]

MOST_CELLS_IN_THUMBNAILS = 1500
MOST_ROUNDS_LISTED = 24


def scene_at(history: History, frame: int, before: Board, candies: Board) -> Candies:
    rounds, phase = history.cascade.rounds, phase_of(frame)
    # The first board already shows what the first round will crush, so that an edit has something to answer.
    current = rounds[max(0, round_of(frame) - 1)] if rounds else None
    crushed = current.cells if current and (frame or not current.swap) else []
    return Candies(
        cells=history.kinds(candies),
        marked=crushed if phase == "marked" or not frame else (),
        vanished=crushed if phase == "crushed" else (),
        slides=slides(before, candies),
        is_input=not frame,
        description=caption(history, frame),
    )


def _frame_pairs(history: History) -> Iterator[tuple[Board, Board]]:
    """Each frame with the one before it."""
    return pairwise(chain(islice(history.frames(), 1), history.frames()))


def every_scene(cascade: Cascade) -> Iterator[Candies]:
    history = History(cascade)
    return (scene_at(history, frame, *pair) for frame, pair in enumerate(_frame_pairs(history)))


def caption(history: History, frame: int) -> str:
    rounds = history.cascade.rounds
    if not frame:
        return "The starting board"
    count = len(rounds[round_of(frame) - 1].crushed)
    what = {
        "marked": f"{plural(count, 'candy', 'candies')} in runs" if count else "no runs",
        "crushed": "crushed" if count else "nothing to crush",
        "fallen": "fallen",
    }
    return f"Round {round_of(frame):,} of {len(rounds):,}: {what[phase_of(frame)]}"


def _show_frame(view: View, frame: int) -> None:
    view.round, view.phase = round_of(frame), phase_of(frame)


def _replay(job: CrushJob, swaps: list[Swap]) -> None:
    job.fields.swaps, job.view.pick = swaps, None
    del job.answer


def try_swap(job: CrushJob) -> str | None:
    """Play or undo the swap that the page asks for, or say why not."""
    if "swap" not in job.actions or (cascade := job.answer).final is None:
        return None
    if job.actions["swap"] == "early":
        _show_frame(job.view, History(cascade).last_frame)
        return "Swaps are played once the board has settled. This is that board."
    if job.actions["swap"] == "undo":
        _replay(job, job.fields.swaps[:-1])
        _show_frame(job.view, History(job.answer).last_frame)
        return None
    with blamed_on("swaps"):
        swaps = SWAPS.read(job.actions["swap"], job.notes)[:1]
    for swap in swaps:
        if why := objection(cascade.final, swap):
            return f"That swap is not allowed: {why}."
        _replay(job, [*job.fields.swaps, swap])
        _show_frame(job.view, frame_of(len(cascade.rounds) + 1, "marked"))
    return None


def rounds_panel(job: CrushJob) -> Panel:
    refusal, view = try_swap(job), job.view
    history = History(job.answer)
    frame = frame_of(view.round or 0, view.phase)
    if "frame" in job.actions:
        with blamed_on("round"):
            frame = read_number(job.actions["frame"], "The frame", 0, LARGEST_NUMBER)
    frame = min(frame, history.last_frame)
    if view.round is not None or "frame" in job.actions:
        _show_frame(view, frame)

    before, candies = next(islice(_frame_pairs(history), frame, None))
    scene = scene_at(history, frame, before, candies)
    life = None
    if candy := _picked_candy(job, candies):
        life = history.life(candy)
        scene = replace(scene, picked=next(((int(r), int(c)) for r, c in np.argwhere(candies == candy)), None))
    view.pick = life.started if life else None
    return Panel(
        "crush/rounds.html",
        {"cascade": job.answer, "round": round_of(frame)} | _listed(history, frame),
        scene,
        Player(frame, history.last_frame, scene.description),
        Headline(refusal, "no") if refusal else _story(life, job.answer) if life else None,
        is_passing=bool(refusal),
        hints={
            "isSettled": frame == history.last_frame,
            "autoplay": "swap" in job.actions and not refusal and frame < history.last_frame,
        },
    )


def _story(life: Life, cascade: Cascade) -> Headline:
    if life.crushed_in:
        fate = f"is crushed in round {life.crushed_in:,} on {place(life.ended)}"
    elif cascade.final is None:
        fate = "was still there when time ran out"
    else:
        fate = "is never crushed"
    return Headline(f"This {life.kind} started on {place(life.started)}, and {fate}.", "unknown")


def _picked_candy(job: CrushJob, shown: Board) -> int:
    """A tap names a cell of the frame shown; the address names the candy by where it started."""
    with blamed_on("pick"):
        tapped = View.codec("pick").read(job.actions["tap"], job.notes) if "tap" in job.actions else None
    if not (cell := tapped or job.view.pick):
        return 0
    if cell[0] >= shown.shape[0] or cell[1] >= shown.shape[1]:
        raise FieldError("pick", f"The picked candy, {place(cell)}, is off the board.")
    return int((shown if tapped else next(History(job.answer).frames()))[cell])


def _listed(history: History, frame: int) -> Json:
    """The rounds around the one shown, as small pictures where they are cheap."""
    cascade = history.cascade
    first = max(0, min(round_of(frame) - MOST_ROUNDS_LISTED // 2, len(cascade.rounds) - MOST_ROUNDS_LISTED))
    numbers = range(first + 1, min(first + MOST_ROUNDS_LISTED, len(cascade.rounds)) + 1)
    pictures = {}
    if cascade.start.size * (len(numbers) + 1) <= MOST_CELLS_IN_THUMBNAILS:
        wanted = {frame_of(number, "marked"): number for number in numbers} | {history.last_frame: 0}
        for index, candies in enumerate(history.frames()):
            if index in wanted:
                pictures[wanted[index]] = scene_at(history, index, candies, candies)
    return {"numbers": numbers, "pictures": pictures}
