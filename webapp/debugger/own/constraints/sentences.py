"""Reading a line such as `s consists of lowercase English letters`.

Every word must be one that is known. A sentence that says more than is understood, such as "sorted and then rotated",
is left out whole.
"""

import re
from collections.abc import Iterator
from typing import Any

from webapp.debugger.own.constraints.facts import Among, Arranged, Comparison, Fact
from webapp.debugger.own.constraints.formulas import NO_FORMULA, Names
from webapp.debugger.own.constraints.terms import Operation, Place, Quantity, Term
from webapp.debugger.own.kinds import NESTED, NODES
from webapp.text.base import TextError
from webapp.text.constraint_words import ALPHABETS, FILLER, PHRASES, SYNONYMS

_TOKEN = re.compile(r"""'[^']*+'|"[^"]*+"|-?\d++|[^\W\d]\w*+(?:\[\w++\]|\.\w++)*+|[^\s,]""")
_RANGE = re.compile(
    r"(?:the )?(.+?) (?:is|are|will be) (?:an integer |a digit )?"
    r"(?:(?:in|within) (?:the )?range (?:of )?\[([^,]+),([^,]+)\]|(?:between|from) (.+?) (?:and|to) (.+?))"
    r"(?: \(?inclusive\)?)?",
    re.IGNORECASE,
)
_LETTER_RANGE = re.compile(r"'(.)' ?<= ?(.+?) ?<= ?'(.)'")
_ARRANGING = {"distinct", "sorted", "ascending", "descending", "strictly", "bst"}
_NUMERIC = {"even", "odd", "positive", "nonnegative", "nonempty"}


def as_formula(line: str, names: Names) -> str:
    """A sentence that gives a range, in signs. Any other line stays as it is."""
    if not (found := _RANGE.fullmatch(line)):
        return line
    subject, low, high = found[1], found[2] or found[4], found[3] or found[5]
    if re.match(r"(?:total )?number of (?:the )?nodes\b", subject, re.IGNORECASE):
        named = [place for place in names.with_nodes() if place.parameter in subject.split()]
        subject = ", ".join(f"len({place.parameter})" for place in named or names.with_nodes())
    subject = re.sub(r"^(?:length|size) of (\S+)$", r"len(\1)", subject, flags=re.IGNORECASE)
    subject = re.sub(r"^(?:each|every|all) \w+ (?:of|in) (\S+)$", r"\1[i]", subject, flags=re.IGNORECASE)
    return f"{low.strip()} <= {subject} <= {high.strip()}"


def letter_range(line: str, names: Names) -> list[Fact]:
    if not (found := _LETTER_RANGE.fullmatch(line)):
        return []
    letters = tuple(map(chr, range(ord(found[1]), min(ord(found[3]), ord(found[1]) + 500) + 1)))
    return [_among(place, letters) for place in names.places(found[2])]


def statements(line: str, names: Names) -> list[Fact]:
    """Raises TextError, with the cause, for a line that is not understood."""
    # An article, even where something is called `a`.
    line = re.sub(r"\b(is|be) a\b(?! *(?:$|[,.\[]|or\b|and\b))", r"\1", line)
    for phrase, word in PHRASES.items():
        line = re.sub(phrase, word, line, flags=re.IGNORECASE)
    subjects, literals, words = list[str](), list[Any](), set[str]()
    for token in _TOKEN.findall(line):
        if token[0] in "'\"" and len(token) > 1:
            literals.append(token[1:-1])
        elif token.lstrip("-").isdecimal():
            literals.append(int(token[:15]))
        elif _is_subject(token, names, subjects):
            subjects.append(token)
        elif token.lower() not in FILLER and token not in "(){}:":
            words.add(SYNONYMS.get(token.lower(), token.lower()))
    subjects = subjects or _implied(line, names)
    if not subjects:
        raise TextError("It names no parameter.")
    if words and words <= _NUMERIC and not literals:
        return [fact for subject in subjects for fact in _numeric(subject, words, names)]
    places = [place for subject in subjects for place in names.places(subject)]
    if words == {"equally_long"} and not literals:
        return _equally_long(places)
    if words and words <= _ARRANGING and not literals:
        return [fact for place in places for fact in _arranged(place, words, names)]
    if (words or literals) and words <= {*ALPHABETS, "letters", "brackets"}:
        return [_among(place, _options(words, literals)) for place in places]
    raise TextError(NO_FORMULA)


