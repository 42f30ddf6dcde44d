"""The last step in reading what a program printed: choose the reading of its values that fits the problem best.

Only an output that some reading fits is marked. Any other is refused, with the cause.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

from webapp.problems.kit.display import brief
from webapp.problems.kit.grids import in_rows
from webapp.problems.kit.marking import Truth
from webapp.problems.kit.notation import Notation, Reading, is_flat
from webapp.problems.kit.views import LARGEST_OFFSET
from webapp.solvers.budget import Budget
from webapp.solvers.results import Result
from webapp.text.base import Notes, TextError, compact_json, plural, show
from webapp.text.printouts import Line, Printout, read_printout
from webapp.text.scalars import literals, read_number

# Readings are compared on this many entries from each end.
SAMPLE = 150

# Java prints an empty string as nothing: [a, b, ].
_FLAT_LIST = re.compile(r"\s*+\[[^\[\]'\"\n]*+\]\s*+")
_EMPTY_PLACE = re.compile(r"(?<=\[)(?=,)|(?<=, )(?=[,\]])")
_GROUPED_COUNT = re.compile(r"\s*\d{1,3}(,\d{3})+\s*")


@dataclass(frozen=True)
class Fit:
    reading: Reading
    # The number on a first or last line that this reading takes as a count.
    count_line: int | None
    right: int
    well_shaped: float

    @property
    def rank(self) -> tuple[int, float, int]:
        return self.right, self.well_shaped, -len(self.reading.entries)


def read_answer(
    printed: object, notation: Notation, truth: Truth, noun: str, notes: Notes, budget: Budget
) -> int | Iterator[Result]:
    """The count that a program printed, or its results."""
    if isinstance(printed, str) and _GROUPED_COUNT.fullmatch(printed) and not _is_one_result(printed, truth):
        return read_number(printed, "The count", 0, LARGEST_OFFSET)
    if isinstance(printed, str) and notation.allows_empty and _FLAT_LIST.fullmatch(printed):
        printed = _EMPTY_PLACE.sub('""', printed)
    printout = read_printout(printed, notation.knows, budget)
    values = [value for line in printout.lines[:2] for value in line.values[:2]]
    if not values and printout.stated_count is None:
        example = f": it begins {show(printout.skipped[0])}" if printout.skipped else ""
        raise TextError(f"There is no count or {noun} in this{example}. Write each {noun} as {notation.form}.")
    if not values and printout.stated_count:
        notes.append(f"Read the output as a count of {brief(printout.stated_count)}.")
        return printout.stated_count
    if values in ([], [[]], ["false"], ["False"]) or (values == [-1] and not truth.copies([-1])):
        notes.append(f"Read the output as saying that there is no {noun}.")
        return iter(())
    if len(values) == 1 and type(values[0]) in (int, float) and not _spells_a_result(printout, notation, truth):
        printout.explain(notes)
        return read_number(values[0], "The count", 0, LARGEST_OFFSET)
    return _results(printout, notation, truth, noun, notes, budget)


def _is_one_result(printed: str, truth: Truth) -> bool:
    return truth.count == 1 and bool(truth.copies(literals(printed.strip().split(","))))


def _spells_a_result(printout: Printout, notation: Notation, truth: Truth) -> bool:
    """Whether a lone number is better read as a result than as a count, as 2413 is for four queens."""
    number = printout.lines[0].values[0]
    has_empty = notation.allows_empty and printout.has_blank_line
    is_whole_list = truth.count == 1 + has_empty and (has_empty or not 0 <= number < 10)
    if number == truth.count or not (is_whole_list or (number >= 100 and not notation.allows_empty)):
        return False
    results = (reading.convert(number) for reading in notation.readings([number]) if reading.entries == [number])
    return any(result is not None and truth.copies(result) for result in results)


def _results(
    printout: Printout, notation: Notation, truth: Truth, noun: str, notes: Notes, budget: Budget
) -> Iterator[Result]:
    lines = printout.lines
    values = [value for line in lines for value in line.values]
    has_empty = notation.allows_empty and printout.has_blank_line and list not in map(type, values) and "" not in values
    best = max(_fits(lines, has_empty, notation, truth, budget), key=lambda fit: fit.rank, default=None)
    if best is None:
        raise TextError(f"These are not all written alike. Write each {noun} as {notation.form}.")
    reading = best.reading
    # A program that gives its own count says whether a blank line is a result.
    has_empty = has_empty and printout.stated_count != len(reading.entries)
    if not best.right and best.well_shaped < 0.5 and not _is_plain_nested_list(lines, reading):
        raise _not_understood(reading, notation, noun)

    count = len(reading.entries) + has_empty
    printout.explain(notes)
    if best.count_line is not None:
        notes.append(f"Skipped the line {show(best.count_line)} as a count.")
    if (stated := printout.stated_count if best.count_line is None else best.count_line) not in (None, count):
        notes.append(f"The output gives its count as {stated:,}, but lists {count:,}. Only the list was marked.")
    blank = f"; a blank line stands for the empty {noun}" if has_empty else ""
    notes.append(f"Read {plural(count, noun)}{reading.manner}{blank}.")
    return chain([[]] if has_empty else [], _converted(reading, notation, noun))


def _fits(lines: list[Line], has_empty: bool, notation: Notation, truth: Truth, budget: Budget) -> Iterator[Fit]:
    for kept, number, is_surely_count in _with_and_without_count_line(lines):
        for entries in _groupings([line.values for line in kept], notation.length):
            for reading in notation.readings(entries):
                if number is None or is_surely_count or number in (truth.count, len(reading.entries) + has_empty):
                    yield _tried(reading, number, notation, truth, budget)


def _with_and_without_count_line(lines: list[Line]) -> Iterator[tuple[list[Line], int | None, bool]]:
    """The lines, the number left out, and whether it is the only lone number, and so no result like the others."""
    yield lines, None, False
    lone = [index for index, line in enumerate(lines) if line.is_one_value and type(line.values[0]) is int]
    for index, rest in ((0, lines[1:]), (len(lines) - 1, lines[:-1])):
        if (
            rest
            and index in (*lone[:1], *lone[-1:])
            and not lines[index].label
            and (number := lines[index].values[0]) >= 0
        ):
            yield rest, number, len(lone) == 1


def _groupings(lines: list[list[Any]], length: int | None) -> Iterator[list[Any]]:
    """What may stand for one result: an entry of the one list, a line, a value on a line, or a list's inner list."""
    values = [value for line in lines for value in line]
    if len(values) == 1 and isinstance(values[0], list):
        yield values[0]
    yield [line[0] if len(line) == 1 and isinstance(line[0], list) else line for line in lines]
    yield values
    if len(lines) == 1 and length and len(values) % length == 0 and is_flat(values):
        yield in_rows(values, length)  # All on one line, with nothing between the results.
    if _are_numbered(lines):
        yield [line[1:] for line in lines]
        yield [value for line in lines for value in line[1:]]
    if len(lines) == 1 and len(values) > 2 and values[0] == len(values) - 1 and str in map(type, values):
        yield values[1:]
    for depth in range(2):
        # Results that are nested in groups show a fault, as when a list is appended and not joined on.
        is_grouped = depth and len(values) > 1 and any(isinstance(value, list) and len(value) != 1 for value in values)
        if is_grouped or not all(isinstance(value, list) for value in values):
            return
        values = [inner for value in values for inner in value]
        # Numbers in a list of their own are one result, as the program meant them.
        if not values or int in map(type, values):
            return
        yield values


