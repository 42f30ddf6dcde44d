"""The ways worth trying to fill one pile. Sets of sums are bitsets: bit s is on when some orders add up to s."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

# Sizes of piles or of orders, the largest first.
Sizes = tuple[int, ...]

# Bitsets are used while all the piles together hold no more than this. It bounds their memory to about 30 MB.
MOST_BITSET_STOCK = 2_000_000


def trimmed(piles: Sizes, orders: Sizes) -> Sizes:
    """Each pile cut to the most that the orders could take from it."""
    if not piles or sum(piles) > MOST_BITSET_STOCK:
        return tuple(pile if pile >= orders[-1] else 0 for pile in piles)
    within_largest = _bits_up_to(piles[0])
    sums = 1
    for order in orders:
        if order <= piles[0]:
            sums |= (sums << order) & within_largest
    return tuple((sums & _bits_up_to(pile)).bit_length() - 1 for pile in piles)


def _bits_up_to(highest: int) -> int:
    """The bitset of every sum from 0 to this one."""
    return (2 << highest) - 1


class Fillings:
    """Chooses from some orders, in the sequence given, to fill the room in a pile."""

    def __init__(self, room: int, orders: Sequence[int], use_bitsets: bool, count_tick: Callable[[], None]) -> None:
        self._room = room
        self._count_tick = count_tick
        self._order_counts = list(Counter(order for order in orders if order <= room).items())
        self._total_from = list(
            accumulate((size * copies for size, copies in reversed(self._order_counts)), initial=0)
        )[::-1]
        self._sums_from = self._subset_sums() if use_bitsets else None

    def wasting(self, least: int, most: int) -> Iterator[Sizes]:
        """The fillings that leave between this much and that much room unused, and that no exchange would improve."""
        return self._extend((), 0, self._room, least, most)

    def _extend(self, taken: Sizes, first: int, room: int, least: int, most: int) -> Iterator[Sizes]:
        self._count_tick()
        for index in range(first, len(self._order_counts)):
            if not self._can_add(index, room - most, room - least):
                break
            size, copies = self._order_counts[index]
            for count in range(min(copies, (room - least) // size), 0, -1):
                # An order that is left out must not fit in the waste.
                limit = most if count == copies else min(most, size - 1)
                if self._can_add(index + 1, room - count * size - limit, room - count * size - least):
                    yield from self._extend(taken + (size,) * count, index + 1, room - count * size, least, limit)
            most = min(most, size - 1)
        if least <= room <= most and not self._can_improve(taken, room):
            yield taken

    def _can_add(self, first: int, low: int, high: int) -> bool:
        """False only if no choice from the sizes at `first` and after has a sum in this range."""
        low = max(low, 0)
        if low > min(high, self._total_from[first]):
            return False
        if self._sums_from is None:
            return True
        sums_from_low = self._sums_from[first] >> low
        return bool(sums_from_low & _bits_up_to(high - low))

    def _can_improve(self, taken: Sizes, waste: int) -> bool:
        """Whether an order left out could replace one taken, or two, and use the pile at least as well.

        Those replaced would fit wherever it was going, so the filling with the larger order is never worse.
        """
        left_out = [size for size, copies in self._order_counts if taken.count(size) < copies]
        distinct = set(taken)
        pairs = {a + b for a in distinct for b in distinct if a < b or (a == b and taken.count(a) > 1)}
        replacing_one = [(a + 1, a + waste) for a in distinct]
        replacing_two = [(both, both + waste) for both in pairs]
        return any(low <= size <= high for low, high in replacing_one + replacing_two for size in left_out)

    def _subset_sums(self) -> list[int]:
        within_room = _bits_up_to(self._room)
        sums_from = [1]
        for size, copies in reversed(self._order_counts):
            sums = sums_from[-1]
            for _ in range(copies):
                sums |= (sums << size) & within_room
            sums_from.append(sums)
        return sums_from[::-1]
