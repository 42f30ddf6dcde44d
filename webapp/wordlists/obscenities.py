"""Words that count in a game, but that no page should put forward unasked."""

import re
from functools import cache

from webapp.solvers.boggle.languages import LANGUAGES
from webapp.solvers.boggle.letters import capitals, without_accents
from webapp.wordlists import Name, rot13_words


def is_obscene(word: str, dictionary: Name) -> bool:
    """Whether the word, however its case and accents are typed, is an obscenity or a slur in that list's language."""
    if language := LANGUAGES.get(dictionary):
        return bool(_pattern(dictionary).fullmatch(language.as_listed(word)))
    return bool(_pattern("english").fullmatch(without_accents(capitals(word))))


@cache
def _pattern(language: str) -> re.Pattern[str]:
    patterns = sorted(rot13_words(f"obscene/{language}.rot13.txt"))
    obscene = "|".join(pattern for pattern in patterns if not pattern.startswith("!"))
    innocent = "|".join(pattern[1:] for pattern in patterns if pattern.startswith("!"))
    return re.compile(f"(?!(?:{innocent})$)(?:{obscene})".upper())
