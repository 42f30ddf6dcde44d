"""Arrays of exact counts of any size, at NumPy's speed.

A tally has a column for each count and a row for each 54-bit digit, lowest first. The spare bits let up to 512
counts be added before anything needs carrying.
"""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Tally = NDArray[np.int64]

DIGIT_BITS = 54


def tally_of(*counts: int) -> Tally:
    """A tally of counts that each fit one digit."""
    return np.array([counts], np.int64)


def carried(tally: Tally) -> Tally:
    """The same counts with every digit back in range, after additions. Reuses the array if it has room."""
    top_digit_is_half_full = tally[-1].max(initial=0) >> (DIGIT_BITS - 1)
    if top_digit_is_half_full:
        tally = np.vstack([tally, np.zeros_like(tally[-1])])
    for digit, higher in pairwise(tally):
        higher += digit >> DIGIT_BITS
        digit &= (1 << DIGIT_BITS) - 1
    return tally


def count_at(tally: Tally, index: int) -> int:
    return sum(digit << (place * DIGIT_BITS) for place, digit in enumerate(tally[:, index].tolist()))
