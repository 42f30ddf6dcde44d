"""Reading the field `call`: code such as `fib(10)`, or a LeetCode input line. Nothing here is run."""

import ast
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from webapp.debugger.task import Arguments, Task
from webapp.text.base import TextError, tidy

_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""
_SMART = r"[“”„](?P<double>[^“”\n]*+)[“”]|[‘’](?P<single>[^‘’\n]*+)[‘’]"
_AFTERWORD = r"(?<!\w)(?:Output|Expected|Explanation)(?:\**:|[ ]*$)"
_WRAPPING = re.compile(rf"{_STRING}|{_SMART}|(?P<minus>\u2212)|(?P<gone>#.*|{_AFTERWORD}(?s:.*))", re.MULTILINE)
_LABEL = re.compile(r"\A[\s*]*+(?:Example[ \d]*:[\s*]*+)?(?:Input(?:\**:|[ ]*\n)[\s*]*+)?(?:>>> )?", re.IGNORECASE)
_NAME = r"[^\W\d][\w$]*+"
# A comma may have been left out before a name. A line that ends in `=` goes on.
_MARK = re.compile(rf"{_STRING}|(?P<opens>[(\[{{])|(?P<closes>[)\]}}])|=\s*+|(?P<gap>[,;\n]| (?={_NAME} ?=[^=>]))")
_NAMED = re.compile(rf"({_NAME})\s*+=(?![=>])\s*+(.+)", re.DOTALL)
_SIMPLE_CALL = re.compile(rf"(?:(?:new )?Solution\(\)\.)?({_NAME}) ?\((.*)\);?", re.DOTALL)
_WORDS = {"null": None, "true": True, "false": False}


@dataclass(frozen=True)
class Call:
    text: str
    # The text of each argument, unless it is code of another form than an input line or one plain call.
    values: list[str] | None = None
    # One for each value, or none at all.
    names: tuple[str, ...] = ()
    # None for an input line.
    function: str | None = None


def read_call(typed: str) -> Call | None:
    """None if it is blank. Raises TextError for characters that no text has.

    >>> read_call("Input: coins = [1,4,6], amount = 8  Output: 2")
    Call(text='coins = [1,4,6], amount = 8', values=['[1,4,6]', '8'], names=('coins', 'amount'), function=None)
    """
    text = _LABEL.sub("", _WRAPPING.sub(_unwrapped, tidy(typed))).strip().rstrip("*").strip()
    if not text:
        return None
    simple = _SIMPLE_CALL.fullmatch(text)
    with suppress(ValueError):
        pieces = list(_pieces(simple[2] if simple else text, ("," if simple else ",;\n ")))
        named = [found for found in map(_NAMED.fullmatch, pieces) if found]
        function = simple[1] if simple else None
        if named and len(named) == len(pieces):
            return Call(text, [each[2] for each in named], tuple(each[1] for each in named), function)
        for piece in () if simple else pieces:
            literal(piece)
        if not named:
            return Call(text, pieces, (), function)
    return Call(text)


def _unwrapped(found: re.Match[str]) -> str:
    match found.lastgroup:
        case "double":
            return f'"{found["double"]}"'
        case "single":
            return f"'{found['single']}'"
        case "minus":
            return "-"
    return "" if found["gone"] else found[0]


def _pieces(text: str, gaps: str) -> Iterator[str]:
    """What stands between the gaps that are in no bracket or string. Raises ValueError if the brackets do not pair."""
    depth = start = 0
    for mark in _MARK.finditer(text):
        depth += bool(mark["opens"]) - bool(mark["closes"])
        if depth < 0:
            raise ValueError
        if not depth and mark["gap"] and mark["gap"] in gaps:
            yield from filter(None, [text[start : mark.start()].strip()])
            start = mark.end()
    if depth:
        raise ValueError
    yield from filter(None, [text[start:].strip()])


def literal(text: str) -> Any:
    """Written as JSON or as Python. Raises ValueError for anything else."""

    def value(node: ast.expr) -> Any:
        if isinstance(node, ast.List | ast.Tuple):
            return list(map(value, node.elts))
        if isinstance(node, ast.Dict):
            return {str(key and value(key)): value(item) for key, item in zip(node.keys, node.values, strict=True)}
        return _WORDS[node.id] if isinstance(node, ast.Name) else ast.literal_eval(node)

    try:
        # An odd escape in a string would be reported on the server's console.
        with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
            return value(ast.parse(text, mode="eval").body)
    except (SyntaxError, KeyError, TypeError, RecursionError, MemoryError) as error:
        raise ValueError(text) from error


def arguments_for(task: Task, call: Call, function: str | None) -> Arguments | None:
    """None if it is code of another kind. Raises TextError for an input line that the task cannot take.

    `function` is what the code calls the task's.
    """
    if call.values is None or call.function not in (None, function, task.function):
        return None
    with suppress(ValueError):
        values = list(map(literal, call.values))
        if sorted(call.names) == sorted(task.parameters):
            values = [values[call.names.index(name)] for name in task.parameters]
        for each in (values, *(spelling.read(values) for spelling in task.spellings)):
            if task.fits(each):
                return each
    if call.function:
        return None
    raise TextError(f"Write it as in this example: {task.input_line(task.examples[0])[:200]}")
