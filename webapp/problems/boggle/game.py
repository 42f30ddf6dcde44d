"""The page of a game to play."""

import math
from collections.abc import Iterable
from hashlib import sha256
from random import Random
from urllib.parse import urlencode

from webapp.page.commands import Command, Randomise
from webapp.page.display import Headline, Hints, Panel
from webapp.page.fields import Raw
from webapp.page.job import Notice, Outcome
from webapp.page.page import Page
from webapp.page.views import Mode
from webapp.problems.boggle import game_state, new_game
from webapp.problems.boggle.challenge import MOST_PLAYERS
from webapp.problems.boggle.dealing import playable_board
from webapp.problems.boggle.fields import BoardAndRules
from webapp.problems.boggle.game_result import result_of
from webapp.problems.boggle.game_state import (
    MOST_SHARES,
    MOST_TRIES,
    Attempt,
    GameFields,
    GameJob,
    GameView,
    Join,
    PassOn,
    Start,
    Tally,
)
from webapp.problems.boggle.lexicon import Lexicon, Ruling
from webapp.problems.boggle.ranks import by_letter_and_length, known_words, rank_of
from webapp.problems.boggle.scene import Tiles
from webapp.problems.boggle.standings import named, who_wins
from webapp.solvers.boggle.letters import Board
from webapp.solvers.budget import Budget
from webapp.text.base import plural

# Past this, finding every word would hold up the start of the game.
MOST_TILES_TOTALLED = 2500
BYTES_A_WORD = 70
LONGEST_SIDE_DRAWN = 6


class Game(Page[GameFields, Tally]):
    name = "boggle/play"
    title = "Play Boggle"
    summary = "Find as many words as you can."
    model = GameFields
    board_field = "board"
    view_model = GameView
    commands = (Randomise, Start, Attempt, PassOn, Join)
    depends_on_clock = True
    script_facts = {"mostShares": MOST_SHARES}
    picture_changers = ("reveal",)
    entrances = {"boggle/new": new_game.choose, "boggle/deal": new_game.deal, "boggle/daily": new_game.daily}
    timers = new_game.TIMERS
    examples = {"A first game": {"board": "WATS/OREN/DLIP/BMEH"}}

    def for_link(self, job: GameJob) -> GameJob:
        return game_state.as_a_challenge(job)

    def implied_mode(self, job: GameJob) -> Mode:
        return "play"

    def apply(self, job: GameJob, command: Command) -> Outcome:
        match command:
            case Start():
                return Outcome(game_state.start_clock(job, job.now))
            case Attempt():
                return game_state.attempt(job, command)
            case PassOn():
                return game_state.pass_on(job)
            case Join(players, shared_at):
                return game_state.join(job, players, shared_at)
            case Randomise() if job.once(_new_board) is None:
                return Outcome(job, Notice("No word that counts in this game fits on a board of this size.", "no"))
        return super().apply(job, command)

    def reconcile(self, job: GameJob) -> Outcome:
        return Outcome(game_state.reconcile(job))

    def solve(self, fields: GameFields, budget: Budget) -> Tally:
        lexicon = Lexicon(fields, budget)
        rulings = lexicon.rule_on(fields.found)
        unchecked = [ruling.word for ruling in rulings if ruling.verdict is None]
        return Tally(lexicon, [ruling for ruling in rulings if not ruling.fault], unchecked)

    def headline(self, job: GameJob) -> Headline:
        fields, tally = job.fields, job.answer
        total = f"{plural(tally.points, 'point')} from {plural(len(tally.found), 'word')}"
        target = None if fields.beat is None else f"The score to beat is {fields.beat:,}."
        if not fields.is_over:
            return Headline(f"{total}." if tally.found else _invitation(fields), "unknown", target)
        result = job.once(result_of)
        if len(result.standings) > 1:
            return Headline(who_wins(result.standings), "no" if result.own and result.own.rank > 1 else "yes")
        if fields.beat is None or tally.points > fields.beat:
            return Headline(f"Game over: {total}.", "yes", target and f"You beat {fields.beat:,}.")
        return Headline(f"Game over: {total}.", "no", "A tie." if tally.points == fields.beat else target)

    def panel(self, job: GameJob) -> Panel:
        fields, found = job.fields, job.answer.found
        result = job.once(result_of) if fields.is_over else None
        paths = {fields.plain(ruling.word): ruling.path for ruling in found}
        lit = fields.plain(job.view.reveal or "")
        path = paths.get(lit) or (result.on_board.paths.get(lit) if result else None)
        next_try = min((fields.try_number or 1) + 1, MOST_TRIES)
        known = job.once(_known) or []
        unfound = [word for word in known if fields.plain(word) not in paths] if job.view.hints else []
        scoring = [each for each in result.own.rulings if not each.fault] if result and result.own else found
        values = {
            # The latest first.
            "found": found[::-1],
            "points": job.answer.points,
            "rank": rank_of(job.answer.points, known),
            "unfound": by_letter_and_length(unfound),
            "best_found": _drawn(job, sorted(scoring, key=lambda each: -len(each.word))[:1] if result else ()),
            "best_missed": _drawn(job, result.best_missed if result else ()),
            "seconds_left": None if fields.deadline is None else max(0, math.ceil(fields.deadline - job.now)),
            "is_full": len(fields.players) == MOST_PLAYERS,
            # The button's value that begins this player's next try.
            "retry": urlencode(dict.fromkeys(self.transient_fields, "") | {"try_number": str(next_try)}),
            "result": result,
        }
        scene = Tiles(
            cells=fields.board, path=(job.view.path or path) if path else (), is_numbered=False, description="The board"
        )
        hints = Hints(game=_to_remember(job))
        return Panel("boggle/play/progress.html", values, scene, hints=hints, error=fields.name_fault)

    def random_input(self, job: GameJob, kind: str) -> Raw:
        return {"board": job.once(_new_board), "beat": "", "players": "", "day": ""}


