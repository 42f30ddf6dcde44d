"""Facts in plain words, so that the visitor can see how a line was taken."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase, ascii_uppercase, digits

from webapp.debugger.own.constraints.facts import Among, Arranged, Comparison, Fact
from webapp.debugger.own.constraints.terms import Term, written
from webapp.text.base import compact_json, joined_with_and

_UPPER = {"<=": "at most ", "<": "below ", "==": "", "!=": "not "}
_LOWER = {"<=": "at least ", "<": "above ", "==": "", "!=": "not "}
_RUNS = {"a to z": ascii_lowercase, "A to Z": ascii_uppercase, "0 to 9": digits}


def in_words(facts: Sequence[Fact]) -> str:
    return "; ".join(clauses(facts))


def clauses(facts: Sequence[Fact]) -> Iterator[str]:
    said: dict[Term, list[str]] = {}
    for fact in facts:
        if isinstance(fact, Comparison) and isinstance(fact.left, int | float):
            said.setdefault(fact.right, []).append(_LOWER[fact.sign] + written(fact.left))
        elif isinstance(fact, Comparison):
            said.setdefault(fact.left, []).append(_UPPER[fact.sign] + written(fact.right))
        elif isinstance(fact, Arranged):
            yield f"the items of {fact.place.words} are {fact.how}"
        else:
            yield f"{fact.place.words} is {_options(fact)}"
    for subject, parts in said.items():
        yield f"{written(subject)} is " + re.sub("^at least (.*) and at most ", r"from \1 to ", joined_with_and(parts))


def _options(fact: Among) -> str:
    runs = {words: run for words, run in _RUNS.items() if set(run) <= set(fact.options)}
    others = [compact_json(option) for option in fact.options if not any(option in set(run) for run in runs.values())]
    *first, last = [*runs, *(others if len(others) <= 12 else [f"one of {len(others)} other characters"])]
    return f"{', '.join(first)} or {last}" if first else last
