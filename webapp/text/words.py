"""A guess, and lists of words."""

import re

from webapp.solvers.boggle.letters import capitals, is_word
from webapp.text.base import Notes, TextError, plural, show, tidy
from webapp.text.brackets import QUOTED, is_bracketed, read_nested, unquote
from webapp.text.lists import split_list

LONGEST_WORD = 1500


def read_word(value: object) -> str:
    """One word in capitals, or "" if there is none."""
    if not isinstance(value, str):
        raise TextError(f"Expected a word, not {show(value)}.")
    word = tidy(value).strip()
    if re.fullmatch(QUOTED, word):
        word = unquote(word).strip()
    if len(word) > 4 * LONGEST_WORD or len(word := capitals(word)) > LONGEST_WORD:
        raise TextError(f"The word has {len(word):,} letters; the limit is {LONGEST_WORD:,}.")
    if word and not is_word(word):
        index = next(index for index in range(len(word)) if not is_word(word[: index + 1]))
        found = "a space" if word[index].isspace() else show(word[index])
        raise TextError(f"Character {index + 1} is {found}. Enter one word, of letters only.")
    return word


def read_entries(value: object, most: int) -> list[str]:
    """The entries of a list of words, in capitals, whether or not they are made of letters."""
    if isinstance(value, str):
        text = tidy(value)
        if not is_bracketed(text):
            return _limited(split_list(capitals(text), most), most)
        value = read_nested(text, most, f"{most:,} words")
    if not isinstance(value, list):
        raise TextError(f"Expected a list of words, not {show(value)}.")
    for index, entry in enumerate(_limited(value, most), 1):
        if not isinstance(entry, str):
            raise TextError(f"Word {index:,} is {show(entry)}, not a word.")
    return [capitals(entry) for entry in map(str.strip, value) if entry]


def _limited(entries: list[str], most: int) -> list[str]:
    if len(entries) > most:
        raise TextError(f"There are too many words; the limit is {most:,}.")
    return entries


def read_word_list(value: object, notes: Notes, most: int) -> list[str]:
    entries = read_entries(value, most)
    words = [entry for entry in entries if len(entry) <= LONGEST_WORD and is_word(entry)]
    if skipped := len(entries) - len(words):
        first = next(entry for entry in entries if len(entry) > LONGEST_WORD or not is_word(entry))
        if not words:
            raise TextError(f"No entry is a word of letters only; the first is {show(first)}.")
        notes.append(f"Skipped {plural(skipped, 'entry', 'entries')} that no tiles can spell, such as {show(first)}.")
    return words
