"""What a learner's program printed."""

import re
from collections.abc import Iterator
from typing import Any

from webapp.text.base import TextError, show, tidy
from webapp.text.brackets import MOST_LISTS, is_bracketed, read_nested
from webapp.text.lists import split_list
from webapp.text.scalars import literals

MOST_VALUES = 1_000_000

_LIMIT = f"{MOST_VALUES:,}, unless they are JSON"
_LABEL = re.compile(r"\A\s*+\**(?:Output|Expected|Answer)\b(?:\**:\**|[ ]*+(?=\n))[ ]*", re.IGNORECASE)
_COUNT = re.compile(r"\d+|\d{1,3}(,\d{3})+")


def strip_label(value: object) -> object:
    if not isinstance(value, str):
        return value
    return tidy(_LABEL.sub("", tidy(value)).partition("\nExplanation:")[0])


def is_count(value: object) -> bool:
    return type(value) is int or (isinstance(value, str) and bool(_COUNT.fullmatch(value.strip())))


def read_results(value: object) -> list[Any]:
    """A list of results: nested lists, or one result a line."""
    if isinstance(value, str) and is_bracketed(value):
        value = read_nested(value, MOST_VALUES, _LIMIT)
    elif isinstance(value, str):
        value = list(_one_result_a_line(value))
    if not isinstance(value, list):
        raise TextError(f"Expected a list of results or a count, not {show(value)}.")
    if value and not any(isinstance(result, list) for result in value):
        return [value]
    for number, result in enumerate(value, 1):
        if not isinstance(result, list):
            raise TextError(f"Result {number:,} is {show(result)}, not a list.")
    return value


def _one_result_a_line(text: str) -> Iterator[list[Any]]:
    lines = [line for line in re.split("[\n/]", text, maxsplit=MOST_LISTS) if line.strip()]
    if len(lines) > MOST_LISTS:
        raise TextError(f"There are too many results; the limit is {MOST_LISTS:,}.")
    room = MOST_VALUES
    for line in lines:
        pieces = split_list(line, room)
        if (room := room - len(pieces)) < 0:
            raise TextError(f"This holds too many values; the limit is {_LIMIT}.")
        yield literals(pieces)
