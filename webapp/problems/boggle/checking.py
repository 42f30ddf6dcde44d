"""Judging a program that says whether a guess is there, lists the words, or adds up their score."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache

from webapp.debugger.types.base import leaves
from webapp.page.display import Headline, Panel
from webapp.problems.boggle.all_words import WordsJob
from webapp.problems.boggle.lexicon import BoardWords, Lexicon
from webapp.solvers.boggle.guess.answer import count_paths
from webapp.solvers.boggle.letters import is_word, score
from webapp.solvers.budget import OutOfTimeError
from webapp.tabs.check.lists.causes import SAME_AS
from webapp.tabs.check.lists.marking import NO_FAULTS, Truth, judge_count, mark, verdict_on, with_stated_count
from webapp.tabs.check.tab import CheckTab
from webapp.tabs.check.verdicts import UNKNOWN, CheckReply, Verdict, compare
from webapp.text.base import TextError, plural, show
from webapp.text.printed.layouts.base import Layout
from webapp.text.printed.layouts.many_results import ManyResults
from webapp.text.printed.layouts.one_answer import OneValue, read_single
from webapp.text.printed.printouts import Line, Printout, read_line
from webapp.text.scalars import read_score, read_truth

# These are taken as a heading's words, unless they are on the board.
_HEADING_WORDS = frozenset({"POINT", "POINTS", "SCORE", "TOTAL"})
_LABELS = frozenset({"ANS", "ANSWER", "COUNT", "FOUND", "POINTS", "RES", "RESULT", "SCORE", "TIME", "TOTAL", "WORDS"})
_KEY = re.compile(r"""[{,]\s*+["']?([^\W\d]+)["']?[ ]*+[:=]""")
# "Total score: 12", "12 points"
_SCORE = re.compile(
    r"[a-z ]{0,30}(?:score|points)[a-z ]{0,9}[ :=]++(\d{1,9})\.?|[a-z :]{0,30}(\d{1,9}) points\.?", re.IGNORECASE
)
# A word with its score or its path.
_WORD_WITH_DETAILS = re.compile(r"([^\W\d]++)(?:[ ]*+(?:[:=(\[]|-++>? )|[ \t])[ (\[]*+\d.*", re.DOTALL)


class WordsCheckReply(CheckReply):
    """Whether a program is right about the guess or, with no guess, about the words or their score."""

    missing: list[str]
    extra: list[str]
    repeated: list[str]
    # How often each of `repeated` was given.
    times: list[int]


class BoggleCheck(CheckTab[WordsJob]):
    reply_type = WordsCheckReply
    no_details = NO_FAULTS
    sample_answer = "true"

    def true_answer(self, job: WordsJob) -> str | None:
        return None  # Only a list of words has faults to list, and the headline is about the guess.

    def layout(self, job: WordsJob) -> Layout:
        if job.fields.guess:
            return OneValue(read_truth)
        lexicon, on_board = job.once(_words_on_board)
        rules = lexicon.rules
        rows = {" ".join(row).upper() for row in rules.board if len(row) > 1}
        has_capitalised_words = sum(word.title() in job.view.answer for word in on_board.words[:10]) > 1

        def knows(word: str) -> bool:
            is_heading = (word.istitle() and not has_capitalised_words) or word.upper() in _HEADING_WORDS
            return is_word(word) and (not is_heading or rules.plain(rules.cased(word)) in on_board.paths)

        def read(text: str) -> Line:
            """Without each word's score or path, and without a copy of the board."""
            if text.startswith("{") and (keys := _KEY.findall(text)):
                return Line([keys], text)
            if text.upper() in rows:
                return Line([], text)
            if (found := _WORD_WITH_DETAILS.match(text)) and knows(found[1]) and found[1].upper() not in _LABELS:
                return Line([found[1]], found[1])
            if (found := _SCORE.fullmatch(text)) is not None:
                return Line([], text, "score", count=int(found[1] or found[2]))
            return read_line(text, knows)

        return ManyResults(read, len(on_board.words))

    def judge(self, job: WordsJob, printout: Printout) -> Verdict:
        return (_judge_guess if job.fields.guess else _judge_words)(job, printout)

    def panel(self, job: WordsJob) -> Panel:
        panel = super().panel(job)
        if panel.headline or job.fields.guess:
            return panel
        return replace(panel, headline=Headline("Check a list of words, or their score.", "unknown"))


def _words_on_board(job: WordsJob) -> tuple[Lexicon, BoardWords]:
    lexicon = Lexicon(job.fields, job.budget)
    return lexicon, lexicon.words_on_board()


def _judge_guess(job: WordsJob, printout: Printout) -> Verdict:
    try:
        given = read_single(printout, read_truth)
    except TextError as error:
        raise TextError(f"{error} To check a list of words or a score, clear the guess.") from error
    return compare(given, job.answer.valid, job.answer.reason or "The board shows a path.")


def _judge_words(job: WordsJob, printout: Printout) -> Verdict:
    lexicon, on_board = job.once(_words_on_board)
    if not on_board.is_complete:
        return UNKNOWN
    rules = lexicon.rules
    values = leaves([line.values for line in printout.lines])
    words = [rules.cased(value.strip()) for value in values if isinstance(value, str)]
    if [str(value).upper() for value in values] in (["TRUE"], ["FALSE"]) and not on_board.paths.keys() & words:
        raise TextError("That answers a guess, and there is none. Enter the guess, or paste the words that were found.")
    if words or (printout.lines and not values) or [line.count for line in printout.counts] == [0]:
        verdict = _with_totals(_judge_list(job, words, lexicon, on_board), words, printout.counts, on_board)
    else:
        verdict = _judge_number(job, printout, on_board)
    unusual = rules.unusual_rules(about_words=True)
    return replace(verdict, causes=[*verdict.causes, unusual]) if unusual and not verdict.correct else verdict


def _counts_words(line: Line) -> bool:
    return bool(re.search("word|found", f"{line.label} {line.text}", re.IGNORECASE)) and line.label != "score"


def _with_totals(verdict: Verdict, words: list[str], totals: list[Line], on_board: BoardWords) -> Verdict:
    """A number beside the list must be its count or its score."""
    scores = (sum(map(score, words)), on_board.score)
    for line in totals:
        if line.label == "score" and line.count not in scores and verdict.correct:
            message = f"Not yet: the list is right, yet it scores {scores[0]:,}, and the output says {line.count:,}."
            return replace(verdict, correct=False, message=message)
    counts = [line for line in totals if _counts_words(line) or (line.label != "score" and line.count not in scores)]
    return with_stated_count(verdict, len(words), (line.count for line in counts))


def _judge_number(job: WordsJob, printout: Printout, on_board: BoardWords) -> Verdict:
    if not printout.lines and not printout.counts:
        raise TextError("There is no word or score in this. Paste the words that were found, or their score.")
    if len(printout.lines) + len({line.count for line in printout.counts}) > 1:
        raise TextError("This holds several numbers. Skip all but the score.")
    if printout.counts and _counts_words(line := printout.counts[0]):
        job.notes.append("Read the output as a count of the words.")
        return judge_count(line.count or 0, len(on_board.words))
    given = read_score(printout.counts[0].count if printout.counts else printout.written)
    job.notes.append("Read the number as the total score.")
    why = "That is how many words there are, not what they score." if given == len(on_board.words) else ""
    return compare(given, on_board.score, why)


def _judge_list(job: WordsJob, words: list[str], lexicon: Lexicon, on_board: BoardWords) -> Verdict:
    plain = lexicon.rules.plain
    if words and not any(map(is_word, words)):
        raise TextError(f"{show(words[0])} is not a word of letters. Paste the words that were found, or their score.")
    job.notes.append(f"Read {plural(len(words), 'word')}.")
    true_words = set(map(plain, on_board.words))
    truth = Truth("word", len(true_words), iter(on_board.words), lambda word: plain(word) in true_words, plain)
    marks = mark(words, truth, job.budget)
    # A word that is accepted but never suggested is no fault.
    fault_of = cache(lambda word: lexicon.rule_on([word])[0].fault)
    marks.extra = [word for word in marks.extra if word not in lexicon or fault_of(word)]
    causes = [f"{show(word)} is {fault_of(word)}." for word in marks.extra[:3]]
    causes += [_why_repeated(word, marks.times[plain(word)], lexicon) for word in marks.repeated[:1]]
    return verdict_on(marks, truth, causes)


def _why_repeated(word: str, times: int, lexicon: Lexicon) -> str:
    rules, fact = lexicon.rules, f"{show(word)} is listed {times:,} times"
    with suppress(OutOfTimeError):
        paths = count_paths(rules.plain_board, rules.plain(word), rules.diagonals, times + 1, lexicon.budget.share(0.5))
        if paths == times:
            return f"{fact}, and has {paths:,} paths. {SAME_AS} reports a word once for each path that spells it."
    return f"{fact}, and should be listed once."
