"""The size of the traced search: each digit multiplies the nodes by the letters on its key."""

from itertools import accumulate
from operator import mul

from webapp.solvers.phone.keypad import LETTERS
from webapp.solvers.tree_size import TreeSize


def tree_size(digits: str) -> TreeSize:
    return TreeSize(list(accumulate((len(LETTERS[digit]) for digit in digits), mul, initial=1)))
