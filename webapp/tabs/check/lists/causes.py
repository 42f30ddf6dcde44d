"""The usual mistakes in an enumeration, named where an output shows their signs.

Other mistakes can leave the same signs, so none is stated as the cause.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from webapp.solvers.results import AnyResult, has_repeats
from webapp.tabs.check.lists.marking import Marks, Truth
from webapp.tabs.check.lists.notation import Notation
from webapp.text.base import Offer, compact_json, show
from webapp.text.lists import Item

SAME_AS = "This is what you get from a program that"


def of_a_count(given: int, count: int) -> Iterator[str]:
    if given == count + 1:
        yield "That is one too many. Check what the counter starts at, and what the base case returns."
    elif given == count - 1 and given:
        yield "That is one too few. Check where the loops start and end, and whether an empty result is counted."


def of_a_list(
    marks: Marks[Any], truth: Truth[Any], notation: Notation[Any], write: Callable[[Any], Any] | None
) -> Iterator[str]:
    given, write = marks.given, write or (lambda result: result)
    are_strings = bool(given) and isinstance(given[0], str)
    if len(given) > 1 and len(marks.times) == 1 and truth.count != 1 and not are_strings:
        yield (
            f"All {len(given):,} results are the same. {SAME_AS} stores the same list each time and goes on changing "
            "it. Store a copy, such as path[:] or [...path]."
        )
        return
    if marks.extra and (truth.count or not are_strings) and (fault := notation.fault(marks.extra[0])):
        yield f"{_quoted(write(marks.extra[0]))} {fault}."
    if marks.repeated:
        key = truth.identity(first := marks.repeated[0])
        listed, wanted = marks.times[key], truth.copies(first)
        yield f"{_quoted(write(first))} is listed {_times(listed)}, and should be listed {_times(wanted)}."
        if any(result != first and truth.identity(result) == key for result in given[:10_000]):
            yield (
                f"It comes in more than one order. {SAME_AS} starts each loop from the first item, not after the last "
                "one taken, or does not sort equal items together."
            )
    if marks.missing == [[]] and given and not marks.extra:
        yield "Only the empty result is missing. If your program prints it as a blank line, copy that line too."
    elif marks.missing and len(given) == marks.right == 1:
        yield f"{SAME_AS} stops at the first result that it finds."
    elif are_strings and len(given) > 1 and truth.copies(given[0]) and all(map(_is_continued, given, given[1:])):
        yield f"Each string starts with the one before it. {SAME_AS} does not take its choice back after each call."
    elif are_strings and marks.extra and not marks.missing and all(_is_unfinished(x, given) for x in marks.extra[:20]):
        yield f"Each extra string is the start of a longer one. {SAME_AS} records a string before it is full."


def _is_continued(earlier: str, later: str) -> bool:
    return later != earlier and later.startswith(earlier)


def _is_unfinished(start: str, given: list[str]) -> bool:
    return any(_is_continued(start, other) for other in given)


def of_items(given: Marks | int, items: Sequence[Item], unique: bool, count: Callable[[bool], int]) -> Iterator[str]:
    """For results that are drawn from these items. `count` gives the number of results with `unique` on or off."""
    if isinstance(given, int):
        yield from _of_repeats_in_count(given, unique, count)
    else:
        yield from _of_repeated_items(given, items, unique, count)
        yield from _of_items_used(given, items)


def _of_items_used(marks: Marks, items: Sequence[Item]) -> Iterator[str]:
    used = {item for result in marks.given for item in result}
    if marks.extra and used == set(range(len(items))) != set(items):
        yield f"{SAME_AS} gives positions, counted from 0, in place of the items."
    elif marks.missing and marks.right > 1 and len(marks.times) > 1 and not marks.extra:
        for item, end, slip in ((items[-1], "last", "ends one early"), (items[0], "first", "starts one late")):
            if item not in used:
                yield f"No result holds the {end} item, {show(item)}. {SAME_AS} has a loop that {slip}."
                return


def _of_repeated_items(
    marks: Marks, items: Sequence[Item], unique: bool, count: Callable[[bool], int]
) -> Iterator[str]:
    repeats = {item for item, times in Counter(items).items() if times > 1}
    if not repeats or marks.extra or (len(marks.times) == 1 and count(True) > 1 and marks.repeated):
        return
    if unique and marks.repeated and not marks.missing and len(marks.given) == count(False):
        yield from _of_repeats_in_count(len(marks.given), unique, count)
    elif unique and marks.repeated and all(repeats.intersection(result) for result in marks.repeated):
        yield f"{SAME_AS} skips some equal items but not all, as when it does not sort them first."
    elif not unique and marks.missing and len(marks.times) == len(marks.given) == count(True):
        yield from _of_repeats_in_count(len(marks.given), unique, count)
    elif unique and marks.missing and all(map(has_repeats, marks.missing)) and not any(map(has_repeats, marks.given)):
        yield (
            f"No result holds an item twice. {SAME_AS} skips too many equal items: skip one only when its twin was "
            "tried at the same depth."
        )


def _of_repeats_in_count(given: int, unique: bool, count: Callable[[bool], int]) -> Iterator[str]:
    if given != count(not unique):
        return
    if unique:
        yield Offer(f"{SAME_AS} does not skip repeats of equal items.", "Count repeats too", unique="false")
    else:
        yield Offer(f"{SAME_AS} skips repeats, and here they count.", "Count equal results once", unique="true")


def _quoted(result: AnyResult) -> str:
    text = compact_json(result)
    return text if len(text) <= 60 else f"{text[:57]}…"


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")
