"""The size of the traced search: a node at depth d is a string of d parentheses."""

import math
from collections.abc import Collection

from webapp.solvers.tree_size import TreeSize


def tree_size(n: int, off: Collection[str]) -> TreeSize:
    depths = range(2 * n + 1)
    if "early_check" in off:
        return TreeSize([2**depth for depth in depths])
    # C(d, k) - C(d, k + 1) good prefixes have k opened. Summed from half of d up to n, all but two terms cancel.
    return TreeSize([math.comb(depth, depth // 2) - math.comb(depth, n + 1) for depth in depths])
