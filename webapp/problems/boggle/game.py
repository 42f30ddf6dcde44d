"""A game to play. The server keeps nothing: the words found and the deadline come with each guess."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated

from pydantic import Field

from webapp import wordlists
from webapp.problems.boggle.fields import WORDS, BoardAndRules
from webapp.problems.boggle.lexicon import Lexicon, Ruling
from webapp.problems.boggle.reasons import shortened
from webapp.problems.kit import codecs
from webapp.problems.kit.display import Headline, Json, Panel
from webapp.problems.kit.fields import Raw
from webapp.problems.kit.page import Job, Page
from webapp.problems.kit.scenes import Tiles
from webapp.solvers.boggle.dice import DICE
from webapp.solvers.boggle.letters import capitals, score
from webapp.solvers.budget import Budget
from webapp.text.base import plural

MOST_MISSED_SHOWN = 1500
# A word sent just before the bell still counts when it arrives.
GRACE_SECONDS = 2


class GameFields(BoardAndRules):
    seconds: Annotated[int, codecs.number("The time", 0, 3600)] = Field(0, description="The time allowed; 0 for none.")
    beat: Annotated[int | None, codecs.number("The score to beat", 0, 10**7)] = Field(
        None, description="A friend's score."
    )
    found: Annotated[list[str], WORDS.private()] = Field([], description="The words found so far.")
    deadline: Annotated[int | None, codecs.number("The deadline", 0, 10**11).private()] = Field(
        None, description="When the game ends, in seconds since 1970."
    )
    is_over: Annotated[bool, codecs.truth().private()] = Field(False, description="Whether the game has ended.")


@dataclass(frozen=True)
class Tally:
    lexicon: Lexicon
    found: list[Ruling]

    @property
    def points(self) -> int:
        return sum(ruling.points for ruling in self.found)


GameJob = Job[GameFields, Tally]


def _announce(ruling: Ruling) -> Headline:
    word = shortened(ruling.word)
    if ruling.fault:
        return Headline(f"{word} is {ruling.fault}.", "no")
    return Headline(f"{word} scores {plural(ruling.points, 'point')}.")


class Game(Page[GameFields, Tally]):
    name = "boggle/play"
    title = "Play Boggle"
    summary = "Find as many words as you can."
    model = GameFields
    passing_fields = ("found", "deadline", "is_over")
    lasting_fields = ("board", "diagonals", "ignore_accents", "dictionary", "min_length", "beat")
    examples = {"A first game": {"board": "WATS/OREN/DLIP/BMEH"}}

    @property
    def field_names(self) -> Sequence[str]:
        return list(self.model.model_fields)

    def prepare_link(self, job: GameJob) -> None:
        """A challenge carries the sender's score."""
        job.fields.beat = job.answer.points or job.fields.beat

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
        fields, now = job.fields, time.time()
        attempt = capitals(job.actions.get("attempt", "").strip())
        if fields.seconds and fields.deadline is None and (attempt or "start" in job.actions):
            fields.deadline = math.floor(now) + fields.seconds
        left = None if fields.deadline is None else fields.deadline - now
        latest = None
        if attempt and not fields.is_over and (left is None or left > -GRACE_SECONDS):
            (latest,) = job.answer.lexicon.rule_on([attempt], job.answer.found)
            if not latest.fault:
                job.answer.found.append(latest)
        fields.is_over = fields.is_over or (left is not None and left <= 0)
        fields.found = [ruling.word for ruling in job.answer.found]

        values: Json = {"found": [(ruling.word, ruling.points) for ruling in reversed(job.answer.found)]}
        path = latest.path if latest and not latest.fault else None
        if fields.is_over:
            values |= self._ending(job)
            path = values["haul"].paths.get(fields.plain(job.actions.get("reveal", "")))
        return Panel(
            "boggle/play/progress.html",
            values | {"left": None if left is None else max(0, math.ceil(left))},
            Tiles(cells=fields.board, path=path or (), description="The board"),
            caption=_announce(latest) if latest else None,
            is_passing=bool(job.actions.keys() - {"random"} or fields.found or fields.is_over),
            hints={
                "linkDiffers": True,
                "left": left,
                "isOver": fields.is_over,
                "isWaiting": bool(fields.seconds) and left is None,
            },
        )

    def _ending(self, job: GameJob) -> Json:
        haul, common = job.answer.lexicon.haul(), wordlists.load("common")
        found = set(map(job.fields.plain, job.fields.found))
        missed = [word for word in haul.words if job.fields.plain(word) not in found]
        missed.sort(key=lambda word: word not in common)
        shown: dict[str, list[tuple[str, int]]] = {"Common words you missed": [], "Other words you missed": []}
        for word in missed[:MOST_MISSED_SHOWN]:
            shown[f"{'Common' if word in common else 'Other'} words you missed"].append((word, score(word)))
        return {"haul": haul, "missed": shown, "missed_count": len(missed)}

    def random(self, fields: GameFields, kind: str, random: Random) -> Raw:
        side = len(fields.board)
        dice = DICE[{5: "big", 6: "super"}.get(side, "new")]
        fresh = {"beat": "", "found": "", "deadline": "", "is_over": ""}
        return {"board": dice.shake(random, side, len(fields.board[0]))} | fresh
