"""A game's state and the moves that change it. The server keeps nothing: all of it comes with each word."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Self

from pydantic import Field

from webapp.page import codecs
from webapp.page.commands import Command
from webapp.page.fields import FieldError, blamed_on
from webapp.page.job import Job, Notice, Outcome
from webapp.page.views import View
from webapp.problems.boggle.challenge import (
    MOST_PLAYERS,
    MOST_SECONDS,
    PLAYERS,
    SEALED_WORDS,
    Entrant,
    name_among,
    require_room_for,
    timer_of,
)
from webapp.problems.boggle.dealing import DAILY_SECONDS, DAILY_SIDE, board_of_the_day
from webapp.problems.boggle.fields import PATH, WORDS, BoardAndRules
from webapp.problems.boggle.lexicon import Lexicon, Ruling
from webapp.problems.boggle.merging import merged, without
from webapp.problems.boggle.reasons import shortened
from webapp.solvers.grid import Path
from webapp.text.base import TextError, composed, plural
from webapp.text.lists import read_numbers
from webapp.text.scalars import read_number
from webapp.text.words.papers import LONGEST_NAME
from webapp.text.words.word_lists import LONGEST_WORD, read_word_list

MOST_SHARES = 20
# A word that does not say when it was entered is taken to have been this long on its way.
GRACE_SECONDS = 2
LATEST_TIME = 10**11
MOST_TRIES = 1000
# More than a word a second for the longest timer.
MOST_FOUND = 5000

FOUND = replace(
    WORDS,
    read=lambda value, notes: read_word_list(value, notes, MOST_FOUND),
    schema=codecs.array_of(codecs.STRING, MOST_FOUND),
)
# Any text is read, so that a name which needs a fix does not stop the game. `name_fault` says what is wrong with it.
NAME = codecs.Codec(lambda value, _: str(value), codecs.STRING, is_verbatim=True)


class GameFields(BoardAndRules):
    transient = ["found", "deadline", "is_over", "try_number"]
    persistent = ["board", "diagonals", "ignore_accents", "dictionary", "min_length", "beat", "players", "day"]
    clears = {"name": ()}

    words: Annotated[list[str] | None, SEALED_WORDS] = Field(None, description="Your own word list.")
    day: Annotated[date | None, codecs.DAY] = Field(None, description="The day that this is the board of.")
    players: Annotated[list[Entrant], PLAYERS] = Field(
        [], description="Those who have played, as a challenge writes them."
    )
    seconds: Annotated[int, codecs.number("The time", 0, MOST_SECONDS)] = Field(
        0, description="The time allowed; 0 for none."
    )
    beat: Annotated[int | None, codecs.number("The score to beat", 0, 10**7)] = Field(
        None, description="A friend's score."
    )
    name: Annotated[str | None, NAME.private()] = Field(None, description="This player's name.")
    found: Annotated[list[str], FOUND.private()] = Field([], description="The words found so far.")
    deadline: Annotated[int | None, codecs.number("The deadline", 0, LATEST_TIME).private()] = Field(
        None, description="When the game ends, in seconds since 1970."
    )
    is_over: Annotated[bool, codecs.truth().private()] = Field(False, description="Whether the game has ended.")
    try_number: Annotated[int | None, codecs.number("The try", 1, MOST_TRIES).private()] = Field(
        None, description="Which of this player's tries at the board this is, from 1."
    )

    @property
    def name_fault(self) -> FieldError | None:
        try:
            codecs.text(LONGEST_NAME).read(self.name or "", [])
        except TextError as error:
            return FieldError("name", str(error))
        return None


class GameView(View):
    transient = ["reveal", "path", "hints"]

    # The word that is lit on the board, and the path that the player traced for it.
    reveal: Annotated[str | None, codecs.text(LONGEST_WORD).private()] = None
    path: Annotated[Path | None, PATH.private()] = None
    hints: Annotated[bool, codecs.truth().private()] = False


@dataclass(frozen=True)
class Tally:
    lexicon: Lexicon
    found: list[Ruling]
    # Words found earlier that there was no time to check again. They stay in the game.
    unchecked: list[str]

    @property
    def words(self) -> list[str]:
        return [*(ruling.word for ruling in self.found), *self.unchecked]

    @property
    def points(self) -> int:
        return sum(ruling.points for ruling in self.found)


GameJob = Job[GameFields, Tally, GameView]


class Start(Command):
    name = "start"
    is_work = True


@dataclass(frozen=True)
class Attempt(Command):
    name = "attempt"
    is_work = True
    word: str
    # When it was entered, so that a word held up by the network still counts.
    at: int | None

    @classmethod
    def read(cls, text: str, others: Mapping[str, str]) -> Self:
        at = read_number(others["at"], "The time", 0, LATEST_TIME) if "at" in others else None
        return cls(composed(text.strip()), at)


class PassOn(Command):
    """The same board, for the next player on this device."""

    name = "pass_on"
    is_work = True


@dataclass(frozen=True)
class Join(Command):
    """Add the players that this browser knows from other links to the same game."""

    name = "join"
    is_work = True
    players: list[Entrant]
    # How many words this player had found each time that they shared the game.
    shared_at: list[int]

    @classmethod
    def read(cls, text: str, others: Mapping[str, str]) -> Self:
        counts = others.get("shared_at")
        shared_at = read_numbers(counts, "count", 1, MOST_SHARES, 1, 10**6) if counts else []
        return cls([] if text == "nobody" else PLAYERS.read(text, []), shared_at)


def own_paper(job: GameJob) -> Entrant | None:
    """None for someone who has only looked on."""
    fields, found = job.fields, job.answer.words
    has_played = found or (fields.is_over and fields.name)
    name = name_among(fields.players, None if fields.name_fault else fields.name)
    has_changed_timer = timer_of(fields.players) not in (None, fields.seconds)
    return Entrant(name, found, fields.seconds, has_changed_timer) if has_played else None


def as_a_challenge(job: GameJob) -> GameJob:
    """With this player among those who have played, if there is room."""
    fields, paper = job.fields, own_paper(job)
    if not paper or len(fields.players) == MOST_PLAYERS:
        return job
    if fault := fields.name_fault:
        raise FieldError(fault.field, f"Your name needs a fix. {fault.message}")
    with blamed_on("players"):
        require_room_for([*fields.players, paper])
    # A score to beat that no player here made gives way to the first points that one of them scores.
    best_so_far = (fields.beat or 0) if fields.players else 0
    beat = max(job.answer.points, best_so_far) or fields.beat
    players = [*fields.players, paper]
    return job.with_fields(fields.changed(players=players, beat=beat, seconds=timer_of(players)))


def join(job: GameJob, others: list[Entrant], shared_at: list[int]) -> Outcome:
    fields, own = job.fields, own_paper(job)
    # The name as it was typed, since the one among the link's players may be this very player's.
    own_as_typed = own and own._replace(name=name_among([], fields.name))
    everyone = merged(fields.players, others, own_as_typed, shared_at)
    # This player needs a place too, but never takes that of one who is in the link.
    room = max(MOST_PLAYERS - bool(own), len(without(own_as_typed, fields.players, shared_at)))
    players, left_out = everyone[:room], ", ".join(player.name for player in everyone[room:])
    notice = (
        Notice(f"A game holds up to {MOST_PLAYERS} players, so it leaves out {left_out}.", "no") if left_out else None
    )
    if players == fields.players:
        return Outcome(job, notice)
    try:
        require_room_for(players)
    except TextError as error:
        return Outcome(job, Notice(str(error), "no"))
    best = max((sum(each.points for each in job.answer.lexicon.rule_on(player.words)) for player in players), default=0)
    return Outcome(job.with_fields(fields.changed(players=players, beat=best or None), job.answer), notice)


def pass_on(job: GameJob) -> Outcome:
    if len(job.fields.players) == MOST_PLAYERS:
        return Outcome(job, Notice(f"A game holds up to {MOST_PLAYERS} players.", "no"))
    try:
        challenge = as_a_challenge(job)
    except FieldError as error:
        return Outcome(job, Notice(error.message, "no"))
    fields = challenge.fields.changed(name=None, found=[], deadline=None, is_over=False, try_number=1)
    return Outcome(job.with_fields(fields).with_view(reveal=None, path=None, hints=False))


def _is_the_game_of_its_day(fields: GameFields) -> bool:
    rules = fields.words, fields.diagonals, fields.min_length, fields.seconds, len(fields.board)
    return (
        fields.day is not None
        and rules == (None, True, 3, DAILY_SECONDS, DAILY_SIDE)
        and fields.board == board_of_the_day(fields.day, fields.dictionary)
    )


def start_clock(job: GameJob, at: float) -> GameJob:
    fields = job.fields
    if not fields.seconds or fields.deadline is not None:
        return job
    return job.with_fields(fields.changed(deadline=math.floor(at) + fields.seconds), job.answer)


def attempt(job: GameJob, command: Attempt) -> Outcome:
    if not command.word:
        return Outcome(job)
    job = start_clock(job, command.at or job.now).with_view(reveal=None)
    word = shortened(job.fields.cased(command.word))
    if _is_late(job, command):
        return Outcome(job, Notice(f"{word} came after the game ended.", "no"))
    tally = job.answer
    if len(tally.words) >= MOST_FOUND:
        return Outcome(job, Notice(f"{word} is not counted: a game holds up to {MOST_FOUND:,} words.", "no"))
    (ruling,) = tally.lexicon.rule_on([command.word], tally.found)
    if ruling.fault:
        return Outcome(job, Notice(f"{word} is {ruling.fault}.", "no"))
    job = job.with_fields(job.fields, replace(tally, found=[*tally.found, ruling])).with_view(reveal=ruling.word)
    return Outcome(job, Notice(f"{word} scores {plural(ruling.points, 'point')}.", "yes"))


def _is_late(job: GameJob, command: Attempt) -> bool:
    deadline = job.fields.deadline
    if deadline is not None and command.at is not None:
        return command.at >= deadline
    return job.fields.is_over or (deadline is not None and job.now - GRACE_SECONDS >= deadline)


def reconcile(job: GameJob) -> GameJob:
    fields = job.fields
    is_over = fields.is_over or (fields.deadline is not None and job.now >= fields.deadline)
    day = fields.day if _is_the_game_of_its_day(fields) else None
    job = job.with_fields(fields.changed(found=job.answer.words, is_over=is_over, day=day), job.answer)
    word, path = job.view.reveal, job.view.path
    return job if word and path and fields.is_spelt_by(word, path) else job.with_view(path=None)
