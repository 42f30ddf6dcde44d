"""Scoring a game that was played on paper."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

from pydantic import Field
from typing_extensions import TypedDict

from webapp.page import codecs, sheets
from webapp.page.display import Headline, Panel, out_of_time
from webapp.page.fields import FieldError, blamed_on
from webapp.page.replies import Reply, status_of
from webapp.page.sheets import Row, Sheet
from webapp.page.tabs import Endpoint
from webapp.page.views import View
from webapp.problems.boggle.all_words import AboutAllWords, WordsJob
from webapp.problems.boggle.lexicon import Lexicon, WordVerdict
from webapp.problems.boggle.scene import Tiles
from webapp.problems.boggle.standings import Standing, standings_of, who_wins
from webapp.text.base import plural
from webapp.text.words.papers import read_papers

MOST_WORDS = 2000


class PaperView(View):
    clears = {"paper": ()}

    paper: Annotated[str | None, codecs.text(50_000)] = Field(None, description="Page: a paper game's words.")


class ScoredWord(TypedDict):
    """A word as written, with the first verdict that applies."""

    word: str
    score: int
    verdict: WordVerdict | None


class PlayerScore(TypedDict):
    """One player's total, their rank from 1, and their words."""

    name: str
    score: int | None
    rank: int | None
    words: list[ScoredWord]


class ScoreReply(Reply):
    """The players, in the order written."""

    players: list[PlayerScore]


class PaperTab(AboutAllWords):
    name = "paper"
    box = "paper"
    label = "Score a game"
    view = PaperView
    controls = "boggle/paper_controls.html"

    def is_implied(self, raw: Mapping[str, Any]) -> bool:
        return bool(raw.get("paper"))

    def panel(self, job: WordsJob) -> Panel:
        standings, refusal = [], None
        try:
            standings = scored(job)
        except FieldError as error:
            refusal = error
        rulings = (ruling for player in standings for ruling in player.rulings)
        path = next((ruling.path for ruling in rulings if ruling.word == job.fields.guess and ruling.path), [])
        return Panel(
            "boggle/paper.html",
            {"standings": standings},
            Tiles(cells=job.fields.board, path=path, description="The board of the paper game"),
            headline=_headline(standings) if standings else Headline("Who won? Type each player’s words.", "unknown"),
            error=refusal,
        )

    def sheet(self, job: WordsJob) -> Sheet:
        try:
            standings = scored(job)
        except FieldError as error:
            return sheets.of_refusal(error)
        columns = ["Word", "Verdict", "Points"]
        if any(player.name for player in standings):
            columns.append("Player")
        rows: list[Row] = [
            (ruling.word, ruling.fault or "counts", ruling.points, player.name)[: len(columns)]
            for player in standings
            for ruling in player.rulings
        ]
        return Sheet(columns, rows)

    def endpoints(self) -> Mapping[str, Endpoint]:
        summary = "The scores of a game, with shared words struck out."
        return {"/score": Endpoint(summary, score_reply, {"paper": "Ana: lingo, bingo. Bo: lingo, law"}, ScoreReply)}


def scored(job: WordsJob) -> list[Standing]:
    lexicon = Lexicon(job.fields, job.budget)
    scores = cache(lambda word: word.isalpha() and lexicon.rule_on([word])[0].verdict in ("scored", None))
    with blamed_on("paper"):
        papers = read_papers(job.view.paper or "", job.notes, MOST_WORDS, scores)
    return standings_of(lexicon, papers)


def _is_complete(standings: list[Standing]) -> bool:
    return not any(player.count(None) for player in standings)


def score_reply(job: WordsJob) -> ScoreReply:
    if not (standings := scored(job)):
        raise FieldError("paper", "Give the words to score, with “Name:” before each player's.")
    # A word that went unchecked may be shared with any other, so then no total is sure.
    is_complete = _is_complete(standings)
    players = [
        PlayerScore(
            name=player.name,
            score=player.points if is_complete else None,
            rank=player.rank if is_complete else None,
            words=[ScoredWord(word=each.word, score=each.points, verdict=each.verdict) for each in player.rulings],
        )
        for player in standings
    ]
    return ScoreReply(status=status_of(is_complete), players=players)


def _headline(standings: list[Standing]) -> Headline:
    if not _is_complete(standings):
        return out_of_time("Some words could not be checked, so the totals may be wrong.")
    if len(standings) > 1:
        return Headline(who_wins(standings))
    (player,) = standings
    words = plural(len(player.rulings), "word")
    return Headline(f"{plural(player.points, 'point')}, from {player.count('scored'):,} of {words}.")
