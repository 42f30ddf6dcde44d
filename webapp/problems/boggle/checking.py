"""Judging a program that says whether a guess is there, lists the words, or adds up their score."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from webapp.problems.boggle.all_words import WordsJob
from webapp.problems.boggle.lexicon import BoardWords, Lexicon
from webapp.problems.kit.causes import SAME_AS
from webapp.problems.kit.marking import MOST_FAULTS_LISTED, Truth, judge_count, mark, no_faults, verdict_on
from webapp.problems.kit.problem import UNKNOWN, Verdict, compare
from webapp.problems.kit.task import leaves
from webapp.solvers.boggle.letters import Board, is_word
from webapp.solvers.boggle.path_count import count_paths
from webapp.solvers.budget import OutOfTimeError
from webapp.text.base import TextError, plural, show
from webapp.text.printouts import Printout, read_printout, read_single
from webapp.text.scalars import read_score, read_truth

# These are taken as a heading's words, unless they are on the board.
_HEADING_WORDS = frozenset({"POINT", "POINTS", "SCORE", "TOTAL"})
_LABELS = frozenset({"ANS", "ANSWER", "COUNT", "FOUND", "POINTS", "RES", "RESULT", "SCORE", "TIME", "TOTAL", "WORDS"})
_KEY = re.compile(r"""[{,]\s*+["']?([^\W\d]+)["']?[ ]*+[:=]""")
# A word with its score or its path.
_WORD_WITH_DETAILS = re.compile(r"^[ ]*+([^\W\d]+)(?:[ ]*+(?:[:=(\[]|-+>? )|[ \t])[ (\[]*+\d.*", re.MULTILINE)


def judge_guess(job: WordsJob, printed: Any) -> Verdict:
    try:
        given = read_single(printed, read_truth, job.notes, job.budget)
    except TextError as error:
        raise TextError(f"{error} To check a list of words or a score, clear the guess.") from error
    verdict = compare(given, job.answer.valid, job.answer.reason or "The board shows a path.")
    return replace(verdict, details=no_faults())


def judge_words(job: WordsJob, printed: Any) -> Verdict:
    lexicon = Lexicon(job.fields, job.budget)
    if not (on_board := lexicon.words_on_board()).is_complete:
        return replace(UNKNOWN, details=no_faults())
    rules = lexicon.rules

    has_capitalised_words = sum(word.title() in str(printed) for word in on_board.words[:10]) > 1

    def knows(word: str) -> bool:
        is_heading = (word.istitle() and not has_capitalised_words) or word.upper() in _HEADING_WORDS
        return is_word(word) and (not is_heading or rules.plain(rules.cased(word)) in on_board.paths)

    if isinstance(printed, str):
        printed = _words_alone(printed, rules.board, knows)
    printout = read_printout(printed, knows, job.budget)
    values = leaves([line.values for line in printout.lines])
    words = [rules.cased(value.strip()) for value in values if isinstance(value, str)]
    if [str(value).upper() for value in values] in (["TRUE"], ["FALSE"]) and not on_board.paths.keys() & words:
        raise TextError("That answers a guess, and there is none. Enter the guess, or paste the words that were found.")
    if words or (printout.lines and not values) or printout.stated_count == 0:
        printout.explain(job.notes)
        verdict = _judge_list(job, words, lexicon, on_board)
    else:
        verdict = _judge_number(job, printed, printout, on_board)
    unusual = rules.unusual_rules(about_words=True)
    return replace(verdict, causes=[*verdict.causes, unusual]) if unusual and not verdict.correct else verdict


def _words_alone(text: str, board: Board, knows: Callable[[str], bool]) -> object:
    """Without each word's score or path, and without a copy of the board."""
    if text.lstrip().startswith("{") and (keys := _KEY.findall(text)):
        return keys
    rows = {" ".join(row).upper() for row in board if len(row) > 1}
    text = "\n".join(line for line in text.split("\n") if line.strip().upper() not in rows)
    return _WORD_WITH_DETAILS.sub(
        lambda line: line[1] if knows(line[1]) and line[1].upper() not in _LABELS else line[0], text
    )


def _judge_number(job: WordsJob, printed: Any, printout: Printout, on_board: BoardWords) -> Verdict:
    scores = [
        line for line in (*printout.lines, *printout.asides) if not line.label.lower().endswith(("words", "found"))
    ]
    if printout.stated_count is not None and not scores:
        job.notes.append("Read the output as a count of the words.")
        return judge_count(printout.stated_count, len(on_board.words))
    given = read_single(scores[0].values[0] if len(scores) == 1 else printed, read_score, job.notes, job.budget)
    job.notes.append("Read the number as the total score.")
    why = "That is how many words there are, not what they score." if given == len(on_board.words) else ""
    return replace(compare(given, on_board.score, why), details=no_faults())


def _judge_list(job: WordsJob, words: list[str], lexicon: Lexicon, on_board: BoardWords) -> Verdict:
    plain = lexicon.rules.plain
    if words and not any(map(is_word, words)):
        raise TextError(f"{show(words[0])} is not a word of letters. Paste the words that were found, or their score.")
    job.notes.append(f"Read {plural(len(words), 'word')}.")
    true_words = set(map(plain, on_board.words))
    truth = Truth(
        len(true_words),
        ([word] for word in on_board.words),
        copies=lambda result: plain(result[0]) in true_words,
        identity=lambda result: plain(result[0]),
    )
    marks = mark(([word] for word in words), truth, job.budget)
    # A word that is accepted but never suggested is no fault.
    fault_of = cache(lambda word: lexicon.rule_on([word])[0].fault)
    marks.extra = [[word] for (word,) in marks.extra if word not in lexicon or fault_of(word)]
    causes = [f"{show(word)} is {fault_of(word)}." for (word,) in marks.extra[:3]]
    if marks.repeated:
        (word,) = marks.repeated[0]
        causes.append(_why_repeated(word, marks.times[plain(word)], lexicon))
    verdict = verdict_on(marks, truth, "word", causes)
    faults = {
        name: [word for (word,) in getattr(marks, name)[:MOST_FAULTS_LISTED]]
        for name in ("missing", "extra", "repeated")
    }
    return replace(verdict, details={**verdict.details, **faults})


def _why_repeated(word: str, times: int, lexicon: Lexicon) -> str:
    rules, fact = lexicon.rules, f"{show(word)} comes {times:,} times"
    with suppress(OutOfTimeError):
        paths = count_paths(rules.plain_board, rules.plain(word), rules.diagonals, times + 1, lexicon.budget.share(0.5))
        if paths == times:
            return f"{fact}, and has {paths:,} paths. {SAME_AS} reports a word once for each path that spells it."
    return f"{fact}, and belongs once."
