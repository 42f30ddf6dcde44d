"""The size of the traced search. No formula gives it and no state comes twice, so the search has to be run."""

from webapp.solvers.tree_size import TreeSize

NODE_COST = 8


def tree_size() -> TreeSize:
    return TreeSize(node_cost=NODE_COST)
