"""Orderings of k of the items, from any offset, in the search's order or in dictionary order.

Of the orderings of what is left, the share that starts with a value is usually its share of the copies left. So an
offset picks each place with one division, and only small numbers are added up. Where no two items are
equal, the offset's digits in the factorial number system pick all the places.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence

from webapp.solvers.budget import Budget
from webapp.solvers.permutations import counting
from webapp.solvers.permutations.digits import digits
from webapp.solvers.permutations.distinct import seek_distinct

Item = int | str


def dictionary_key(item: Item) -> tuple[bool, Item]:
    """Numbers by value, then words."""
    return isinstance(item, str), item


class Orderings:
    def __init__(self, items: Sequence[Item], k: int, unique: bool) -> None:
        has_repeats = len(set(items)) < len(items)
        self._skips_repeats, self._keeps_repeats = has_repeats and unique, has_repeats and not unique
        self.items, self.k, self.count = items, k, counting.count(items, k, self._skips_repeats)
        # A single item left over is as good as placed, since it has no choice.
        self._leaves_a_choice = k < len(items) - 1

    def results(self, offset: int, budget: Budget) -> Iterator[list[Item]]:
        """In the search's order."""
        if offset >= self.count:
            return
        row = list(self.items)
        if self._skips_repeats and self._leaves_a_choice:
            swaps = seek_distinct(row, self.k, self.count, offset, budget, stays_sorted=False)
        elif self._skips_repeats:
            swaps = _seek_unique(row, self.k, self.count, offset)
        else:
            swaps = _seek(row, self.k, offset)
        while True:
            yield row[: self.k]
            if not _advance(row, swaps, self._skips_repeats):
                return

    def sorted_results(self, offset: int, budget: Budget) -> Iterator[list[Item]]:
        """In dictionary order. Repeats, if kept, stand together."""
        if offset >= self.count:
            return
        values = sorted(set(self.items), key=dictionary_key)
        row, shown, times = list(range(len(values))), 0, 1
        if has_repeats := len(values) < len(self.items):
            rank = dict(zip(values, row, strict=True))
            row = sorted(rank[item] for item in self.items)
        if not has_repeats:
            row = [*map(row.pop, digits(offset, len(row), self.k)), *row]
        elif self._skips_repeats and self._leaves_a_choice:
            seek_distinct(row, self.k, self.count, offset, budget, stays_sorted=True)
        else:
            shown, times = _seek_sorted(row, self.k, self.count, offset)
        supply = Counter(row if self._keeps_repeats else ())
        while True:
            result = [values[index] for index in row[: self.k]]
            for _ in range(shown, times):
                yield result.copy()
            if not _advance_sorted(row, self.k):
                return
            shown = 0
            if self._keeps_repeats and self._leaves_a_choice:
                times = counting.copies(supply, row[: self.k])


def _seek(row: list[Item], k: int, offset: int) -> list[int]:
    """Swap the result at `offset` into the row's first k places. Gives the position that each came from."""
    swaps = [place + passed for place, passed in enumerate(digits(offset, len(row), k))]
    for place, other in enumerate(swaps):
        row[place], row[other] = row[other], row[place]
    return swaps


def _seek_unique(row: list[Item], k: int, total: int, offset: int) -> list[int]:
    """As `_seek`, when equal items count once."""
    swaps, left = [], Counter(row)
    for place in range(k):
        size = len(row) - place
        # Cut the results into `size` equal parts, one for each item left. The offset lies in this one.
        slot = offset * size // total
        before = 0
        for value in dict.fromkeys(row[place:]):
            if slot < before + (copies := left[value]):
                break
            before += copies
        other = row.index(value, place)
        left[value] -= 1
        offset, total = offset - total * before // size, total * copies // size
        row[place], row[other] = row[other], row[place]
        swaps.append(other)
    return swaps


def _advance(row: list[Item], swaps: list[int], unique: bool) -> bool:
    """Undo swaps from the right until one has a successor, and make that one."""
    # While the items passed are all equal, no place among them has another choice.
    is_uniform = unique and len(set(row[len(swaps) :])) <= 1
    for place in reversed(range(len(swaps))):
        other = swaps[place]
        row[place], row[other] = row[other], row[place]
        swaps[place] = place
        if is_uniform := is_uniform and other == place and row[place] == row[-1]:
            continue
        tried = set(row[place : other + 1] if unique else ())
        for later in range(other + 1, len(row)):
            if row[later] not in tried:
                row[place], row[later] = row[later], row[place]
                swaps[place] = later
                return True
    return False


def _seek_sorted(row: list[int], k: int, total: int, offset: int) -> tuple[int, int]:
    """Slide the result at `offset` into a sorted row's first k places. Gives its copies before `offset`, and in all."""
    for place in range(k):
        size = len(row) - place
        chosen = row[place + offset * size // total]
        first, end = bisect_left(row, chosen, place), bisect_right(row, chosen, place)
        offset, total = offset - total * (first - place) // size, total * (end - first) // size
        row.insert(place, row.pop(first))
    return offset, total


def _advance_sorted(row: list[int], k: int) -> bool:
    """Swap the last place that can grow with the next larger item after it. The unused items stay sorted."""
    pivot = k - 1
    if not k or row[pivot] >= row[-1]:
        # Backwards, the unused items carry on the falling tail, and reversing that tail sorts it.
        row[k:] = reversed(row[k:])
        pivot = next((place for place in reversed(range(k - 1)) if row[place] < row[place + 1]), -1)
        if pivot < 0:
            return False
        row[pivot + 1 :] = row[:pivot:-1]
    other = bisect_right(row, row[pivot], pivot + 1)
    row[pivot], row[other] = row[other], row[pivot]
    return True
