"""All the words on a board."""

from typing import Any, TypedDict

from webapp.problems.boggle.fields import BoggleFields, BoggleView
from webapp.problems.boggle.lexicon import Haul, Lexicon
from webapp.problems.boggle.replies import FoundWord, WordsReply
from webapp.problems.kit.display import Headline, Panel, Table
from webapp.problems.kit.fields import FieldError
from webapp.problems.kit.page import Job
from webapp.problems.kit.paging import Pager
from webapp.problems.kit.replies import status_of
from webapp.problems.kit.scenes import Tiles
from webapp.solvers.boggle.letters import score
from webapp.solvers.grid import place
from webapp.text.base import plural

MOST_WORDS_DOWNLOADED = 100_000

WordsJob = Job[BoggleFields, Any, BoggleView]


class WordsShown(TypedDict):
    words: list[tuple[str, int]]
    pager: Pager
    is_complete: bool


def words_reply(job: WordsJob) -> WordsReply:
    haul, view = Lexicon(job.fields, job.budget).haul(), job.view
    return WordsReply(
        status=status_of(haul.is_complete),
        count=str(len(haul.words)) if haul.is_complete else None,
        score=haul.score if haul.is_complete else None,
        results=[
            FoundWord(word=word, score=score(word), path=haul.paths[job.fields.plain(word)])
            for word in haul.words[view.offset : view.offset + view.limit]
        ],
    )


def words_table(job: WordsJob) -> Table:
    haul = Lexicon(job.fields, job.budget).haul()
    rows: list[list[Any]] = [[word, score(word)] for word in haul.words[:MOST_WORDS_DOWNLOADED]]
    return Table(["word", "score"], rows, len(rows) < len(haul.words) or not haul.is_complete)


def listed_words(job: WordsJob) -> tuple[Haul, list[str]]:
    """The words through the picked tile, and those of them that pass the filter."""
    fields, view = job.fields, job.view
    if view.pick and not (view.pick[0] < len(fields.board) and view.pick[1] < len(fields.board[0])):
        raise FieldError("pick", f"The picked tile, {place(view.pick)}, is off the board.")
    lexicon = Lexicon(fields, job.budget)
    haul = lexicon.haul(view.pick)
    letters = fields.plain(lexicon.rules.cased((view.filter or "").strip()))
    words = [word for word in haul.words if letters in fields.plain(word)] if letters else haul.words
    return haul, words


def words_panel(job: WordsJob) -> Panel:
    fields, view = job.fields, job.view
    haul, words = listed_words(job)
    limit = max(1, view.limit)
    shown = words[view.offset : view.offset + limit]

    total = f"{plural(len(haul.words), 'word')}, worth {plural(haul.score, 'point')}"
    through = f"Through the {fields.board[view.pick[0]][view.pick[1]]} on {place(view.pick)}. " if view.pick else ""
    if haul.is_complete:
        headline = Headline(
            f"{total}.", "yes" if haul.words else "no", f"{through}{fields.unusual_rules(True)}".strip()
        )
    else:
        headline = Headline(f"At least {total}.", "unknown", "Time ran out before every word was tried.")
    path = haul.paths.get(fields.plain(fields.guess), [])
    return Panel(
        "boggle/words.html",
        WordsShown(
            words=[(word, score(word)) for word in shown],
            pager=Pager(view.offset, limit, len(shown), len(words)),
            is_complete=haul.is_complete,
        ),
        Tiles(cells=fields.board, path=path, picked=view.pick, description=f"The board, with {total}"),
        headline=headline,
    )
