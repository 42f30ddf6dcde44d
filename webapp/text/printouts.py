"""The second step in reading what a program printed: tell its values from the words around them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, TypeVar

from webapp.solvers.budget import Budget
from webapp.text.base import Notes, TextError, plural, show
from webapp.text.brackets import MOST_LISTS, QUOTED, is_bracketed, read_json_list, read_values, require_few_values
from webapp.text.lists import split_list
from webapp.text.scalars import MOST_DIGITS, literal, literals

MOST_VALUES = 1_000_000
LONGEST_LABEL = 200

T = TypeVar("T")
# Whether a word can be part of a result of the problem in hand.
Vocabulary = Callable[[str], bool]

_NOUN = (
    "(?:result|solution|answer|subset|permutation|combination|path|walk|way|board|word|arrangement|configuration"
    "|string|partition)"
)
_NUMBER = rf"\d{{1,3}}(?:,\d{{3}}){{1,1000}}|\d{{1,{MOST_DIGITS}}}"
_COUNT_WORDS = rf"(?:(?:the|total|count|number|no|of|found|length|size|{_NOUN}s)\b[ _.]*)+"
# "Number of solutions", "Total"
_COUNT_LABEL = re.compile(rf".*\b{_NOUN}(?:s\b|\(s\)| count).*|{_COUNT_WORDS}", re.IGNORECASE)
# "There are 6 unique permutations", "Count 6"
_COUNT_SENTENCE = re.compile(
    rf"(?<![\w,])({_NUMBER}) (?:(?:distinct|unique|valid|balanced|letter|possible|total|different) )*{_NOUN}s?\b"
    rf"|^{_COUNT_WORDS}({_NUMBER})\.?$",
    re.IGNORECASE,
)
# "Output", "Board 3"
_RESULT_LABEL = re.compile(rf"\b(?:{_NOUN}|output|ans|res)\b|\d$", re.IGNORECASE)
# "Enter a number", "nums", "Subsets of"
_INPUT_LABEL = re.compile(
    r"(?:^(?:enter|input|original|given)\b.*|\b(?:n|k|digits|nums|items|input|arr|quantity|dictionary"
    r"|of|for|from|with|on|in)|^(?:the )?(?:set|grid|array))$",
    re.IGNORECASE,
)
# "Time taken", "Recursive calls"
_MEASUREMENT = re.compile(r"time|elapsed|took|memory|nodes|calls|steps|exit|^(?:test )?case$", re.IGNORECASE)
# "No valid solution", "Path does not exist", "None"
_NOTHING = re.compile(
    rf"\bno (?!of )(?:\w+ ){{0,2}}{_NOUN}|\bnot? (?:exist|possible|found)|n't exist|impossible"
    r"|^(?:none|null|nil|false|no)\W*$",
    re.IGNORECASE,
)
# What follows a label: ":", "=>", " is ", or an opening bracket.
LABEL_END = re.compile(r"(?:[:=]>?|\b(?:is|are)\b:?| -+>? )[ ]*+|(?=[\[({])")
# "1. ", "#2: ", "- "
_LIST_MARK = re.compile(r"(?:#\d+[:.)]?|\d+[.):]|\[\d+\]:|[-*•>]|#+)(?:[ ]++|(?=[\[(])|$)")
# Markdown's bold, italics and backticks.
_EMPHASIS = re.compile(r"\*\*|`|^\*(?=[\[(])|(?<=[\])])[*.]$")
# "-----", "+---+---+"
_RULER = re.compile(r"[-=+|_*~─━┼┌┐└┘├┤┬┴:]{3,}|\|[-|: ]+")
# "Solution 2:" or "3.", with nothing after it.
_BARE_LABEL = re.compile(r"(?:[A-Za-z]+ ?)?#?\d*[:.)]")
# "(3 items)" or "(sum 7)", after a result.
_REMARK = re.compile(r"(?:(?<=[\])}])[ ]*+|^)\((?:\d+ [a-z]{3,}|(?:length|size|sum)\W+\d+|empty(?: set)?)\)$")
# The " and " and the full stop of "red, green and blue."
_LAST_OF_A_SENTENCE = re.compile(r"(?<=\w),? and (?=\w+\.?$)|(?<=[A-Za-z]{2})\.$")
# "1,2 1,3 2,3"
_GROUPS_WITH_COMMAS = re.compile(r"(?=.*,)(?=.* )(?:[\w-]++(?:,[\w-]++)*+(?: ++|$))++")
_ARROW = re.compile(r"-+>|=>|[→|│]")
_ONLY_NUMBERS = re.compile(r"(?:(?:0|[1-9][0-9]{0,30}+)(?: ++|$))++")
# The "(3) " that a browser's console puts before "[1, 2, 3]".
_SIZE_TAG = re.compile(r"^(?:Set)?\(\d+\) (?=[\[{].*,)")
# An empty square in a drawn row, as in "|Q| | |".
_FRAMED_BLANK = re.compile(r"(?<=\|) +(?=\|)")
# What a faulty program leaves in a result. These are values, however much they look like words.
_NON_VALUES = frozenset({"None", "null", "nil", "undefined", "NaN", "...", "…"})
_EMPTY_SET = frozenset({"∅", "Ø", "empty", "(empty)", "<empty>", "empty set", "(empty set)"})


@dataclass(frozen=True, slots=True)
class Line:
    values: list[Any]
    text: str = ""
    label: str = ""

    @property
    def is_one_value(self) -> bool:
        return len(self.values) == 1 and not isinstance(self.values[0], list)


@dataclass
class Printout:
    lines: list[Line] = field(default_factory=list)
    # Single values under a label that does not say they are results, as in "Best: 11".
    asides: list[Line] = field(default_factory=list)
    # As in "Total: 4". "No solution" states 0.
    stated_count: int | None = None
    has_blank_line: bool = False
    skipped: list[str] = field(default_factory=list)

    def explain(self, notes: Notes) -> None:
        if labels := [line.label for line in self.lines if line.label]:
            notes.append(f"Skipped the label{'s, such as' if len(labels) > 1 else ''} {show(labels[0])}.")
        if len(self.skipped) == 1:
            notes.append(f"Skipped the line {show(self.skipped[0])}.")
        elif self.skipped:
            notes.append(f"Skipped {plural(len(self.skipped), 'line')} of words, such as {show(self.skipped[0])}.")


def read_printout(value: object, knows: Vocabulary, budget: Budget) -> Printout:
    if isinstance(value, str) and (listed := read_json_list(value)) is not None:
        value = listed
    if not isinstance(value, str):
        return Printout([Line([value])])
    require_few_values(value, MOST_VALUES, f"{MOST_VALUES:,}, unless they are JSON")
    printout, blanks, found = Printout(), 0, list[Line]()
    bare_labels: Counter[str] = Counter()
    for text in whole_lines(value):
        budget.check()
        blanks += not text
        if _BARE_LABEL.fullmatch(text) and not knows(text):
            bare_labels[label_stem(text)] += 1
        found += _lines_in(text, knows, printout) if text else []
    # A console adds what the last statement gave back.
    if len(found) > 1 and found[-1].text == "undefined":
        printout.skipped.append(found.pop().text)
    stems = Counter(label_stem(line.label) for line in found if line.label)
    for line in found:
        _classify_line(
            printout, line, is_usual_label=stems[label_stem(line.label)] + bare_labels[label_stem(line.label)] > 1
        )
    if not printout.lines and printout.stated_count is None and len(printout.asides) == 1:
        printout.lines.append(printout.asides.pop())
    printout.skipped += [f"{line.label}: {line.text}" for line in printout.asides]
    # In double-spaced output, the blank lines stand for nothing. A result's label with nothing after it does.
    count = len(printout.lines)
    is_double_spaced = count > 2 and count - 1 <= blanks <= count
    printout.has_blank_line = (blanks > 0 and not is_double_spaced) or any(s in stems or not s for s in bare_labels)
    return printout


def label_stem(label: str) -> str:
    return label.rstrip(" #0123456789:.)")


def labels_no_result(label: str) -> bool:
    """Whether what follows is the input again, or a measurement."""
    return bool(_INPUT_LABEL.search(label) or _MEASUREMENT.search(label))


def _classify_line(printout: Printout, line: Line, is_usual_label: bool) -> None:
    if not line.label:
        printout.lines.append(line)
    elif labels_no_result(line.label):
        printout.skipped.append(f"{line.label}: {line.text}")
    elif is_usual_label or not line.is_one_value:
        printout.lines.append(line)
    elif type(line.values[0]) is int and _COUNT_LABEL.fullmatch(line.label):
        printout.stated_count = line.values[0]
        printout.asides.append(line)
    else:
        (printout.lines if _RESULT_LABEL.search(line.label) else printout.asides).append(line)


def read_single(value: object, read: Callable[[object], T], notes: Notes, budget: Budget) -> T:
    """The one value that a program printed, such as `true` or the 11 of "The best score is 11"."""
    try:
        return read(value)
    except TextError:
        printout = read_printout(value, lambda word: _can_read(read, word), budget)
        lines = [line for line in (*printout.lines, *printout.asides) if line.is_one_value]
        lines = [line for line in lines if _can_read(read, line.values[0])]
        lines = [line for line in lines if line.label and _RESULT_LABEL.search(line.label)] or lines
        if not lines:
            raise
    if len({read(line.values[0]) for line in lines}) > 1:
        raise TextError(f"This holds several answers, such as {show(lines[0].text)}. Paste the final one alone.")
    notes.append(f"Read {show(lines[0].text)} as the answer, and skipped the rest.")
    return read(lines[0].values[0])


def _can_read(read: Callable[[object], object], value: object) -> bool:
    with suppress(TextError):
        read(value)
        return True
    return False


def whole_lines(text: str) -> Iterator[str]:
    """The lines, with a list that runs over several of them as one."""
    lines = text.removesuffix("\n").split("\n", MOST_LISTS)
    if len(lines) > MOST_LISTS:
        raise TextError(f"There are too many lines; the limit is {MOST_LISTS:,}.")
    if not any(map(text.__contains__, "[({")):
        yield from map(str.strip, lines)
        return
    held, depth = [], 0
    for line in lines:
        held.append(line)
        bare = re.sub(QUOTED, "", line) if '"' in line or "'" in line else line
        depth = max(0, depth + sum(map(bare.count, "[({")) - sum(map(bare.count, "])}")))
        if not depth:
            yield "\n".join(held).strip()
            held = []
    if held:
        yield "\n".join(held).strip()


def _lines_in(text: str, knows: Vocabulary, printout: Printout) -> list[Line]:
    """The line's values, if it has any. What its words say goes into `printout`."""
    if _ONLY_NUMBERS.fullmatch(text):
        return [Line(list(map(int, text.split())), text)]
    if not all(map(knows, text.split(maxsplit=LONGEST_LABEL))):
        if _RULER.fullmatch(text):
            return []
        text = without_decoration(text, knows) or text
    if "/" in text and not re.search(r"[\[({:\"']", text) and not knows(text):
        parts = [part.strip() for part in text.split("/", MOST_LISTS) if part.strip()]
        lines = [Line(_values(part, knows) or [], part) for part in parts]
        if all(line.values for line in lines):
            return lines
    start = text[:LONGEST_LABEL]
    is_in_words = not all(map(knows, start.split())) and not re.search(r"[\[{]", start)
    said = _COUNT_SENTENCE.search(text[: LONGEST_LABEL + MOST_DIGITS]) if is_in_words else None
    if is_in_words and _NOTHING.search(start):
        printout.stated_count = 0
    elif not said and (values := _values(text, knows)):
        return [Line(values, text)]
    elif line := _labelled(text, knows):
        return [line]
    elif text.endswith(":") or text[0] not in "[{":
        if said := _COUNT_SENTENCE.search(text[: LONGEST_LABEL + MOST_DIGITS]):
            printout.stated_count = int((said[1] or said[2]).replace(",", ""))
    else:
        strays = [value for value in read_values(text, _scalars) if not isinstance(value, list)]
        raise TextError(f"{show(strays[0] if strays else text)} stands outside the brackets. Leave it out.")
    printout.skipped.append(text)
    return []


