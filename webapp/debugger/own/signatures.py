"""The names and declared types of a program's main function, read from its text in any of the languages."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from webapp.debugger.languages import without_prose

_LISTED = r"(?P<listed>(?:[^()]|\([^()]{0,100}\)){0,600})"
_RETURNS = r"(?:\s{0,9}(?:->|:)(?P<returns>[^\n{=:]{1,100}))?"
_HEADERS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        rf"\bdef (?P<name>\w++) ?\({_LISTED}\)(?: ?->(?P<returns>[^\n:]{{1,100}}))?",
        r"^[ \t]*+(?P<name>\w++) ?= ?lambda\b(?P<listed>[^:\n]{0,200}):",
        rf"\bfunction\b[ *]{{0,3}}(?P<name>\w++) ?(?:<[\w ,]{{1,40}}>)?\({_LISTED}\){_RETURNS}",
        rf"\b(?P<name>\w++) ?= ?function\b[ *\w]{{0,60}}\({_LISTED}\){_RETURNS}",
        rf"\b(?P<name>\w++) ?= ?\({_LISTED}\){_RETURNS} ?=>",
        r"\b(?P<name>\w++) ?= ?(?P<listed>\w++) ?=>",
        # A method, in Java or in a JavaScript class.
        r"(?:^|[{;}])[ \t]*+(?:(?:public|private|protected|static|final) ){0,3}"
        r"(?:(?P<before>\w{1,40}(?:<[\w<>\[\], ]{1,80}>)?(?:\[\]){0,4}) )?"
        rf"(?!(?:if|for|while|switch|catch|function|constructor)\b)(?P<name>\w++) ?\({_LISTED}\){_RETURNS}"
        r"\s{0,20}(?=\{|throws\b)",
    )
]
_MARK = re.compile(r"=>|[,<>\[\](){}]")
_TYPE_AFTER = re.compile(r"(\w++)\??\s*+(?::(.*))?", re.DOTALL)
_TYPE_BEFORE = re.compile(r"(?:final )?(.*[\s\]>])(\w++)((?:\[\])*+)", re.DOTALL)
MOST_FUNCTIONS = 200


@dataclass(frozen=True)
class Signature:
    name: str
    # Each parameter's type as it is written, or "".
    parameters: dict[str, str]
    returns: str
    # How many of the parameters have no default.
    fewest: int
    # Where it stands in the text, and how far it is indented.
    start: int
    indent: int

    def takes(self, count: int) -> bool:
        return self.fewest <= count <= len(self.parameters)


def main_signature(source: str, count: int, names: Sequence[str] = (), called: str | None = None) -> Signature | None:
    """Of the function that takes so many arguments, and is most likely the one that the examples are for.

    >>> main_signature("def go(a, i): pass\\ndef total(nums: List[int], k=1): return go(nums, 0)", 2).parameters
    {'nums': 'List[int]', 'k': ''}
    """
    bare = without_prose(source)
    found = sorted(_signatures(bare), key=lambda each: each.start)[:MOST_FUNCTIONS]

    def is_helper(signature: Signature) -> bool:
        others = (each for each in found if each.name != signature.name and each.parameters and each.name != "main")
        return any(re.search(rf"\b{signature.name}\b", _body(bare, each)) for each in others)

    def merit(each: Signature) -> tuple[int, ...]:
        is_named_so = sorted(list(each.parameters)[:count]) == sorted(names)
        return each.name == called, not is_helper(each), is_named_so, -each.indent, each.start

    fitting = [each for each in found if each.takes(count) and each.name != "main" and not each.name.startswith("__")]
    best = max(fitting[:20], key=merit, default=None)
    return best and _with_commented_types(best, source)


def _body(bare: str, signature: Signature) -> str:
    """As far as the next line that is indented no further, which is near enough in every language."""
    header_end = bare.find("\n", signature.start) + 1 or len(bare)
    end = re.compile(rf"^[ \t]{{0,{signature.indent}}}[^\s{{)]", re.MULTILINE).search(bare, header_end)
    return bare[signature.start : end.start() if end else len(bare)]


def _signatures(bare: str) -> Iterator[Signature]:
    seen = set()
    for found in (found for header in _HEADERS for found in header.finditer(bare)):
        start, parts = found.start("name"), found.groupdict("")
        if start in seen or parts.get("before") in ("new", "else", "return"):
            continue
        seen.add(start)
        line = bare[bare.rfind("\n", 0, start) + 1 : start]
        listed = [piece for piece in _pieces(parts["listed"]) if piece not in ("self", "cls", "*", "/")]
        parameters = dict(_parameter(piece.partition("=")[0].strip(), place) for place, piece in enumerate(listed, 1))
        fewest = sum("=" not in piece and "?:" not in piece for piece in listed)
        returns = (parts.get("returns") or parts.get("before", "")).strip()
        yield Signature(parts["name"], parameters, returns, fewest, start, len(line) - len(line.lstrip()))


def _pieces(listed: str) -> Iterator[str]:
    depth = start = 0
    for mark in _MARK.finditer(listed):
        depth += (mark[0] in "<[({") - (mark[0] in ">])}")
        if mark[0] == "," and not depth:
            yield listed[start : mark.start()].strip()
            start = mark.end()
    yield from filter(None, [listed[start:].strip()])


def _parameter(text: str, place: int) -> tuple[str, str]:
    if found := _TYPE_AFTER.fullmatch(text):
        return found[1], (found[2] or "").strip()
    if found := _TYPE_BEFORE.fullmatch(text):
        return found[2], found[1].strip() + found[3]
    return f"argument{place}", ""


def _with_commented_types(signature: Signature, source: str) -> Signature:
    """From JSDoc, or the docstring of LeetCode's Python 2 stub."""

    def first(*patterns: str) -> str:
        return next((found[1] for pattern in patterns if (found := re.search(pattern, source))), "")

    parameters = {
        name: written or first(rf"@param \{{([^{{}}\n]*+)\}} {name}\b", rf":type {name}:(.*)")
        for name, written in signature.parameters.items()
    }
    returns = signature.returns or first(r"@returns? \{([^{}\n]*+)\}", ":rtype:(.*)")
    return Signature(signature.name, parameters, returns, signature.fewest, signature.start, signature.indent)
