"""LeetCode input lines and declarations: `Input: nums = [1,1,2], quantity = [2]`, `int[][] board = {{1}};`."""

import re
from collections.abc import Collection

from webapp.text.base import Notes, TextError, show, tidy
from webapp.text.brackets import QUOTED, is_bracketed

MOST_ASSIGNMENTS = 20

# "Example 1: **Input:**"
_LABEL = re.compile(r"\s*+(?:Example[ \d]*:\s*)?(?:\**Input\b(?:[ ]*+=|[:*]*(?=[\s\[a-z])))?\s*", re.IGNORECASE)
# "Output:" anywhere, or "Output" on a line of its own.
_AFTERWORD = re.compile(r"(?=[OE])(?<!\w)(?:(?:Output|Expected|Explanation)\**:|(?<=\n)(?:Output|Expected)$)", re.M)
# "static int[][] " or "vector<vector<int>>& " before a name.
_TYPE_BEFORE = r"(?:[A-Za-z_][\w:.]{0,30}+(?:<[\w<>:, ]{1,60}>)?(?:\[\]){0,3}&?[ \t]++){0,4}"
# "[][]", ": list[int]" or " []int" after it.
_TYPE_AFTER = r"(?:\[\d*\]){0,3}(?::[ ]*+[\w\[\]., ]{1,60}?|[ ]++(?:\[\d*\]){1,3}\w+)?"
_NAME = rf"{_TYPE_BEFORE}(?P<name>[A-Za-z_]\w{{0,30}}+){_TYPE_AFTER}[ \t]*+:?="
_FIRST = re.compile(_NAME)
# Quoted text is matched only so that it is passed over.
_NEXT = re.compile(rf"(?<!\w){QUOTED}|[,;\n][ \t]{{0,20}}+(?!dtype|shape){_NAME}")
_ONE_STRING = re.compile(rf"\s*+({QUOTED})[,;]?[\s*]*+")


def read_assignments(text: str, known: Collection[str], notes: Notes) -> dict[str, str] | None:
    """The text of each named value, or None if this is no input line. A value with no name is under ""."""
    if (body := _after_label(text, known)) is None:
        title, _, rest = text.lstrip().partition("\n")
        if is_bracketed(title) or (body := _after_label(rest, known)) is None:
            return None
        notes.append(f"Skipped the first line as a title: {show(title)}.")
    if afterword := _AFTERWORD.search(body):
        notes.append(f"Skipped everything from {show(afterword[0])} on.")
        body = body[: afterword.start()].rstrip("*")
    if not (first := _FIRST.match(body := tidy(body))):
        return {"": body}

    values: dict[str, str] = {}
    name, start = first["name"], first.end()
    for match in _NEXT.finditer(body, start) if "=" in body[start:] else ():
        if match["name"]:
            _add(values, name, body[start : match.start()])
            name, start = match["name"], match.end()
    _add(values, name, body[start:])
    return values


def read_assigned_string(text: str, notes: Notes) -> str | None:
    """For an input line that holds one quoted string: that string in its quotes, with nothing in it tidied away."""
    label = _LABEL.match(text)
    assert label
    name = _FIRST.match(text, label.end())
    if not (name or ":" in label[0]) or not (string := _ONE_STRING.match(text, (name or label).end())):
        return None
    if afterword := _AFTERWORD.match(text, string.end()):
        notes.append(f"Skipped everything from {show(afterword[0])} on.")
    return string[1] if afterword or string.end() == len(text) else None


def read_two_arguments(text: str) -> tuple[str, str] | None:
    """LeetCode's console form: a last line, and before it one number or one whole list."""
    first, _, second = tidy(text).strip().rpartition("\n")
    first, second = first.strip(), second.strip()
    is_whole_list = first.startswith("[") and first.endswith("]") and first.count("[") == first.count("]")
    is_one_list = is_whole_list and (first.count("[") == 1 or first[1:].lstrip().startswith("["))
    return (first, second) if first.isdecimal() or is_one_list else None


def _after_label(text: str, known: Collection[str]) -> str | None:
    label = _LABEL.match(text)
    assert label
    body = text[label.end() :]
    first = _FIRST.match(body)
    is_labelled = (
        ":" in label[0]
        or "=" in label[0]
        or bool(label[0].strip() and (first or (label[0].endswith("\n") and is_bracketed(body))))
    )
    # A list of words such as `a=1 b=2` only looks like a declaration.
    is_declared = first and (first["name"] in known or is_bracketed(body[first.end() :]))
    return body if is_labelled or is_declared else None


def _add(values: dict[str, str], name: str, text: str) -> None:
    if name in values:
        raise TextError(f"{show(name)} is given twice. Paste one example at a time.")
    if len(values) == MOST_ASSIGNMENTS:
        raise TextError(f"This names too many values; the limit is {MOST_ASSIGNMENTS}.")
    values[name] = text.strip().rstrip(",;")
