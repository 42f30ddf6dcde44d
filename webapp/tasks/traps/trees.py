"""Binary trees of the shapes that chance seldom makes, level by level."""

from collections.abc import Sequence
from random import Random
from typing import Any

from webapp.tasks.vocabulary import TreeNode, level_order


def chain(values: Sequence[int], random: Random) -> list[Any]:
    """One path, which turns left and right by chance."""
    below = None
    for value in reversed(values):
        below = TreeNode(value, *random.sample([below, None], 2))
    return level_order(below)


def grown(values: Sequence[int], random: Random) -> list[Any]:
    """Each value walks down by chance until it finds a gap."""
    root = TreeNode(values[0])
    for value in values[1:]:
        node = root
        while child := getattr(node, side := random.choice(("left", "right"))):
            node = child
        setattr(node, side, TreeNode(value))
    return level_order(root)
