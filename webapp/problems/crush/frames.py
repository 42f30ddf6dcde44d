"""A cascade's frames as pictures and words."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

import numpy as np

from webapp.page.display import Headline
from webapp.pictures.scenes import Scene
from webapp.problems.crush.fields import CrushJob
from webapp.problems.crush.looks import Looks, looks_of
from webapp.problems.crush.scene import Candies
from webapp.solvers.crush.cascade import Board
from webapp.solvers.crush.history import CandyTrack, History, phase_of, round_of, slides
from webapp.solvers.grid import Cell, cell_name
from webapp.text.base import plural

SomeScene = TypeVar("SomeScene", bound=Scene)


def history_of(job: CrushJob) -> History:
    return job.once(_history)


def _history(job: CrushJob) -> History:
    return History(job.answer)


def looks(job: CrushJob) -> Looks:
    return job.once(_looks)


def _looks(job: CrushJob) -> Looks:
    return looks_of(job.fields.board)


def dressed(job: CrushJob, scene: SomeScene) -> SomeScene:
    """In the looks of the job's own board."""
    return replace(scene, looks=looks(job)) if isinstance(scene, Candies) else scene


def scene_at(history: History, frame: int, before: Board, candies: Board) -> Candies:
    rounds, phase = history.cascade.rounds, phase_of(frame)
    # The first board already shows what the first round will crush, so that an edit has a visible effect.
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


def moving_scene(history: History, frame: int) -> Candies:
    return scene_at(history, frame, history.frame(max(0, frame - 1)), history.frame(frame))


def scenes_from(history: History, first_frame: int) -> Iterator[Candies]:
    return (moving_scene(history, frame) for frame in range(first_frame, history.last_frame + 1))


def caption(history: History, frame: int, has_total: bool = True) -> str:
    if not frame:
        return "The starting board"
    total = f" of {len(history.cascade.rounds):,}" if has_total else ""
    return f"Round {round_of(frame):,}{total}: {phase_words(history, frame)}"


def phase_words(history: History, frame: int) -> str:
    count = len(history.cascade.rounds[round_of(frame) - 1].crushed)
    return {
        "marked": f"{plural(count, 'candy', 'candies')} in runs" if count else "no runs",
        "crushed": "crushed" if count else "nothing to crush",
        "fallen": "fallen",
    }[phase_of(frame)]


def followed(job: CrushJob, history: History, frame: int) -> Cell | None:
    """Where the picked candy is in this frame, until it is crushed."""
    places = np.argwhere(history.frame(frame) == candy) if (candy := _picked_candy(job)) else ()
    return next(((int(row), int(column)) for row, column in places), None)


def candy_headline(job: CrushJob, history: History, describe_end: Callable[[CandyTrack], str]) -> Headline | None:
    if not (candy := _picked_candy(job)):
        return None
    track = job.once(_track, history, candy)
    return Headline(
        f"This {looks(job).of(track.kind).label} started on {cell_name(track.started)}, and {describe_end(track)}.",
        "unknown",
    )


def _picked_candy(job: CrushJob) -> int | None:
    pick = job.view.pick
    return pick[0] * job.answer.start.shape[1] + pick[1] + 1 if pick else None


def _track(_: CrushJob, history: History, candy: int) -> CandyTrack:
    return history.track(candy)


def after_swaps(job: CrushJob) -> str | None:
    """The detail under a headline."""
    return f"After {plural(len(job.fields.swaps), 'swap')}." if job.fields.swaps else None
