"""The ways in which programs write results that are strings."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from webapp.problems.kit.display import brief
from webapp.problems.kit.marking import Truth
from webapp.problems.kit.views import LARGEST_OFFSET
from webapp.solvers.budget import Budget
from webapp.text.base import Notes, TextError, compact_json, plural, show
from webapp.text.printed_strings import MOST_STRINGS, Spelling, read_strings
from webapp.text.printouts import Line, Printout, label_stem
from webapp.text.scalars import read_number


@dataclass(frozen=True)
class StringNotation:
    # Ends the sentence "Write each one as…".
    form: str
    # The characters that true results are made of, and how many each has.
    alphabet: str
    length: int
    # Why a string of that length is no true result, as a phrase such as "never closes character 1". None if it is one.
    flaw: Callable[[str], str | None]

    def fault(self, string: str) -> str | None:
        if len(string) != self.length:
            return f"has {plural(len(string), 'character')}, not {self.length:,}"
        return self.flaw(string)


def read_string_answer(
    printed: object, notation: StringNotation, truth: Truth[str], noun: str, notes: Notes, budget: Budget
) -> int | Iterator[str]:
    """The count that a program printed, or its strings."""
    if isinstance(printed, str) and printed.strip().replace(",", "").isdecimal():
        with suppress(TextError):
            return read_number(printed, "The count", 0, LARGEST_OFFSET)
    spelling = Spelling(notation.alphabet, notation.length, lambda string: bool(truth.copies(string)))
    lines, rest = read_strings(printed, spelling, budget)
    if not lines:
        return _count_in(rest, notation, noun, notes)
    entries, manner = _entries(lines, notation)
    strings = [_string(entry, number, notation, noun) for number, entry in enumerate(entries, 1)]
    _require_same_problem(strings, isinstance(lines[0].values[0], list), notation, truth, noun)

    counts = [line.values[0] for line in rest.lines if line.is_one_value and type(line.values[0]) is int]
    if len(rest.lines) > min(1, len(counts)):
        raise TextError(f"{show(rest.lines[-1].text)} does not read as a {noun}. Write each one as {notation.form}.")
    Printout(lines, skipped=rest.skipped).explain(notes)
    notes += [f"Skipped the line {show(count)} as a count." for count in counts]
    if (stated := counts[0] if counts else rest.stated_count) not in (None, len(strings)):
        notes.append(f"The output gives its count as {stated:,}, but lists {len(strings):,}. Only the list was marked.")
    # Only the noun's last word, because what was read as a "balanced string" may not be one.
    notes.append(f"Read {plural(len(strings), noun.split()[-1])}{manner}.")
    return iter(strings)


def _count_in(printout: Printout, notation: StringNotation, noun: str, notes: Notes) -> int | Iterator[str]:
    values = [value for line in printout.lines for value in line.values]
    if len(values) == 1 and type(values[0]) in (int, float):
        printout.explain(notes)
        return read_number(values[0], "The count", 0, LARGEST_OFFSET)
    if values or printout.stated_count is None:
        raise TextError(f"There is no count or {noun} in this. Write each {noun} as {notation.form}.")
    if printout.stated_count:
        notes.append(f"Read the output as a count of {brief(printout.stated_count)}.")
        return printout.stated_count
    notes.append(f"Read the output as saying that there is no {noun}.")
    return iter(())


def _entries(lines: list[Line], notation: StringNotation) -> tuple[list[Any], str]:
    """What stands for each result, and the end of the sentence "Read 4 strings…"."""
    values = [value for line in lines for value in line.values]
    lists = [value for value in values if isinstance(value, list)]
    if 0 < len(lists) < len(values) or len({label_stem(line.label) for line in lines[1:]}) > 1:
        raise TextError(f"These are not all written alike. Paste the results alone, each as {notation.form}.")
    groups = lists or [line.values for line in lines]
    is_nested = len(lists) == 1 and bool(lists[0]) and all(isinstance(entry, list) for entry in lists[0])
    groups = lists[0] if is_nested else groups
    if max(len(groups), sum(map(len, groups))) > MOST_STRINGS:
        raise TextError(f"This holds too many values; the limit is {MOST_STRINGS:,}.")
    # One flat list of characters may as well be results that are too short.
    is_spelt_out = is_nested or (notation.length > 1 and (len(groups) > 1 or len(groups[0]) == notation.length))
    if is_spelt_out and max(map(len, groups)) >= notation.length > 0 and all(map(_are_characters, groups)):
        manner = ", though their characters are not joined into strings, which a judge may not accept"
        return list(map("".join, groups)), manner
    if is_nested:
        return groups, ""
    if len(lists) > 1 and any(len(group) != 1 for group in groups):
        raise TextError("This holds several lists. Paste the final one alone.")
    return [entry for group in groups for entry in group], ""


def _are_characters(group: list[Any]) -> bool:
    return all(isinstance(entry, str) and len(entry) == 1 for entry in group)


def _string(entry: object, number: int, notation: StringNotation, noun: str) -> str:
    if entry in ("...", "…"):
        raise TextError(f"The list was shortened with “...” at result {number:,}. Print it in full.")
    if not isinstance(entry, str):
        quoted = show(compact_json(entry))
        raise TextError(f"Result {number:,}, {quoted}, does not read as a {noun}. Write it as {notation.form}.")
    return str(entry)


def _require_same_problem(
    strings: list[str], is_listed: bool, notation: StringNotation, truth: Truth[str], noun: str
) -> None:
    """Strings in a list are the program's own, however wrong. Loose ones must look like results to be marked."""

    def fits(string: str) -> bool:
        is_of_the_kind = not string.strip(notation.alphabet) or (string.isalpha() and "(" not in notation.alphabet)
        return is_of_the_kind and (is_listed or len(string) == notation.length)

    misfits = [(number, string) for number, string in enumerate(strings[:300], 1) if not fits(string)]
    if 2 * len(misfits) > len(strings[:300]) and not any(map(truth.copies, strings[:300])):
        number, string = misfits[0]
        raise TextError(
            f"This does not read as {noun}s of the input on this page: result {number:,} {notation.fault(string)}. "
            f"Check that the input is the same, and write each one as {notation.form}."
        )
