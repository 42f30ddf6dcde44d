"""Reading a list of examples: one input a line, with or without `Output:` lines between them."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from webapp.debugger.calls import literal, read_call
from webapp.debugger.task import Arguments
from webapp.debugger.types.scalars import LARGEST
from webapp.text.base import TextError, compact_json, require_at_most, show, tidy

MOST_EXAMPLES = 200
DEEPEST = 8

_LABEL = re.compile(r"[\s*]*+(Example[ \d]*+|Input|Output|Expected|Explanation|Constraints)\**+(?::\**+|\s*+$)", re.I)
_STRING = re.compile(r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'""")
_OUTPUT_AFTER = re.compile(r"(?<=[\s,])(?=\**+Output\**+:)")
# As in `fib(3) = 2`.
_CALL_THEN_OUTPUT = re.compile(r"([\w.]++\(.*\))\s*+(?:=>|->|→|={1,3}+)(.+)", re.DOTALL)


@dataclass(frozen=True)
class Example:
    values: Arguments
    # One for each value, or none at all.
    names: tuple[str, ...] = ()
    function: str | None = None
    # What it says the output is, as JSON.
    output: str | None = None

    def arguments(self, parameters: Sequence[str]) -> Arguments:
        if sorted(self.names) == sorted(parameters):
            return [self.values[self.names.index(name)] for name in parameters]
        return self.values


def read_examples(text: str) -> list[Example]:
    """
    >>> [each.values for each in read_examples("Input: a = [1], k = 2\\nOutput: 3\\nf([4, 5], 6)")]
    [[[1], 2], [[4, 5], 6]]
    >>> [(each.values, each.output) for each in read_examples("f(3) = 2\\nf(') = ') -> 'a'\\nf('a) = b')")]
    [([3], '2'), ([') = '], '"a"'), (['a) = b'], None)]
    """
    examples: list[Example] = []
    for label, entry in _entries(tidy(text)):
        if label == "input":
            examples.append(_example(entry))
            require_at_most(len(examples), MOST_EXAMPLES, "inputs")
        elif examples:
            # An output may be a sentence, which is then only for people to read.
            with suppress(ValueError):
                examples[-1] = replace(examples[-1], output=compact_json(_plain(literal(entry))))
    return examples


def regrouped(examples: Sequence[Example], count: int) -> list[Example]:
    """For LeetCode's test box, which has one argument a line. Empty if these are not such lines."""
    if len(examples) % count or any(len(each.values) != 1 or each.function for each in examples):
        return []
    groups = [examples[start : start + count] for start in range(0, len(examples), count)]
    names = [tuple(name for each in group for name in each.names) for group in groups]
    if any(len(set(named)) < len(named) for named in names):
        return []
    return [
        Example([each.values[0] for each in group], named, None, group[-1].output)
        for group, named in zip(groups, names, strict=True)
    ]


def _entries(text: str) -> Iterator[tuple[str, str]]:
    """Each input and each output. One goes on to the next line while a bracket is open."""
    label, lines, depth = "input", list[str](), 0
    for line in _OUTPUT_AFTER.sub("\n", text).split("\n"):
        if found := _LABEL.match(line):
            word, line = found[1].lower(), line[found.end() :]
            label = "input" if word.startswith(("example", "input")) else word.replace("expected", "output")
            if again := _LABEL.match(line):
                line = line[again.end() :]
        if label not in ("input", "output") or not line.strip() or line.lstrip().startswith(("#", "//")):
            # An explanation ends at a blank line.
            label = "input" if label == "explanation" and not (found or line.strip()) else label
            continue
        lines.append(line)
        bare = _STRING.sub("", line).strip()
        depth += sum(map(bare.count, "([{")) - sum(map(bare.count, ")]}"))
        if depth <= 0 and not bare.endswith("="):
            yield from _parted(label, "\n".join(lines).strip())
            label, lines, depth = "input", [], 0
    if lines:
        yield label, "\n".join(lines)


def _parted(label: str, entry: str) -> list[tuple[str, str]]:
    found = label == "input" and _CALL_THEN_OUTPUT.match(_STRING.sub(lambda text: "_" * len(text[0]), entry))
    return [(label, entry[: found.end(1)]), ("output", entry[found.start(2) :].strip())] if found else [(label, entry)]


def _example(text: str) -> Example:
    call = read_call(text)
    try:
        if not (call and call.values):
            raise ValueError
        return Example([_plain(literal(value)) for value in call.values], call.names, call.function)
    except ValueError:
        raise TextError(
            f"{show(text.strip())} is not an input. Write plain values, as in nums = [3, 9], target = 7."
        ) from None


def _plain(value: Any, depth: int = 0) -> Any:
    """As JSON holds it. Raises ValueError for what it does not."""
    if depth > DEEPEST:
        raise ValueError
    if isinstance(value, list | tuple | set):
        return [_plain(item, depth + 1) for item in (sorted(value, key=repr) if isinstance(value, set) else value)]
    if isinstance(value, dict):
        return {key: _plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, int | float) and not abs(value) <= LARGEST:
        raise ValueError
    if not (value is None or isinstance(value, str | int | float)):
        raise ValueError
    json.dumps(value, ensure_ascii=False).encode()
    return value
