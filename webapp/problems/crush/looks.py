"""How each kind of candy on a board looks: its shape, its colour and its label."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from string import ascii_uppercase
from typing import NamedTuple

from webapp.pictures.geometry import COLOURS
from webapp.text.boards.symbols import Lettered

SHAPES = 8
BRUSHES = 8
# A shape and a colour for the kinds from 1 on. The colours shift by one each time that the shapes repeat.
USUAL = [(shape, (shape + shift) % COLOURS) for shift in range(COLOURS) for shape in range(SHAPES)]
# The initials of the colours, in their order: red, blue, yellow, green, purple, orange, magenta and cyan.
INITIALS = [ascii_uppercase.index(letter) + 1 for letter in "RBYGPOMC"]


class Look(NamedTuple):
    shape: int
    colour: int
    label: str


@dataclass(frozen=True)
class Looks:
    # Places in USUAL, by kind. Any other kind has the place of its number.
    places: dict[int, int] = field(default_factory=dict)
    is_lettered: bool = False
    # The kinds that the palette offers.
    brushes: Sequence[int] = range(1, BRUSHES + 1)

    def of(self, kind: int) -> Look:
        is_letter = self.is_lettered and 0 < kind <= len(ascii_uppercase)
        place = self.places.get(kind, (kind - 1) % len(USUAL))
        return Look(*USUAL[place], ascii_uppercase[kind - 1] if is_letter else str(kind))

    def for_scripts(self) -> dict[str, object]:
        """What static/js/board/kinds.js needs to draw as `of` does."""
        return {"places": self.places, "isLettered": self.is_lettered, "brushes": list(self.brushes)}


def looks_of(board: Sequence[Sequence[int]]) -> Looks:
    """Up to eight kinds differ in both shape and colour, and up to 64 in one or the other."""
    kinds, is_lettered = sorted(set(chain.from_iterable(board)) - {0}), isinstance(board, Lettered)
    if len(kinds) > len(USUAL):
        return Looks()
    owners = INITIALS if is_lettered else list(range(1, BRUSHES + 1))
    brushes = list(dict.fromkeys([*kinds, *owners]))[:BRUSHES] if is_lettered else owners
    places = _placed(kinds, owners, {})
    places = _placed([kind for kind in brushes if kind not in places], owners, places)
    return Looks({kind: place for kind, place in places.items() if place != kind - 1}, is_lettered, brushes)


def _placed(kinds: Iterable[int], owners: list[int], places: dict[int, int]) -> dict[int, int]:
    """An owner gets its own place if that is free, and the others take the first that are left."""
    places = places | {
        kind: owners.index(kind) for kind in kinds if kind in owners and owners.index(kind) not in places.values()
    }
    free = (place for place in range(2 * len(USUAL)) if place not in places.values())
    return places | {kind: next(free) % len(USUAL) for kind in kinds if kind not in places}
