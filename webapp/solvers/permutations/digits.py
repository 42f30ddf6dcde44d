"""An offset among the orderings of different items, as one small number for each place."""

import math

# Dividing a huge number is slow, so it is divided once for this many places, and the remainder is split among them.
PLACES_PER_DIVISION = 24


def digits(offset: int, size: int, k: int) -> list[int]:
    """For each of k places, how many of the unused items the ordering at `offset` passes over.

    >>> digits(0, 4, 4), digits(23, 4, 4), digits(7, 4, 2)
    ([0, 0, 0, 0], [3, 2, 1, 0], [2, 1])
    """
    backwards = []
    for fewest in range(size - k + 1, size + 1, PLACES_PER_DIVISION):
        choices = range(fewest, min(fewest + PLACES_PER_DIVISION, size + 1))
        offset, part = divmod(offset, math.perm(choices[-1], len(choices)))
        for radix in choices:
            backwards.append(part % radix)
            part //= radix
    return backwards[::-1]
