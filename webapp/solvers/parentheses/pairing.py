"""Which parenthesis closes which, in a string that may be unfinished or wrong."""

from dataclasses import dataclass
from itertools import accumulate

_RISES = {"(": 1, ")": -1}


@dataclass(frozen=True)
class Pairing:
    # Places are counted from 0.
    pairs: list[tuple[int, int]]
    # The outermost first.
    still_open: list[int]
    # Closing parentheses that came when nothing was open.
    strays: list[int]
    # For each character, how many parentheses are open around its own pair.
    levels: list[int]


def is_balanced(string: str) -> bool:
    """Several times quicker than `pair_up`, for checking a long list."""
    has_equal_halves = 2 * string.count("(") == 2 * string.count(")") == len(string)
    return has_equal_halves and -1 not in accumulate(map(_RISES.__getitem__, string))


def pair_up(string: str) -> Pairing:
    """
    >>> pair_up(")(()")
    Pairing(pairs=[(2, 3)], still_open=[1], strays=[0], levels=[0, 0, 1, 1])
    """
    pairing = Pairing([], [], [], [])
    for place, character in enumerate(string):
        if character == "(":
            pairing.levels.append(len(pairing.still_open))
            pairing.still_open.append(place)
            continue
        if pairing.still_open:
            pairing.pairs.append((pairing.still_open.pop(), place))
        else:
            pairing.strays.append(place)
        pairing.levels.append(len(pairing.still_open))
    return pairing
