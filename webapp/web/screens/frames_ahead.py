"""Frames rendered before they are asked for, so that a step needs no trip to the server."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from time import monotonic

from flask import render_template, request

from webapp.page.commands import ShowFrame
from webapp.page.job import AnyJob
from webapp.store.links import content_id
from webapp.web.screens.screen import Screen, input_key
from webapp.web.screens.script_data import state_of
from webapp.web.serving.services import ticket

MOST_FRAMES = 64
# Enough for a moment of brisk stepping, by when the others have had theirs.
FRAMES_IN_A_CROWD = 12
# Distances from the frame shown, the likeliest first.
NEARBY = (1, -1, 2, 3, -2, 4, 5, 6, -3, 7, 8, 9, 10, 11, 12)


@dataclass(frozen=True)
class Limits:
    seconds: float
    characters: int


# Frames that go with a fragment must not hold it up. Those asked for in the background can take longer.
WITH_A_FRAGMENT = Limits(0.04, 250_000)
ON_ITS_OWN = Limits(1.0, 6_000_000)


def fragment(screen: Screen, frames: Sequence[str] = ()) -> str:
    return render_template("fragment.html", page=screen.intake.page, screen=screen, state=state_of(screen, frames))


def nearby(screen: Screen) -> list[str]:
    player = screen.panel.player if screen.panel and not screen.panel.hints.get("isPredicting") else None
    return render(screen, [player.index + distance for distance in NEARBY], WITH_A_FRAGMENT) if player else []


def render(screen: Screen, indices: Iterable[int], limits: Limits) -> list[str]:
    """A fragment for each of these frames that exists, as far as the limits allow."""
    if not (screen.job and screen.panel and (player := screen.panel.player)):
        return []
    browser = replace(screen.browser, answered=screen.answered)
    quiet = replace(screen, intake=replace(screen.intake, rewritten=frozenset()), browser=browser, notice=None)
    deadline = monotonic() + min(limits.seconds, screen.job.budget.seconds_left)
    sequence = _sequence_key(quiet, screen.job)
    frames: list[str] = []
    for index in indices:
        if monotonic() > deadline or sum(map(len, frames)) > limits.characters:
            break
        if len(frames) >= FRAMES_IN_A_CROWD and ticket().keeps_others_waiting:
            break
        if 0 <= index <= player.last:
            frames.append(_frame(quiet, screen.job, index, sequence))
    return frames


def _sequence_key(screen: Screen, job: AnyJob) -> str:
    """A cache key shared by all frames of one search or cascade, for browsers that already show the same things."""
    view = {name: value for name, value in job.view.values().items() if name not in screen.intake.page.position_fields}
    asked = (
        request.url_root,
        screen.intake.page.name,
        input_key(job),
        view,
        screen.browser,
        screen.intake.ids,
        job.notes,
    )
    return content_id(ascii(asked))


def _frame(screen: Screen, job: AnyJob, index: int, sequence: str) -> str:
    """People who step through one search are seldom at the same step, but all pass through the same frames."""
    if kept := job.cache.get((sequence, index)):
        return zlib.decompress(kept).decode()
    frame = fragment(screen.showing(job, [ShowFrame(index)]))
    if not ticket().was_short_of_time:
        # At full size, a class's frames would push its recordings out of the cache.
        kept = zlib.compress(frame.encode(), 1)
        job.cache.put((sequence, index), kept, len(kept))
    return frame
