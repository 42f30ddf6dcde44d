"""Joining the players of several links to one game. Links are passed around, so one player may be in many of them."""

import re
from collections.abc import Sequence

from webapp.problems.boggle.challenge import Entrant, name_among

_NUMBER_AT_THE_END = re.compile(r"(?: \d{1,3})++$")
_UNNAMED = "player"
# Two people seldom begin with this many of the same words, in the same order.
_TELLING_WORDS = 3


def _stem(player: Entrant) -> str:
    """A name gets a number when another player has it."""
    return _NUMBER_AT_THE_END.sub("", player.name).casefold()


def _is_same(one: Entrant, other: Entrant) -> bool:
    """A name may be typed after the game was shared, and a game may be shared before it is over."""
    if _UNNAMED in (_stem(one), _stem(other)):
        return one.words == other.words and (bool(one.words) or one.name == other.name)
    shorter, longer = sorted((one.words, other.words), key=len)
    if _stem(one) != _stem(other) or longer[: len(shorter)] != shorter:
        return False
    # People type numbers too, as in "Team 1" and "Team 2". Only the words can tell those from namesakes.
    short_name, long_name = sorted((one.name.casefold(), other.name.casefold()), key=len)
    return f"{long_name} ".startswith(f"{short_name} ") or len(shorter) >= _TELLING_WORDS


def _place_of(player: Entrant, among: Sequence[Entrant], taken: Sequence[int] = ()) -> int | None:
    alike = [place for place, other in enumerate(among) if place not in taken and _is_same(player, other)]
    return min(alike, key=lambda place: among[place].name != player.name, default=None)


def without(own: Entrant | None, players: Sequence[Entrant], shared_at: Sequence[int] = ()) -> list[Entrant]:
    """`shared_at` has how many words `own` had found each time that they shared the game."""
    copies = [own, *(own._replace(words=own.words[:count]) for count in shared_at)] if own else []
    own_places = {_place_of(copy, players) for copy in copies}
    return [player for place, player in enumerate(players) if place not in own_places]


def merged(
    players: Sequence[Entrant], others: Sequence[Entrant], own: Entrant | None, shared_at: Sequence[int] = ()
) -> list[Entrant]:
    """Everyone once, but for the player who is here in person."""
    everyone, taken = without(own, players, shared_at), list[int]()
    for player in without(own, others, shared_at):
        place = _place_of(player, everyone, taken)
        taken.append(len(everyone) if place is None else place)
        if place is None:
            everyone.append(player._replace(name=name_among(everyone, player.name)))
        elif len(player.words) > len(everyone[place].words):
            everyone[place] = player._replace(name=everyone[place].name)
    return everyone