def without_decoration(text: str, knows: Vocabulary) -> str:
    text = _EMPHASIS.sub("", _FRAMED_BLANK.sub(" . ", text) if knows(".") else text)
    text = _REMARK.sub("", _SIZE_TAG.sub("", text))
    text = _LAST_OF_A_SENTENCE.sub(lambda found: "" if found[0] == "." else ", ", text)
    return text[mark.end() :] if (mark := _LIST_MARK.match(text)) and not text.endswith(".") else text


def _labelled(text: str, knows: Vocabulary) -> Line | None:
    """The values that end a line, and the shortest label that leaves only values after it."""
    for divider in islice(LABEL_END.finditer(text, 1, LONGEST_LABEL), 8):
        label, rest = text[: divider.start()].strip(), text[divider.end() :].strip()
        if not re.search(r"[^\W\d]", label) or is_bracketed(label) or not (divider[0] or is_bracketed(rest)):
            continue
        if re.fullmatch(rf"(?:{_NUMBER})\.?", rest) and not label[-1].isdecimal() and not rest.startswith("0"):
            return Line([int(re.sub(r"\D", "", rest))], rest, label)
        try:
            values = _values(rest, knows)
        except TextError:
            # A bracket may be the label's own, as in "subsets([1, 2]) = …".
            if divider[0] or not re.search(r"[:=]", rest):
                raise
            continue
        # Words in brackets, as in "Done (no errors)", are still words.
        if values and (divider[0] or not rest.startswith("(") or all(map(knows, re.findall(r"[^\W\d]+", rest)))):
            return Line(values, rest, label)
    return None


