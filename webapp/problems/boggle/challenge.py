"""What a challenge's link hides: the players so far with their words, and a word list of one's own."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from webapp.page.codecs import STRING, Codec
from webapp.problems.boggle.fields import WORDS
from webapp.text.base import Notes, TextError, composed, require_readable
from webapp.text.sealing import LONGEST_UNSEALED, is_sealed, seal, unseal
from webapp.text.words.papers import LONGEST_NAME

MOST_PLAYERS = 8
MOST_SECONDS = 3600
# A longer list never fits in a link, which then holds only its id.
LONGEST_LIST_SEALED = 2000

_TIMER = re.compile(r"\t(!?)([0-9]{1,4})\Z")


class Entrant(NamedTuple):
    name: str
    words: list[str]
    # The timer that they played with, if that is known, and whether it is another than the challenge's.
    seconds: int | None = None
    has_changed_timer: bool = False


def _entrant(name: str, rest: str) -> Entrant:
    timer = _TIMER.search(rest)
    words = composed(rest[: timer.start()] if timer else rest).split()
    return Entrant(name, words, min(int(timer[2]), MOST_SECONDS), bool(timer[1])) if timer else Entrant(name, words)


def _read_players(value: object, _: Notes) -> list[Entrant]:
    """A line for each player: the name, a tab and the words. A tab and the seconds may follow, after ! if changed."""
    require_readable(text := unseal(value))
    lines = [line.partition("\t") for line in text.split("\n")]
    if len(lines) > MOST_PLAYERS or not all(0 < len(name) <= LONGEST_NAME for name, _, _ in lines):
        raise TextError(f"A challenge holds up to {MOST_PLAYERS} players, each with a name.")
    return [_entrant(name, rest) for name, _, rest in lines]


def _lines_of(players: Sequence[Entrant]) -> str:
    def timer(player: Entrant) -> str:
        return "" if player.seconds is None else f"\t{'!' * player.has_changed_timer}{player.seconds}"

    return "\n".join(f"{player.name}\t{' '.join(player.words)}{timer(player)}" for player in players)


def timer_of(players: Sequence[Entrant]) -> int | None:
    """The challenge's own, if any player tells."""
    return next((each.seconds for each in players if each.seconds is not None and not each.has_changed_timer), None)


def _write_players(players: Sequence[Entrant]) -> str:
    return seal(_lines_of(players)) if players else ""


def require_room_for(players: Sequence[Entrant]) -> None:
    """A longer challenge could be written, but never opened."""
    if len(_lines_of(players).encode()) > LONGEST_UNSEALED:
        raise TextError(f"The players have too many words; a challenge holds {LONGEST_UNSEALED:,} bytes of them.")


def _write_words(words: list[str]) -> str:
    return seal(text) if len(text := WORDS.short(words)) <= LONGEST_LIST_SEALED else text


PLAYERS = Codec(_read_players, STRING, _write_players)
SEALED_WORDS = replace(
    WORDS, read=lambda value, notes: WORDS.read(unseal(value) if is_sealed(value) else value, notes), short=_write_words
)


def name_among(players: Sequence[Entrant], typed: str | None) -> str:
    """A name that no earlier player has.

    >>> name_among([Entrant("Ana", [])], " ana "), name_among([Entrant("Ana", [])], None)
    ('ana 2', 'Player 2')
    """
    name = " ".join((typed or "").split()) or f"Player {len(players) + 1}"
    taken = {player.name.casefold() for player in players}
    choices = (name if number == 1 else f"{name[: LONGEST_NAME - 2]} {number}" for number in count(1))
    return next(choice for choice in choices if choice.casefold() not in taken)
