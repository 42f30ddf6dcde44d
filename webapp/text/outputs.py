"""What a learner's program printed."""

import re
from typing import Any

from webapp.text.base import TextError, show, tidy
from webapp.text.brackets import MOST_LISTS, is_bracketed, read_nested
from webapp.text.lists import split_list
from webapp.text.scalars import literal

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
        value = read_nested(value)
    elif isinstance(value, str):
        lines = [line for line in re.split("[\n/]", value, maxsplit=MOST_LISTS) if line.strip()]
        if len(lines) > MOST_LISTS:
            raise TextError(f"There are too many results; the limit is {MOST_LISTS:,}.")
        value = [[literal(piece) for piece in split_list(line, MOST_LISTS)] for line in lines]
    if not isinstance(value, list):
        raise TextError(f"Expected a list of results or a count, not {show(value)}.")
    if value and not any(isinstance(result, list) for result in value):
        return [value]
    for number, result in enumerate(value, 1):
        if not isinstance(result, list):
            raise TextError(f"Result {number:,} is {show(result)}, not a list.")
    return value