def _are_numbered(lines: list[list[Any]]) -> bool:
    first = lines[0][0]
    return len(lines) > 2 and first in (0, 1) and all(line[0] == first + index for index, line in enumerate(lines))


def _tried(reading: Reading, count_line: int | None, notation: Notation, truth: Truth, budget: Budget) -> Fit:
    entries = reading.entries
    if not entries:
        return Fit(reading, count_line, 0, 1.0)
    sample = entries if len(entries) <= 2 * SAMPLE else [*entries[:SAMPLE], *entries[-SAMPLE:]]
    seen: Counter[object] = Counter()
    right = well_shaped = 0
    for result in map(reading.convert, sample):
        budget.check()
        if result is not None and not notation.shape_fault(result):
            well_shaped += 1
            seen[key := truth.identity(result)] += 1
            right += seen[key] <= truth.copies(result)
    if well_shaped:
        return Fit(reading, count_line, right, well_shaped / len(sample))
    # A reading that cannot even convert its first entry ranks below one whose results only have the wrong shape.
    is_readable = reading.convert(sample[0]) is not None
    return Fit(reading, count_line, right, 0.0 if is_readable else -1.0)


def _is_plain_nested_list(lines: list[Line], reading: Reading) -> bool:
    """Lists of numbers in brackets are the program's own structure, so what is wrong with them is the program's too."""
    is_bracketed = all(isinstance(value, list) for line in lines for value in line.values)
    is_one_flat_list = len(reading.entries) == 1 and lines[0].values[0] is reading.entries[0]
    results = [reading.convert(entry) for entry in reading.entries[:SAMPLE]]
    are_numbers = all(result is not None and str not in map(type, result) for result in results)
    return is_bracketed and are_numbers and not is_one_flat_list


def _converted(reading: Reading, notation: Notation, noun: str) -> Iterator[Result]:
    for number, entry in enumerate(reading.entries, 1):
        if (result := reading.convert(entry)) is None:
            quoted = show(compact_json(entry))
            raise TextError(f"Result {number:,}, {quoted}, does not read as a {noun}. Write it as {notation.form}.")
        if "..." in result[1:-1] and not notation.knows("..."):
            raise TextError(f"Result {number:,} was shortened with “...”. Print it in full, as with NumPy's tolist().")
        yield result


def _not_understood(reading: Reading, notation: Notation, noun: str) -> TextError:
    for number, result in enumerate(_converted(reading, notation, noun), 1):
        if shape_fault := notation.shape_fault(result):
            return TextError(
                f"This does not read as {noun}s of the input on this page: result {number:,} {shape_fault}. "
                f"Check that the input is the same, and write each one as {notation.form}."
            )
    return TextError(f"This does not read as {noun}s. Write each one as {notation.form}.")