def _is_subject(token: str, names: Names, earlier: list[str]) -> bool:
    name = re.split(r"[\[.]", token)[0]
    # A parameter may be called `digits` or `words`, and the same word then come again as English.
    is_english = token in (*FILLER, *ALPHABETS, "letters") and any(each.startswith(name) for each in earlier)
    return not is_english and (name in names.parameters or name in names.aliases or token.lower() == "node.val")


def _implied(line: str, names: Names) -> list[str]:
    """With no name in it, a sentence is about the nodes, or the one parameter that has items."""
    places = names.with_nodes() if re.search(r"\b(?:tree|trees|lists|nodes)\b", line) else []
    places = places or [place for place in names.parameters.values() if place.kind.has_length]
    return [place.parameter for place in places] if len(places) == 1 or places == names.with_nodes() else []


def _numeric(subject: str, words: set[str], names: Names) -> Iterator[Fact]:
    if "nonempty" in words:
        yield from (Comparison(1, "<=", term) for term in names.terms(f"len({subject})"))
    if not words - {"nonempty"}:
        return
    is_holder = subject in names.parameters and names.parameters[subject].can_be_indexed
    terms: list[Term] = (
        [Quantity("value", _innermost(names.parameters[subject]))] if is_holder else names.terms(subject)
    )
    if is_holder and not _innermost(names.parameters[subject]).kind.is_number:
        raise TextError(f"{subject} does not hold numbers in the examples.")
    for term in terms:
        for word in sorted(words & {"even", "odd"}):
            yield Comparison(Operation("mod", term, 2), "==", int(word == "odd"))
        for word in sorted(words & {"positive", "nonnegative"}):
            yield Comparison(0, "<" if word == "positive" else "<=", term)


def _equally_long(places: list[Place]) -> list[Fact]:
    if len(places) == 1 and places[0].can_be_indexed:
        places = [places[0].inside(0), places[0].inside()]
    if len(places) < 2 or not all(place.kind.has_length for place in places):
        raise TextError(NO_FORMULA)
    return [Comparison(Quantity("length", place), "==", Quantity("length", places[0])) for place in places[1:]]


def _arranged(place: Place, words: set[str], names: Names) -> Iterator[Fact]:
    # `nums[i]` and `Node.val` stand for the items of their holder.
    if not place.can_be_indexed and place.path:
        holder = names.parameters[place.parameter]
        for step in place.path[:-1]:
            holder = holder.inside(step)
        place = holder
    is_tree, is_ordered = place.kind.name == "TreeNode", bool(words & {"sorted", "ascending", "descending"})
    is_sortable = (
        not is_tree and _innermost(place).kind.name not in ("Dict", NESTED) and place.kind.part().name not in NODES
    )
    is_list = place.can_be_indexed and place.kind.name != "Tuple"
    if not is_list or (is_ordered and not is_sortable) or ("bst" in words and not is_tree):
        raise TextError(f"{place.words} is not such a list in the examples.")
    if words & {"distinct", "strictly", "bst"}:
        yield Arranged(place, "all different")
    if is_ordered:
        yield Arranged(place, "in descending order" if "descending" in words else "in ascending order")
    if "bst" in words:
        yield Arranged(place, "ordered as in a search tree")


def _options(words: set[str], literals: list[Any]) -> tuple[Any, ...]:
    if "letters" in words and not words & {"lowercase", "uppercase"}:
        words = words | {"lowercase", "uppercase"}
    letters = "".join(alphabet for word, alphabet in ALPHABETS.items() if word in words)
    return (*letters, *(literals or ("()" if "brackets" in words else "")))


def _innermost(place: Place) -> Place:
    return _innermost(place.inside()) if place.can_be_indexed else place


def _among(place: Place, options: tuple[Any, ...]) -> Among:
    texts = list(map(str, options))
    # "s is 'up' or 'down'" gives whole strings, where "s consists of '()[]'" gives characters.
    if sum(len(text) > 1 and text.isalnum() for text in texts) > 1:
        while place.kind.name == "List":
            place = place.inside()
        if place.kind.name == "str":
            return Among(place, tuple(dict.fromkeys(texts)))
    place = _innermost(place)
    if place.kind.name == "char" and any(texts):
        return Among(place, tuple(dict.fromkeys("".join(texts))))
    if place.kind.name == "int" and texts and all(re.fullmatch(r"-?[0-9]{1,15}", text) for text in texts):
        return Among(place, tuple(sorted(set(map(int, texts)), key=lambda number: (abs(number), -number))))
    raise TextError(f"{place.words} is of another kind in the examples.")
