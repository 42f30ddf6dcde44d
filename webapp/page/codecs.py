"""Kinds of field. A codec reads a JSON value or text, and writes the value back for a URL or a text box."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from pydantic_core import CoreSchema, core_schema

from webapp.text.base import Notes, Offer, TextError, compact_json, pasteable_json, require_readable, show
from webapp.text.boards.rows import MOST_SIDE
from webapp.text.boards.symbols import BoardReader, Lettered
from webapp.text.items import read_items
from webapp.text.lists import read_cell, read_flat, read_numbers, write_cells
from webapp.text.scalars import LARGEST_NUMBER, read_name, read_number, read_truth
from webapp.text.verbatim import read_string, write_string

Schema = dict[str, Any]
STRING: Schema = {"type": "string"}


@dataclass(frozen=True, eq=False)
class Codec:
    read: Callable[[Any, Notes], Any]
    schema: Schema
    # How a value is written in a URL, and in a text box if that differs.
    short: Callable[[Any], str] = str
    long: Callable[[Any], str] | None = None
    # True where the written form can read back as something else, as a column of numbers reads as digits.
    may_read_back_wrong: bool = False
    # A private field travels in the form only, never in a URL.
    is_private: bool = False
    # True where every character counts, so `read` itself must tell an input line from a value.
    is_verbatim: bool = False

    def private(self) -> "Codec":
        return replace(self, is_private=True)

    def for_url(self, value: Any) -> str:
        return self._text_or_json(self.short(value), value)

    def for_form(self, value: Any) -> str:
        return self._text_or_json((self.long or self.short)(value), value)

    def _text_or_json(self, text: str, value: Any) -> str:
        """The text if it reads back as this value, and otherwise the value as JSON."""
        if not self.may_read_back_wrong:
            return text
        with suppress(TextError):
            if "=" not in text and ":" not in text and self.read(text, []) == value:
                return text
        return pasteable_json(value)

    def __get_pydantic_core_schema__(self, *_: object) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(self._read_field)

    def _read_field(self, value: Any, info: core_schema.ValidationInfo) -> Any:
        notes: Notes = []
        read = self.read(value, notes)
        if isinstance(info.context, list):
            info.context.extend(note.about(str(info.field_name)) if isinstance(note, Offer) else note for note in notes)
        return read

    def __get_pydantic_json_schema__(self, *_: object) -> Schema:
        return dict(self.schema) if self.schema.get("type", "string") == "string" else {"anyOf": [self.schema, STRING]}


def array_of(items: Schema, most: int) -> Schema:
    return {"type": "array", "items": items, "maxItems": most}


def integer(low: int, high: int) -> Schema:
    bounds = {"minimum": low, "maximum": high}
    return {"type": "integer"} | {name: bound for name, bound in bounds.items() if abs(bound) < LARGEST_NUMBER}


def joined(divider: str) -> Callable[[Sequence[object]], str]:
    """Joins a slice at a time, since a million small strings at once would take 60 MB."""
    return lambda values: divider.join(
        divider.join(map(str, values[start : start + 10_000])) for start in range(0, len(values), 10_000)
    )


def number(name: str, low: int, high: int = LARGEST_NUMBER) -> Codec:
    return Codec(lambda value, _: read_number(value, name, low, high), integer(low, high))


def numbers(noun: str, fewest: int, most: int, low: int = -LARGEST_NUMBER, high: int = LARGEST_NUMBER) -> Codec:
    return Codec(
        lambda value, notes: read_numbers(value, noun, fewest, most, low, high, notes),
        array_of(integer(low, high), most),
        joined(","),
        joined(", "),
    )


def one_of(names: Collection[str]) -> Codec:
    return Codec(lambda value, _: read_name(value, names), STRING | {"enum": list(names)})


def truth() -> Codec:
    return Codec(lambda value, _: read_truth(value), {"type": "boolean"}, compact_json)


def text(most: int) -> Codec:
    def read(value: object, _: Notes) -> str:
        if not isinstance(value, str):
            raise TextError(f"Expected text, not {show(value)}.")
        if len(value) > most:
            raise TextError(f"This is too long; the limit is {most:,} characters.")
        require_readable(value)
        return value.replace("\r\n", "\n")

    return Codec(read, STRING)


def string(names: Collection[str], most: int) -> Codec:
    """Any 1 to `most` characters. `names` are what an input line may call them."""
    return Codec(
        lambda value, notes: read_string(value, names, most, notes),
        STRING,
        lambda value: write_string(value, names),
        is_verbatim=True,
    )


def board(reader: BoardReader[Any], cell: Schema, drawn: Callable[[Any], str] | None = None) -> Codec:
    """A board written as numbers or, given `drawn`, as one symbol a cell."""

    def short(rows: list[list[Any]]) -> str:
        if isinstance(rows, Lettered):
            return rows.as_text("/")
        divider = "" if drawn or max(map(max, rows)) < 10 else ","
        return "/".join(divider.join(map(drawn or str, row)) for row in rows)

    def long(rows: list[list[Any]]) -> str:
        if drawn or isinstance(rows, Lettered):
            return short(rows).replace("/", "\n")
        width = len(str(max(map(max, rows))))
        return "\n".join(" ".join(f"{value:>{width}}" for value in row) for row in rows)

    return Codec(reader.read, array_of(array_of(cell, reader.most), reader.most), short, long, may_read_back_wrong=True)


def _read_day(value: object, _: Notes) -> date:
    try:
        return date.fromisoformat(str(value))
    except ValueError:
        raise TextError(f"{show(value)} is not a date such as 2026-12-31.") from None


def _read_printed(value: object, _: Notes) -> object:
    require_readable(value if isinstance(value, str) else compact_json(value))
    return value.replace("\r\n", "\n") if isinstance(value, str) else value


MOST_ITEMS = 1000
ITEMS = Codec(
    lambda value, notes: read_items(value, MOST_ITEMS, notes),
    array_of({"type": ["integer", "string"]}, MOST_ITEMS),
    joined(","),
    joined(", "),
    may_read_back_wrong=True,
)
CELL = Codec(
    lambda value, _: read_cell(value), array_of(integer(0, MOST_SIDE - 1), 2), lambda cell: write_cells((cell,))
)
DAY = Codec(_read_day, STRING)
NAMES = Codec(lambda value, _: read_flat(value, 20, "name"), array_of(STRING, 20), joined(","))
# How to read a program's output depends on the problem, so it stays as it came.
PRINTED = Codec(_read_printed, {}, lambda value: value if isinstance(value, str) else compact_json(value))
