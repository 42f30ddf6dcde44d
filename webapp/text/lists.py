"""Flat lists: numbers, items to arrange, and cells."""

import re
from typing import Any

from webapp.solvers.grid import Cell
from webapp.text.base import TextError, plural, require_readable, show, tidy
from webapp.text.brackets import QUOTED, is_bracketed, read_nested, unquote
from webapp.text.scalars import LARGEST_NUMBER, literal, literals, whole

Item = int | str
Swap = tuple[Cell, Cell]

MOST_ITEM_TEXT = 30_000  # A reply may repeat every item 1,000 times.

_QUOTED = re.compile(QUOTED)
_ANY_QUOTE = re.compile("[\"'“”„‘’«`]")
_THOUSANDS = re.compile(r"(?<![\d.])\d{1,3},(?:0\d\d|(\d{3}))(?!\d)")


def split_list(text: str, most: int) -> list[str]:
    """The items of unbracketed text, stopping one past `most`. Commas or their like, if any, override spaces."""
    unquoted = _QUOTED.sub("", text) if _ANY_QUOTE.search(text) else text
    dividers = next((marks for marks in (",", ";", "\t") if marks in unquoted.strip()), None)
    if unquoted == text and not dividers:
        return text.split(maxsplit=most)
    if unquoted == text and dividers and text.count(dividers) + text.count("\n") <= 2 * most:
        return list(filter(None, map(str.strip, text.replace("\n", dividers).split(dividers))))[: most + 1]
    divider = dividers + r"\n" if dividers else r"\s"
    piece = re.compile(rf"{QUOTED}(?=[^\S\n]*(?:[{divider}]|\Z))|[^\s{divider}][^{divider}]*")
    pieces = (match[0].rstrip() for match in piece.finditer(text))
    return [unquote(p) if _QUOTED.fullmatch(p) else p for _, p in zip(range(most + 1), pieces, strict=False)]


def read_flat(value: object, most: int, noun: str) -> list[Any]:
    if isinstance(value, str):
        text = tidy(value)
        if is_bracketed(text):
            value = read_nested(text, most, f"{most:,} {noun}s")
        elif len(value := split_list(text, most)) <= most:
            _require_plain_commas(text)
            value = literals(value)
    elif isinstance(value, int) and not isinstance(value, bool):
        value = [value]
    if not isinstance(value, list):
        raise TextError(f"Expected a list of {noun}s, not {show(value)}.")
    if len(value) > most:
        raise TextError(f"There are too many {noun}s; the limit is {most:,}.")
    return value


def _require_plain_commas(text: str) -> None:
    if "," not in text and ";" not in text:
        return
    if gap := re.search(r"(?:\A|[,;])[ ]*+[,;][ ]*+[^\s,;]", text):
        position = len(re.findall("[,;]", text[: gap.end()]))
        raise TextError(f"Item {position} is empty. Remove the extra comma.")
    is_spaced = ", " in text or "; " in text
    for number in _THOUSANDS.finditer(text):
        if not number[1] or (is_spaced and not re.search(r"\d,\d{1,2}(?!\d)", text)):
            raise TextError(f"{show(number[0])} could be one number or two. Leave out thousands separators.")
        if is_spaced:
            break


def read_numbers(value: object, noun: str, fewest: int, most: int, low: int, high: int) -> list[int]:
    numbers = read_flat(value, most, noun)
    if len(numbers) < fewest:
        raise TextError(f"Enter at least {plural(fewest, noun)}.")
    if not numbers or (set(map(type, numbers)) == {int} and low <= min(numbers) and max(numbers) <= high):
        return numbers
    return [whole(number, f"{noun.capitalize()} {index:,}", low, high) for index, number in enumerate(numbers, 1)]


def read_items(value: object, most: int) -> list[Item]:
    items = [read_item(item, f"Item {index}") for index, item in enumerate(read_flat(value, most, "item"), 1)]
    if sum(len(str(item)) for item in items) > MOST_ITEM_TEXT:
        raise TextError(f"The items are too long; the limit is {MOST_ITEM_TEXT:,} characters in all.")
    return items


def read_item(item: object, where: str) -> Item:
    if isinstance(item, str):
        require_readable(item)
        return item
    return whole(item, where, -LARGEST_NUMBER, LARGEST_NUMBER)


def read_cells(value: object, most: int) -> list[Cell]:
    """Cells as JSON pairs at any depth, or as `3,2-3,3/4,0-5,0`."""
    if isinstance(value, str):
        text = tidy(value)
        value = (
            read_nested(text, 2 * most, f"{most:,} cells")
            if is_bracketed(text)
            else [_pair(p) for p in re.split(r"[-/;\n]", text) if p.strip()]
        )
    if not isinstance(value, list):
        raise TextError(f"Expected cells as [row, column], not {show(value)}.")
    if value and not isinstance(value[0], list):
        value = [value]
    cells = [cell for entry in value for cell in (entry if _holds_lists(entry) else [entry])]
    if len(cells) > most:
        raise TextError(f"There are too many cells; the limit is {most:,}.")
    if not all(isinstance(cell, list) and len(cell) == 2 for cell in cells):
        raise TextError("Each cell needs a row and a column, such as [3,2].")
    return [(whole(row, "A row", 0, 10**6), whole(column, "A column", 0, 10**6)) for row, column in cells]


def _pair(text: str) -> list[object]:
    return [literal(part.strip()) for part in text.split(",", 2)]


def _holds_lists(entry: object) -> bool:
    return isinstance(entry, list) and bool(entry) and isinstance(entry[0], list)


def read_swaps(value: object, most: int) -> list[Swap]:
    try:
        cells = read_cells(value, 2 * most)
    except TextError as error:
        raise TextError(f"{error} Write each of up to {most:,} swaps as [[row,column],[row,column]].") from error
    is_uneven = isinstance(value, list) and any(_holds_lists(swap) and len(swap) != 2 for swap in value)
    if len(cells) % 2 or is_uneven:
        raise TextError("Each swap needs exactly two cells, such as [[3,2],[3,3]].")
    return list(zip(cells[::2], cells[1::2], strict=True))


def write_cells(cells: tuple[Cell, ...]) -> str:
    return "-".join(f"{row},{column}" for row, column in cells)
