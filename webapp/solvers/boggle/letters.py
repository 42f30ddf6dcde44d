"""What counts as the same letter, and what a word scores."""

import re
import unicodedata

Board = list[list[str]]

BLOCKED = "#"

_ACCENTS = re.compile("[\u0300-\u036f]")
_SCORE_BY_LENGTH = (0, 0, 0, 1, 1, 2, 3, 5, 11)


def capitals(text: str) -> str:
    """One spelling for every way of writing the same letters: ß, ẞ and ss all give SS."""
    return text.upper() if text.isascii() else unicodedata.normalize("NFC", text.casefold().upper())


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text)))


def is_word(text: str) -> bool:
    """Letters of any script, with their combining marks."""
    return text.isalpha() or (text[:1].isalpha() and all(unicodedata.category(c)[0] in "LM" for c in text))


def length(word: str) -> int:
    return len(word) if word.isalpha() else sum(map(str.isalpha, word))


def score(word: str) -> int:
    return _SCORE_BY_LENGTH[min(length(word), 8)]
