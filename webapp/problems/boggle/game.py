"""The page of a game to play."""

import math
from random import Random
from typing import TypedDict

from webapp.problems.boggle import game_state
from webapp.problems.boggle.dealing import deal
from webapp.problems.boggle.game_state import Attempt, GameFields, GameJob, GameView, Start, Tally
from webapp.problems.boggle.lexicon import Haul, Lexicon
from webapp.problems.kit.commands import Command, Randomise
from webapp.problems.kit.display import Headline, Hints, Panel
from webapp.problems.kit.fields import Raw
from webapp.problems.kit.job import Outcome
from webapp.problems.kit.page import Page
from webapp.problems.kit.scenes import Tiles
from webapp.problems.kit.views import Mode
from webapp.solvers.boggle.letters import score
from webapp.solvers.budget import Budget
from webapp.text.base import plural
from webapp.wordlists.obscenities import is_obscene

MOST_MISSED_SHOWN = 1500

Scored = list[tuple[str, int]]


class Ending(TypedDict):
    haul: Haul
    # Under their headings.
    missed: dict[str, Scored]
    missed_count: int


class GameShown(TypedDict):
    found: Scored
    seconds_left: int | None
    ending: Ending | None


class Game(Page[GameFields, Tally, GameView]):
    name = "boggle/play"
    title = "Play Boggle"
    summary = "Find as many words as you can."
    model = GameFields
    view_model = GameView
    commands = (Randomise, Start, Attempt)
    keeps_time = True
    passing_fields = ("found", "deadline", "is_over", "reveal", "path")
    lasting_fields = ("board", "diagonals", "ignore_accents", "dictionary", "min_length", "beat")
    examples = {"A first game": {"board": "WATS/OREN/DLIP/BMEH"}}

    def for_link(self, job: GameJob) -> GameJob:
        """A challenge carries the sender's score."""
        return job.with_fields(job.fields.changed(beat=job.answer.points or job.fields.beat))

    def implied_mode(self, job: GameJob) -> Mode:
        return "play"

    def apply(self, job: GameJob, command: Command) -> Outcome:
        match command:
            case Start():
                return Outcome(game_state.start_clock(job, job.now))
            case Attempt():
                return game_state.attempt(job, command)
        return super().apply(job, command)

    def settle(self, job: GameJob) -> Outcome:
        return Outcome(game_state.settle(job))

    def solve(self, fields: GameFields, budget: Budget) -> Tally:
        lexicon = Lexicon(fields, budget)
        return Tally(lexicon, [ruling for ruling in lexicon.rule_on(fields.found) if not ruling.fault])

    def headline(self, job: GameJob) -> Headline:
        fields, tally = job.fields, job.answer
        total = f"{plural(tally.points, 'point')} from {plural(len(tally.found), 'word')}"
        target = None if fields.beat is None else f"The score to beat is {fields.beat:,}."
        if not fields.is_over:
            return Headline(f"{total}." if tally.found else "How many words can you find?", "unknown", target)
        if fields.beat is None or tally.points > fields.beat:
            return Headline(f"Game over: {total}.", "yes", target and f"You beat {fields.beat:,}.")
        return Headline(f"Game over: {total}.", "no", "A tie." if tally.points == fields.beat else target)

    def panel(self, tab: str, job: GameJob) -> Panel:
        fields, found = job.fields, job.answer.found
        ending = self._ending(job) if fields.is_over else None
        paths = ending["haul"].paths if ending else {fields.plain(ruling.word): ruling.path or [] for ruling in found}
        path = paths.get(fields.plain(job.view.reveal or ""))
        values = GameShown(
            found=[(ruling.word, ruling.points) for ruling in reversed(found)],
            seconds_left=None if fields.deadline is None else max(0, math.ceil(fields.deadline - job.now)),
            ending=ending,
        )
        scene = Tiles(
            cells=fields.board, path=(job.view.path or path) if path else (), is_numbered=False, description="The board"
        )
        return Panel("boggle/play/progress.html", values, scene, hints=Hints(linkDiffers=True))

    def _ending(self, job: GameJob) -> Ending:
        haul, is_common = job.answer.lexicon.haul(), job.answer.lexicon.is_common
        found = set(map(job.fields.plain, job.fields.found))
        missed = [word for word in haul.words if job.fields.plain(word) not in found]
        missed = [word for word in missed if not is_obscene(word, job.fields.dictionary)]
        missed.sort(key=is_common, reverse=True)
        rest = "Other words you missed" if job.answer.lexicon.is_english else "Words you missed"
        shown: dict[str, Scored] = {"Common words you missed": [], rest: []}
        for word in missed[:MOST_MISSED_SHOWN]:
            shown["Common words you missed" if is_common(word) else rest].append((word, score(word)))
        return Ending(haul=haul, missed=shown, missed_count=len(missed))

    def random(self, fields: GameFields, kind: str, random: Random) -> Raw:
        return {"board": deal(fields.dictionary, random, len(fields.board), len(fields.board[0])), "beat": ""}
