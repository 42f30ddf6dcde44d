"""What a learner's program printed."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from webapp.text.assignments import read_assignments
from webapp.text.base import Notes, TextError, show, tidy
from webapp.text.brackets import MOST_LISTS, is_bracketed, read_nested
from webapp.text.lists import split_list
from webapp.text.scalars import literals

MOST_VALUES = 1_000_000

_LIMIT = f"{MOST_VALUES:,}, unless they are JSON"
_LABEL = re.compile(r"^[ *]*+(?:Output|Expected|Answer)\b(?:\**:\**|[ ]*+$)[ ]*", re.IGNORECASE | re.MULTILINE)
_AFTERWORD = re.compile(r"^[ *]*+(?:Expected|Explanation)\b(?:\**:|[ ]*+$)", re.MULTILINE)
_COUNT = re.compile(r"\d+(\.0+)?|\d{1,3}(,\d{3})+")

ResultTest = Callable[[list[Any]], object]


def printed_value(value: object, notes: Notes) -> object:
    """The output itself, without `Output:`, `ans =`, or the input and explanation around it."""
    if not isinstance(value, str):
        return value
    text = tidy(_AFTERWORD.split(_LABEL.split(tidy(value), 1)[-1], 1)[0])
    assigned = read_assignments(text, ("ans", "answer", "res", "result", "count"), notes)
    return next(iter(assigned.values())) if assigned and len(assigned) == 1 else text


def is_count(value: object) -> bool:
    return type(value) in (int, float) or (isinstance(value, str) and bool(_COUNT.fullmatch(value.strip())))


def read_results(value: object, is_result: ResultTest, notes: Notes) -> list[Any]:
    """A list of results: nested lists, or one result a line."""
    if isinstance(value, str):
        title, _, rest = value.lstrip().partition("\n")
        if is_bracketed(rest) and not is_bracketed(title):
            notes.append(f"Skipped the first line of the answer as a title: {show(title)}.")
            value = rest
        value = read_nested(value, MOST_VALUES, _LIMIT) if is_bracketed(value) else list(_lines(value, is_result))
    if not isinstance(value, list):
        raise TextError(f"Expected a list of results or a count, not {show(value)}.")
    if value and not any(isinstance(result, list) for result in value):
        return [value]
    for number, result in enumerate(value, 1):
        if not isinstance(result, list):
            raise TextError(f"Result {number:,} is {show(result)}, not a list.")
    return value


def _lines(text: str, is_result: ResultTest) -> Iterator[list[Any]]:
    lines = [line for line in re.split("[\n/]", text, maxsplit=MOST_LISTS) if line.strip()]
    if len(lines) > MOST_LISTS:
        raise TextError(f"There are too many results; the limit is {MOST_LISTS:,}.")
    room = MOST_VALUES
    for line in lines:
        pieces = split_list(line, room)
        if (room := room - len(pieces)) < 0:
            raise TextError(f"This holds too many values; the limit is {_LIMIT}.")
        result = literals(pieces)
        # A run such as 132 or bca is one item a character, if only that makes it a result.
        is_run = len(pieces) == 1 and pieces[0].isalnum() and len(pieces[0]) < 40 and not is_result(result)
        yield apart if is_run and is_result(apart := literals(list(pieces[0]))) else result
