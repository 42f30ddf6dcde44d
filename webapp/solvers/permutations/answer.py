"""Counting and unranking, in the search's order or in dictionary order.

Of the orderings of what is left, the share that starts with a value is its share of the copies left. So an offset
picks each place with one division, and only small numbers are added up.
"""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence

Item = int | str


def dictionary_key(item: Item) -> tuple[bool, Item]:
    """Numbers by value, then words."""
    return isinstance(item, str), item


def count(items: Sequence[Item], unique: bool) -> int:
    repeats = math.prod(map(math.factorial, Counter(items).values())) if unique else 1
    return math.factorial(len(items)) // repeats


def results(items: Sequence[Item], unique: bool, offset: int) -> Iterator[list[Item]]:
    """The search's results from `offset` on.

    >>> list(results([1, 2, 3], True, 4))
    [[3, 2, 1], [3, 1, 2]]
    """
    total = count(items, unique)
    if offset >= total:
        return
    unique = unique and len(set(items)) < len(items)
    row, swaps, left = list(items), [], Counter(items)
    for place in range(len(row)):
        size = len(row) - place
        # Cut the results into `size` equal parts, one for each item left. The offset lies in this one.
        slot = offset * size // total
        other, before, copies = place + slot, slot, 1
        if unique:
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
    while True:
        yield row.copy()
        if not _advance(row, swaps, unique):
            return


def _advance(row: list[Item], swaps: list[int], unique: bool) -> bool:
    """Undo swaps from the right until one has a successor, and make that one."""
    is_uniform = unique  # While the items passed are all equal, no place among them has another choice.
    for place in reversed(range(len(row))):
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


def sorted_results(items: Sequence[Item], unique: bool, offset: int) -> Iterator[list[Item]]:
    """The same results in dictionary order: numbers by value, then words. Repeats, if kept, stand together."""
    values = sorted(set(items), key=dictionary_key)
    rank = {value: index for index, value in enumerate(values)}
    left = sorted(rank[item] for item in items)
    total = count(items, True)
    repeats = count(items, unique) // total
    offset, repeats_shown = divmod(offset, repeats)
    if offset >= total:
        return
    row = []
    while left:
        chosen = left[offset * len(left) // total]
        before = bisect_right(left, chosen - 1)
        copies = bisect_right(left, chosen) - before
        offset, total = offset - total * before // len(left), total * copies // len(left)
        row.append(left.pop(before))
    while True:
        for _ in range(repeats_shown, repeats):
            yield [values[index] for index in row]
        repeats_shown = 0
        # The next permutation: reverse the falling tail, then swap the item before it with the next larger one there.
        pivot = next((place for place in reversed(range(len(row) - 1)) if row[place] < row[place + 1]), None)
        if pivot is None:
            return
        row[pivot + 1 :] = row[:pivot:-1]
        other = bisect_right(row, row[pivot], pivot + 1)
        row[pivot], row[other] = row[other], row[pivot]