def _values(text: str, knows: Vocabulary) -> list[Any] | None:
    """What the text holds, or None if it is mostly words that are no part of any result."""
    if not text:
        return None
    if text.lower() in _EMPTY_SET and not knows(text):
        return [[]]
    if re.search(r"[\[({]", text) and not knows(text):
        try:
            values = read_values(_ARROW.sub(" ", text) if '"' not in text else text, _scalars)
        except TextError:
            if is_bracketed(text):
                raise
            return None
        is_numbered = len(values) == 2 and type(values[0]) is int and isinstance(values[1], list)
        values = values[1:] if is_numbered else values  # As in "3 [1, 2]".
        return values if all(isinstance(value, list) or value == "" for value in values) else None
    if _GROUPS_WITH_COMMAS.fullmatch(text) and not any(knows(piece) for piece in text.split(",") if " " in piece):
        groups = [_values(group, knows) for group in text.split()]
        return groups if all(groups) else None
    words = [text] if knows(text) else split_list(_ARROW.sub(" ", text), MOST_VALUES)
    values = words if re.match(QUOTED, text) else _scalars(words)
    strangers = [value for value in values if isinstance(value, str) and not _is_value(value, knows)]
    if not strangers:
        return values
    # Unknown words may be a heading, as in "All subsets", or a faulty result, as in "red green purple".
    is_heading = values[0] == strangers[0] and not strangers[0].islower()
    if is_heading or re.search(r"[:=]", text):
        return None
    known_words = sum(isinstance(value, str) for value in values) - len(strangers)
    starts_well = values[0] != strangers[0] and 2 * len(strangers) < len(values)
    return values if starts_well or known_words >= len(strangers) else None


def _is_value(word: str, knows: Vocabulary) -> bool:
    return not word or word in _NON_VALUES or not isinstance(literal(word), str) or all(map(knows, word.split()))


def _scalars(words: list[str]) -> list[Any]:
    """Numbers as numbers, except that 012 may be three items run together and must keep its 0."""
    values = literals(words)
    if any(word[:1] == "0" and word[1:2].isdecimal() for word in words):
        return [word if re.fullmatch(r"0\d+", word) else value for word, value in zip(words, values, strict=True)]
    return values
