"""Subsets and permutations by generating everything, in the contract's orders."""

from itertools import compress, product


def subsets(items, unique):
    if unique:
        items = sorted(items, key=items.index)
    every = [tuple(compress(items, taken)) for taken in product((True, False), repeat=len(items))]
    return list(map(list, dict.fromkeys(every) if unique else every))


def permutations(items, unique):
    def fill(row, place):
        if place == len(row):
            yield tuple(row)
        for other in range(place, len(row)):
            swapped = list(row)
            swapped[place], swapped[other] = row[other], row[place]
            yield from fill(swapped, place + 1)

    every = list(fill(items, 0))
    return list(map(list, dict.fromkeys(every) if unique else every))
