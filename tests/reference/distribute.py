"""Distribute by the textbook: try every pile for each order in turn."""

from collections.abc import Sequence


def can_distribute(piles: Sequence[int], orders: Sequence[int]) -> bool:
    left = list(piles)

    def fill(index: int) -> bool:
        if index == len(orders):
            return True
        for pile in range(len(left)):
            if left[pile] >= orders[index]:
                left[pile] -= orders[index]
                if fill(index + 1):
                    return True
                left[pile] += orders[index]
        return False

    return fill(0)