def _new_board(job: GameJob) -> Board | None:
    # The rest of the time is for finding the new board's words.
    return playable_board(job.fields, Random(), job.budget.share(0.5))


def _invitation(fields: GameFields) -> str:
    if fields.players:
        return f"Can you beat {named([player.name for player in fields.players])}?"
    if fields.day:
        return f"Board of the day: {fields.day.day}\N{NO-BREAK SPACE}{fields.day:%B}"
    return "How many words can you find?"


def _game_key(job: GameJob) -> str:
    """The same for every link to one board with one set of rules, whatever its players and its timer."""
    rules = {name: job.fields.for_form(name) for name in BoardAndRules.model_fields}
    return sha256(ascii(sorted(rules.items())).encode()).hexdigest()[:24]


def _known(job: GameJob) -> list[str] | None:
    """The board's words that people know. They are kept, since every word of a game asks for them."""
    if len(job.fields.board) * len(job.fields.board[0]) > MOST_TILES_TOTALLED:
        return None
    key, lexicon = ("known words", job.once(_game_key)), job.answer.lexicon
    known: list[str] | None = job.cache.get(key)
    if known is None and (on_board := lexicon.words_on_board()).is_complete:
        known = known_words(lexicon, on_board)
        job.cache.put(key, known, BYTES_A_WORD * len(known))
    return known


def _to_remember(job: GameJob) -> dict[str, object]:
    """For static/js/remembered-games.js: the fields that bring back a finished game."""
    fields, paper = job.fields, game_state.own_paper(job)
    own = paper and {name: fields.for_form(name) for name in ("found", "seconds", "try_number")} | {"name": paper.name}
    return {"key": job.once(_game_key), "own": own if fields.is_over else None}


def _drawn(job: GameJob, rulings: Iterable[Ruling]) -> list[tuple[Ruling, Tiles]]:
    board = job.fields.board
    if max(len(board), len(board[0])) > LONGEST_SIDE_DRAWN:
        return []
    return [
        (each, Tiles(cells=board, path=each.path or (), is_numbered=False, description=each.word)) for each in rulings
    ]
