"""The functions that pasted code defines, read from its text in any language. The sandbox later parses it properly."""

import re
from collections.abc import Collection
from typing import NamedTuple

# With TypeScript's type parameters and return type, if they are there.
_PARAMETERS = r"(?:<[\w ,]{1,40}>)?\([^()]{0,200}\)(?: ?:[\w<>\[\]|, ]{1,80})?"
_DEFINITIONS = (
    r"(?:def|function ?\*?)[ \t]+(\w+)[ \t]*[(<]",
    rf"(\w+)[ \t]*=[ \t]*(?:function\b|lambda\b|(?:{_PARAMETERS}|\w+)[ \t]*=>)",
    rf"(\w+)[ \t]*{_PARAMETERS}\s{{0,20}}(?:\{{|throws\b)",
)
_DEFINITION = re.compile(rf"\b(?:{'|'.join(_DEFINITIONS)})")
# What follows the name: the parameters in one of three forms, and a return type.
_HEADER = re.compile(
    r" ?= ?lambda([\w, =]{0,200}):| ?= ?(\w{1,40}) ?=>"
    r"|[^(\n]{0,40}\(((?:[^()]|\(\)){0,400})\)(?: ?(?:->|: ?(?=\w)) ?([\w<>\[\]]{1,80}))?"
)
_TYPE_BEFORE = re.compile(r"[\w<>\[\]]{1,60} $")
_BRACKETED = re.compile(r"\[[^\[\]]{0,80}\]|<[^<>]{0,80}>")
_KINDS = {
    "bool": r"[bB]ool(?:ean)?",
    "int": r"int|long|number",
    "List": r".*(?:[Ll]ist|Array|\[\]).*",
    "None": "void|None",
}
# What a block, a test or a function with no parameters calls is not its helper.
_DRIVER = re.compile(r"(?:if|for|while|switch|catch)\b|_*(?:main|test)|[^(\n]{0,60}\(\)")
_CALL = re.compile(r"\b(\w+)\(")
# Code with more of the wanted functions than this is no solution.
MOST_READ = 40


class Definition(NamedTuple):
    name: str
    indent: int
    # Without `self`. The first `required` have no default.
    parameters: tuple[str, ...]
    required: int
    # The kind of type that it is declared to return: a key of _KINDS, or "".
    returns: str
    # Another function calls it.
    is_helper: bool


def plain(name: str) -> str:
    return name.replace("_", "").lower()


def kind_of(written_type: str) -> str:
    """
    >>> kind_of("boolean"), kind_of("List<String>"), kind_of("string[]"), kind_of("def")
    ('bool', 'List', 'List', '')
    """
    return next((kind for kind, form in _KINDS.items() if re.fullmatch(form, written_type)), "")


def definitions_in(bare: str, wanted: Collection[str]) -> list[Definition]:
    """For code `without_prose`: those whose `plain` names are wanted."""
    places = [(found.start(), *found.span(found.lastindex or 0)) for found in _DEFINITION.finditer(bare)]
    named = [(start, end) for _, start, end in places if plain(bare[start:end]) in wanted][:MOST_READ]
    helpers = _helpers(bare, places) if named else set()
    return [_read(bare, start, end, helpers) for start, end in named]


def _read(bare: str, start: int, end: int, helpers: set[str]) -> Definition:
    before, header = bare[bare.rfind("\n", 0, start) + 1 : start], _HEADER.match(bare, end)
    listed = header[1] or header[2] or header[3] or "" if header else ""
    # Types may hold commas, and lie a few deep.
    for _ in range(3):
        listed = _BRACKETED.sub(" ", listed)
    written = [each for each in listed.split(",") if each.strip() not in ("", "self")]
    names = tuple("".join(re.findall(r"\w+", re.split("[:=]", each)[0])[-1:]) for each in written)
    leading = _TYPE_BEFORE.search(before[-61:])
    returns = (header and header[4]) or (leading and leading[0].strip()) or ""
    required = sum("=" not in each for each in written)
    name = bare[start:end]
    return Definition(name, len(before) - len(before.lstrip()), names, required, kind_of(returns), name in helpers)


def _helpers(bare: str, places: list[tuple[int, int, int]]) -> set[str]:
    """The names that are called inside a function of another name. A body is what is indented below its header."""
    helpers, later, line_end = set(), places[::-1], 0
    # The indent of each function that the line is in, outermost first.
    within: dict[str, int] = {}
    drivers = {bare[start:end] for _, start, end in places if _DRIVER.match(bare, start)}
    for line in bare.split("\n"):
        line_end += len(line) + 1
        indent = len(line) - len(text := line.lstrip())
        while within and text and text[0] not in "{)" and next(reversed(within.values())) >= indent:
            within.popitem()
        while later and later[-1][0] < line_end:
            _, start, end = later.pop()
            within.setdefault(bare[start:end], indent)
        called = {name for name in _CALL.findall(line) if name not in within}
        if called and not within.keys() <= drivers:
            helpers |= called
    return helpers
