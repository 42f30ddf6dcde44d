"""Each language's rules for letters and accents, by the name of its dictionary. English needs none."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_uppercase

from webapp.solvers.boggle.letters import capitals, on_tiles, without_accents

_DOUBLE_LETTERS = str.maketrans({"Æ": "AE", "æ": "ae", "ẞ": "SS", "ß": "ss"})


@dataclass(frozen=True)
class Language:
    title: str
    # Letters in their own right, beyond A to Z. Every other accent is ignored.
    own_letters: str
    # The same, as the page says it.
    rule: str
    # German has no accents of its own to ignore, only those of borrowed words.
    ignores_accents: bool = True

    @property
    def alphabet(self) -> str:
        return ascii_uppercase + self.own_letters

    def plain(self, text: str) -> str:
        """Text in this language's letters, in the case that it came in.

        >>> LANGUAGES["spanish"].plain("Ñandú"), LANGUAGES["german"].plain("Cafés grüßen")
        ('Ñandu', 'Cafes grüssen')
        """
        if text.isascii():
            return text
        others = f"[^\\n{self.own_letters}{self.own_letters.lower()}]+"
        text = re.sub(others, lambda run: without_accents(run[0]), unicodedata.normalize("NFC", text))
        return spelt_out(on_tiles(text, has_dotted_i=False))

    def as_listed(self, word: str) -> str:
        """A word as this language's list has it."""
        return self.plain(capitals(word))


def spelt_out(text: str) -> str:
    """Æ and ß as the two letters that they score as."""
    return text.translate(_DOUBLE_LETTERS)


LANGUAGES: Mapping[str, Language] = {
    "french": Language("French", "", "In French, accents are ignored and Œ is OE."),
    "spanish": Language("Spanish", "Ñ", "In Spanish, accents are ignored, but Ñ is a letter of its own."),
    "german": Language("German", "ÄÖÜ", "In German, Ä, Ö and Ü are letters of their own, and ß is SS.", False),
}
