"""What the player can do to a cascade or a plan: move through its frames, and swap two candies."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, Self, cast, get_args

import numpy as np

from webapp.page.commands import Command, MoveFrames, ShowFrame
from webapp.page.job import Notice, Outcome
from webapp.page.sheets import Row
from webapp.problems.crush.comparison import Playthrough
from webapp.problems.crush.fields import MOST_SWAPS, CrushJob
from webapp.problems.crush.frames import history_of
from webapp.solvers.crush.cascade import Cascade, Swap, objection, resume
from webapp.solvers.crush.history import frame_of, phase_of, round_of
from webapp.text.base import TextError
from webapp.text.lists import read_swaps

# Showing a frame plays the rounds again, so the first run may not take all the time.
SOLVING_SHARE = 0.5

# "undo" takes back the last swap, and "plan" makes a whole plan.
SwapWord = Literal["undo", "plan"]
SWAP_COLUMNS = ("Swap row", "Swap column", "With row", "With column")

_TOO_EARLY = Notice("Swaps are played once the board has settled. This is that board.", "no")


@dataclass(frozen=True)
class PlaySwap(Command):
    name = "swap"
    is_work = works_on_any_tab = True
    swap: Swap | SwapWord
    # It was made on a board that had not settled.
    is_early: bool = False

    @classmethod
    def read(cls, text: str, others: Mapping[str, str]) -> Self:
        if text in get_args(SwapWord):
            return cls(cast(SwapWord, text))
        if not (swaps := read_swaps(text, MOST_SWAPS)):
            raise TextError("A swap needs two cells.")
        return cls(swaps[0], "early" in others)


def at_frame(job: CrushJob, frame: int) -> CrushJob:
    frame = max(0, min(frame, history_of(job).last_frame))
    return job.with_view(round=round_of(frame), phase=phase_of(frame))


def at_end(job: CrushJob) -> CrushJob:
    return at_frame(job, history_of(job).last_frame)


def swap_on_settled(job: CrushJob, swap: Swap) -> Outcome:
    cascade = job.answer
    if cascade.final is None:
        return Outcome(job, Notice("No swap can be played: the board did not settle in the time allowed.", "no"))
    if why := objection(cascade.final, swap):
        return Outcome(job, Notice(f"That swap is not allowed: {why}.", "no"))
    return _playing_on(job, [swap], resume(cascade, swap, job.budget.share(SOLVING_SHARE)))


def swap_once_settled(job: CrushJob, swap: Swap) -> Outcome:
    """The two candies that were dragged, wherever they land. If that is not allowed, those that take their places."""
    history, final = history_of(job), job.answer.final
    if final is None:
        return swap_on_settled(job, swap)
    shown, settled = history.frame(job.view.frame), history.frame(history.last_frame)
    dragged = [shown[cell] for cell in swap if all(index < side for index, side in zip(cell, shown.shape, strict=True))]
    landed = sorted((int(r), int(c)) for candy in dragged if candy for r, c in np.argwhere(settled == candy))
    choices = [(landed[0], landed[1]), swap] if len(landed) == 2 else [swap]
    if allowed := [each for each in choices if not objection(final, each)]:
        # The rounds that are left are played first.
        outcome = swap_on_settled(job, allowed[0])
        return replace(outcome, job=at_frame(outcome.job, job.view.frame))
    why = objection(final, choices[0])
    return Outcome(at_end(job), Notice(f"The board settles first, and then that swap is not allowed: {why}.", "no"))


def swap_in_plan(job: CrushJob, shown: Playthrough, swap: Swap) -> Outcome:
    """A swap is made on the board that is shown, and so after the plan's swaps so far."""
    step = min(job.view.step or 0, shown.last_step)
    if shown.next_rest(step) != step:
        return Outcome(job.with_view(step=shown.next_rest(step) or None), _TOO_EARLY)
    so_far = with_swaps(job, [*job.fields.swaps, *shown.swaps_before(step)])
    outcome = swap_on_settled(so_far.with_view(tab="result"), swap)
    return replace(outcome, job=job) if outcome.notice else outcome


def make_all(job: CrushJob, shown: Playthrough) -> Outcome:
    return _playing_on(job, [turn.swap for turn in shown.turns], shown.history.cascade)


def _playing_on(job: CrushJob, swaps: list[Swap], after: Cascade) -> Outcome:
    played = with_swaps(job.with_view(tab="result"), [*job.fields.swaps, *swaps], after)
    return Outcome(at_frame(played, frame_of(len(job.answer.rounds) + 1, "marked")), starts_playing=True)


def with_swaps(job: CrushJob, swaps: list[Swap], answer: Cascade | None = None) -> CrushJob:
    changed = job.with_fields(job.fields.changed(swaps=swaps), answer)
    return changed.with_view(pick=None, plan=[], step=None, strategy="best")


def frame_wanted(shown: int, command: Command) -> int:
    if isinstance(command, ShowFrame):
        return command.index
    return shown + command.distance if isinstance(command, MoveFrames) else shown


def swap_columns(swap: Swap | None) -> Row:
    return [index + 1 for cell in swap for index in cell] if swap else [None] * len(SWAP_COLUMNS)
