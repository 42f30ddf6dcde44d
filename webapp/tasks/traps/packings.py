"""Numbers that can be shared out equally, though not greedily, and others that only nearly can."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

# Giving the largest to the lightest pile, or filling one pile at a time, fails on these numbers of piles.
GREEDY_TRAPS = (
    ([3, 3, 2, 2, 2], 2),
    ([5, 4, 3, 2, 2, 2], 2),
    ([6, 3, 3, 2, 2, 2], 3),
    ([5, 5, 4, 4, 3, 3, 3], 3),
    ([7, 7, 3, 3, 2, 2, 2, 2], 4),
    ([6, 6, 3, 3, 2, 2, 2], 4),
    ([9, 9, 5, 4, 3, 2, 2, 2], 4),
    ([10, 10, 5, 4, 3, 3, 3, 2], 4),
    ([10, 6, 5, 5, 5, 3, 3, 3, 2, 2, 2, 2], 4),
    # On these it fails even to search for each pile, if the first that is found is kept.
    ([4, 3, 3, 2, 2, 1], 3),
    ([8, 6, 6, 6, 4, 3, 3, 2, 1], 3),
    ([10, 9, 7, 6, 3, 2, 2, 2, 1], 3),
)


def even(count: int, piles: int, total: int, random: Random) -> list[int]:
    """So many numbers, which make so many piles of this total."""
    ends = range(0, piles * total + 1, total)
    cuts = set(ends)
    while len(cuts) <= min(count, piles * total):
        cuts.add(random.randrange(piles * total))
    numbers = [end - start for start, end in pairwise(sorted(cuts))]
    return random.sample(numbers, len(numbers))


def nudged(numbers: list[int], random: Random) -> list[int]:
    """With the same sum, so that only a search can tell whether they still share out."""
    giver, taker = random.sample(range(len(numbers)), 2)
    amount = random.randint(1, 2) if numbers[giver] > 2 else 0
    return [number + amount * ((at == taker) - (at == giver)) for at, number in enumerate(numbers)]


def deals(counts: dict[tuple[int, int], int], random: Random) -> Iterator[tuple[list[int], int]]:
    """Numbers and a count of piles. `counts` says how many to deal, for so many numbers and piles."""
    for numbers, piles in GREEDY_TRAPS:
        yield from ((order, piles) for order in (numbers, numbers[::-1], random.sample(numbers, len(numbers))))
    for (count, piles), times in counts.items():
        for _ in range(times):
            numbers = even(count, piles, random.choice((6, 9, 12, 15, 20, 30)), random)
            yield from ((each, piles) for each in (numbers, nudged(numbers, random)))
            # Numbers of much the same size leave a greedy rule no small ones to fill its gaps with.
            alike = random.choices(range(2, random.choice((6, 10, 16))), k=count)
            alike[0] += -sum(alike) % piles
            yield alike, piles
