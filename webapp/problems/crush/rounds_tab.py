"""The Rounds tab. It hears the swaps and taps on the board, whichever tab is open."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from typing_extensions import TypedDict

from webapp.page.commands import Command, MoveFrames, ShowFrame
from webapp.page.display import Hints, Panel, Player, Table
from webapp.page.fields import Raw
from webapp.page.job import Notice, Outcome
from webapp.page.replies import Reply, status_of
from webapp.page.sheets import Sheet, of_headline
from webapp.pictures.scenes import Scene
from webapp.problems.crush import following, frames, playing
from webapp.problems.crush.fields import CrushJob, CrushView
from webapp.problems.crush.plan_tab import PlanTab
from webapp.problems.crush.scene import Candies
from webapp.solvers.crush.cascade import Cascade, Swap
from webapp.solvers.crush.history import CandyTrack, frame_of, round_of
from webapp.solvers.grid import Cell, cell_name
from webapp.tabs.results.tab import ResultTab

MOST_CELLS_IN_THUMBNAILS = 1500
MOST_ROUNDS_LISTED = 24


class PlayedRound(TypedDict):
    """The cells that a round crushes, and the swap that set it off."""

    crushed: list[Cell]
    swap: Swap | None


class CrushReply(Reply):
    """The final board, and the rounds that lead to it."""

    board: list[list[int]] | None
    rounds: list[PlayedRound]
    crushed_total: int | None


class RoundsTab(ResultTab[CrushJob]):
    label = "Rounds"
    view = CrushView
    commands = (playing.PlaySwap, ShowFrame, MoveFrames, following.Tap, following.FollowAny)
    reply_type = CrushReply
    is_animated = True

    def apply(self, job: CrushJob, command: Command) -> Outcome:
        match command:
            case playing.PlaySwap(swap, is_early):
                return self._play(job.with_view(mode="play"), swap, is_early)
            case following.Tap(cell):
                return following.tap(job, cell, self.page.tab(PlanTab).playthrough(job))
            case following.FollowAny():
                return following.follow_any(job, self.page.tab(PlanTab).playthrough(job))
        return Outcome(playing.at_frame(job, playing.frame_wanted(job.view.frame, command)))

    def _play(self, job: CrushJob, swap: Swap | playing.SwapWord, is_early: bool) -> Outcome:
        if swap == "undo":
            return Outcome(playing.at_end(playing.with_swaps(job, job.fields.swaps[:-1])))
        plan_tab = self.page.tab(PlanTab)
        if (plan := plan_tab.playthrough(job)) and plan.turns:
            return playing.make_all(job, plan) if swap == "plan" else playing.swap_in_plan(job, plan, swap)
        if swap == "plan":
            return Outcome(job, Notice("No plan is shown.", "no"))
        job = job.with_view(tab=self.name) if plan_tab.is_open(job) else job
        return playing.swap_once_settled(job, swap) if is_early else playing.swap_on_settled(job, swap)

    def reconcile(self, job: CrushJob) -> Outcome:
        job = following.with_pick_on_a_candy(job)
        return Outcome(job if job.view.round is None else playing.at_frame(job, job.view.frame))

    def panel(self, job: CrushJob) -> Panel:
        history, frame, rounds = frames.history_of(job), job.view.frame, len(job.answer.rounds)
        scene = replace(frames.moving_scene(history, frame), picked=frames.followed(job, history, frame))
        first = max(0, min(round_of(frame) - MOST_ROUNDS_LISTED // 2, rounds - MOST_ROUNDS_LISTED))
        numbers = range(first + 1, min(first + MOST_ROUNDS_LISTED, rounds) + 1)
        return Panel(
            "crush/rounds.html",
            {
                "cascade": job.answer,
                "round": round_of(frame),
                "numbers": numbers,
                # By round, with the final board as 0. Empty where they would be costly.
                "pictures": job.once(_pictures, numbers),
            },
            scene,
            Player(frame, history.last_frame, scene.description),
            frames.candy_headline(job, history, lambda track: _describe_end(job.answer, track)),
            hints=Hints(isSettled=frame == history.last_frame),
        )

    def hidden_panel(self, job: CrushJob) -> Panel:
        """The frame alone, with nothing of what comes after it."""
        history, frame = frames.history_of(job), job.view.frame
        scene, label = frames.moving_scene(history, frame), frames.caption(history, frame, has_total=False)
        picked = frames.followed(job, history, frame)
        return Panel(
            "tabs/hidden.html",
            {},
            replace(scene, marked=scene.marked if frame else (), picked=picked, description=label),
            Player(frame, history.last_frame, label),
            hints=Hints(isSettled=frame == history.last_frame),
        )

    def reply(self, job: CrushJob) -> CrushReply:
        cascade = job.answer
        return CrushReply(
            status=status_of(cascade.final is not None),
            board=None if cascade.final is None else cascade.final.tolist(),
            rounds=[PlayedRound(crushed=round_.cells, swap=round_.swap) for round_ in cascade.rounds],
            crushed_total=None if cascade.final is None else cascade.crushed_total,
        )

    def table(self, job: CrushJob) -> Table:
        """The final board, which reads back as a board."""
        final = job.answer.final
        return Table([], [] if final is None else final.tolist(), final is None)

    def sheet(self, job: CrushJob) -> Sheet:
        if not job.answer.rounds:
            return of_headline(self.page.headline(job), job.answer.final is None)
        rows = (
            [number, len(played.crushed), *playing.swap_columns(played.swap)]
            for number, played in enumerate(job.answer.rounds, 1)
        )
        return Sheet(["Round", "Crushed", *playing.SWAP_COLUMNS], rows, job.answer.final is None)

    def as_leetcode(self, job: CrushJob) -> tuple[Raw, object]:
        given = {name: value for name, value in job.fields.understood().items() if value and name != "lookahead"}
        return given, self.table(job).rows or None

    def animation(self, job: CrushJob) -> Iterator[Scene]:
        return (frames.dressed(job, scene) for scene in self._scenes(job))

    def _scenes(self, job: CrushJob) -> Iterator[Scene]:
        if not (plan_tab := self.page.tab(PlanTab)).is_showing(job):
            return frames.scenes_from(frames.history_of(job), 0)
        plan = plan_tab.playthrough(job)
        at_rest = plan_tab.panel(job.with_view(step=None)).scene
        return chain([at_rest], frames.scenes_from(plan.history, plan.first_frame + 1) if plan else ())


def _describe_end(cascade: Cascade, track: CandyTrack) -> str:
    if track.crushed_in:
        return f"is crushed in round {track.crushed_in:,} on {cell_name(track.ended)}"
    return "was still there when time ran out" if cascade.final is None else "is never crushed"


def _pictures(job: CrushJob, numbers: range) -> dict[int, Candies]:
    history = frames.history_of(job)
    if job.answer.start.size * (len(numbers) + 1) > MOST_CELLS_IN_THUMBNAILS:
        return {}
    wanted = {frame_of(number, "marked"): number for number in numbers} | {history.last_frame: 0}
    return {
        wanted[index]: frames.dressed(job, frames.scene_at(history, index, candies, candies))
        for index, candies in enumerate(history.frames())
        if index in wanted
    }
