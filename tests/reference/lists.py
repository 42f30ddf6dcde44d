"""Subsets, combinations and permutations by generating everything, in the contract's orders."""

import itertools
from itertools import compress, product


def subsets(items, unique):
    if unique:
        items = sorted(items, key=items.index)
    every = [tuple(compress(items, taken)) for taken in product((True, False), repeat=len(items))]
    return list(map(list, dict.fromkeys(every) if unique else every))


def in_dictionary_order(rows):
    return sorted(rows, key=lambda row: [_rank(item) for item in row])


def _rank(item):
    return isinstance(item, str), item


def combinations(items, k, unique, order="search"):
    if order == "lex":
        return in_dictionary_order(sorted(row, key=_rank) for row in combinations(items, k, unique))
    every = itertools.combinations(sorted(items, key=items.index) if unique else items, k)
    return list(map(list, dict.fromkeys(every) if unique else every))


def permutations(items, unique, k=None):
    def fill(row, place):
        if place == (len(row) if k is None else k):
            yield tuple(row[:place])
            return
        for other in range(place, len(row)):
            swapped = list(row)
            swapped[place], swapped[other] = row[other], row[place]
            yield from fill(swapped, place + 1)

    every = list(fill(items, 0))
    return list(map(list, dict.fromkeys(every) if unique else every))
