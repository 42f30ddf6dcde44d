"""Combination Sum by trying every number of copies of every candidate."""

from itertools import product


def combination_sums(candidates, target, reuse):
    numbers = sorted(set(candidates))
    choices = [range(1 + (target // number if reuse else candidates.count(number))) for number in numbers]
    every = (
        [number for number, times in zip(numbers, copies, strict=True) for _ in range(times)]
        for copies in product(*choices)
    )
    return sorted(combination for combination in every if sum(combination) == target)
