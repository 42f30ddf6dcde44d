"""The size of the traced search: a product without the early check, and a count by whole rows with it."""

from collections.abc import Collection, Sequence
from itertools import accumulate
from operator import mul

import numpy as np

from webapp.solvers.budget import Budget
from webapp.solvers.queens.position import allowed_columns
from webapp.solvers.tree_size import TreeSize

# Bounds memory, at 24 bytes a node. It covers an empty 12×12 board.
MOST_NODES = 1_000_000
MASK_BITS = 64


def tree_size(board: Sequence[Sequence[str]], off: Collection[str], budget: Budget) -> TreeSize:
    rows = [allowed_columns(row) for row in board]
    if "early_check" in off:
        return TreeSize(list(accumulate(map(len, rows), mul, initial=1)))
    by_depth = _safe_placements(rows, budget) if len(board) <= MASK_BITS else None
    return TreeSize(by_depth, node_cost=2 + len(board) // 4)


def _safe_placements(rows: list[list[int]], budget: Budget) -> list[int] | None:
    # For each node at this depth: the squares attacked along columns, falling lines and rising lines.
    masks = np.zeros((3, 1), np.uint64)
    by_depth, room = [1], MOST_NODES
    for columns in rows:
        attacked, children = np.bitwise_or.reduce(masks), [masks[:, :0]]
        for column in columns:
            budget.check()
            bit = np.uint64(1 << column)
            children.append(masks[:, attacked & bit == 0] | bit)
            if (room := room - children[-1].shape[1]) < 0:
                return None
        masks = np.concatenate(children, axis=1)
        masks[1] <<= np.uint64(1)
        masks[2] >>= np.uint64(1)
        by_depth.append(masks.shape[1])
    return by_depth
