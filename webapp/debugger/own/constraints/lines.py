"""From the text of the constraints to the facts that each line states."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass

from webapp.debugger.own.constraints.facts import Fact
from webapp.debugger.own.constraints.formulas import SIGN, Names, comparisons
from webapp.debugger.own.constraints.sentences import as_formula, letter_range, statements
from webapp.debugger.own.constraints.wording import in_words
from webapp.text.base import TextError, require_at_most, tidy

MOST_LINES, LONGEST_LINE = 60, 300

_SIGNS = str.maketrans({"≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "–": "-", "×": "*", "·": "*", "⋅": "*"})
_QUOTES = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"'})
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_QUOTED = re.compile(r"""('[^']*+'|"[^"]*+")""")
_BULLET = re.compile(r"^(?:[-*•◦] ++|[•◦]|\d++[.)] ++|Constraints\**+:?\**+ *+)", re.IGNORECASE)
# Each is applied, in this order, to what is outside quotes.
_REWRITES = {
    r"</?(?:code|li|ul|b|strong|em|sub|p)>|[`$]|\*\*(?=[a-zA-Z])|(?<=[a-zA-Z])\*\*": "",
    r"<sup>(\w++)</sup>|\^\{(\w++)\}": r"^\1\2",
    r"\\leq?\b|=<": "<=",
    r"\\geq?\b": ">=",
    r"\\times\b|(?<=\d) ?x ?(?=10\b)": "*",
    r"\^": "**",
    r"(?<![<>=!])={1,3}(?!=)": "==",
    r"(?<=\d),(?=\d{3}(?!\d))": "",
    r"\|(\w++(?:\[\w++\])*+)\|": r"len(\1)",
    r"\b(\d++)(?=[a-df-z]\b)": r"\1*",
}
# Copying from a web page turns 10⁴ into 104, and 2³¹ into 231.
_FLATTENED = re.compile(r"(?<![\w*.])(?:10[3-9]|101[0-8]|231)(?![\w.]|\*\*)")


@dataclass(frozen=True)
class Line:
    text: str
    facts: Sequence[Fact] = ()
    # Why it was not understood.
    cause: str = ""
    remark: str = ""

    @property
    def meaning(self) -> str:
        return in_words(self.facts)


def read_lines(text: str, names: Names) -> list[Line]:
    """Raises TextError only for text that is past a limit."""
    typed = [line for each in tidy(text).split("\n") if (line := _BULLET.sub("", each.strip().strip("*").strip()))]
    require_at_most(len(typed), MOST_LINES, "lines of constraints")
    require_at_most(max(map(len, typed), default=0), LONGEST_LINE, "characters in a line")
    plain = [as_formula(_plain(line), names) for line in typed]
    # A name may be used above the line that says what it is.
    for line in plain:
        if "==" in line:
            names.learn(line)
    return [_read(line, each, names) for line, each in zip(typed, plain, strict=True) if each]


def _plain(line: str) -> str:
    pieces = _QUOTED.split(html.unescape(line).translate(_QUOTES))
    for place in range(0, len(pieces), 2):
        piece = re.sub("[⁰¹²³⁴-⁹]+", lambda raised: "^" + raised[0].translate(_RAISED), pieces[place]).translate(_SIGNS)
        for pattern, plain in _REWRITES.items():
            piece = re.sub(pattern, plain, piece)
        pieces[place] = piece
    return " ".join("".join(pieces).split(" ")).strip().rstrip(".;,").strip()


def _read(typed: str, plain: str, names: Names) -> Line:
    try:
        facts = letter_range(plain, names)
        if not facts and SIGN.search(_QUOTED.sub("", plain)):
            facts = [fact for part in re.split(r";|&&| and ", plain) for fact in _formula(part, names)]
            return Line(typed, facts, remark=_doubt(plain) if facts else _naming(plain))
        return Line(typed, facts or statements(plain, names))
    except TextError as error:
        return Line(typed, cause=str(error))


def _formula(text: str, names: Names) -> Sequence[Fact]:
    return comparisons(text.strip(), names) if SIGN.search(text) else statements(text, names)


def _naming(plain: str) -> str:
    return "It only gives a name." if "==" in plain else "It is always true."


def _doubt(plain: str) -> str:
    if not (found := _FLATTENED.search(plain)):
        return ""
    power = "2^31" if found[0] == "231" else f"10^{found[0][2:]}"
    return f"If {found[0]} was a power before it was copied, write {power}."
