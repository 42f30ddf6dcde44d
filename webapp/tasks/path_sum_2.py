"""Every path from a tree's root to a leaf whose values add up to a target."""

from collections.abc import Iterator
from random import Random
from typing import Any

from webapp.tasks.traps import trees
from webapp.tasks.vocabulary import Arguments, Equal, Integer, ListOf, Task, Theme, Tree, TreeNode, tree_of


def paths(root: list[Any], target: int) -> Iterator[list[int]]:
    """With no recursion, since a tree may be 5,000 deep."""
    path: list[int] = []
    waiting = [(tree_of(root), 0, 0)]
    while waiting:
        node, depth, total = waiting.pop()
        if node:
            path[depth:] = [node.val]
            if not node.left and not node.right and total + node.val == target:
                yield path.copy()
            waiting += [(child, depth + 1, total + node.val) for child in (node.right, node.left)]


def traps(random: Random) -> Iterator[Arguments]:
    # With small values of both signs, a path often meets the target early, or passes it and comes back.
    for count in [*range(3, 13)] * 15:
        yield [trees.grown(random.choices(range(-2, 3), k=count), random), random.randint(-2, 2)]
    yield from ([[sign * 1000, sign * 1000, 0, -sign * 1000], sign * 1000] for sign in (1, -1))


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> list[list[int]]:
        found = []
        path: list[int] = []

        def walk(node: TreeNode | None, left: int) -> None:
            if node is None:
                return
            path.append(node.val)
            if node.left is None and node.right is None and node.val == left:
                found.append(path.copy())  # The path itself will change again.
            # Values may be negative, so passing the target is no reason to stop.
            walk(node.left, left - node.val)
            walk(node.right, left - node.val)
            path.pop()

        walk(root, targetSum)
        return found


TASK = Task(
    key=113,
    title="Path Sum II",
    statement=(
        "Return every path from `root` down to a leaf whose values add up to `targetSum`. A leaf is a node with "
        "no children, and the tree may be empty.\n\n"
        "Write a path as the list of its values, from the root down. Give one for each such leaf, even if two "
        "read the same. They may come in any order."
    ),
    theme=Theme.PATHS,
    difficulty="medium",
    place=20,
    function="pathSum",
    has_common_name=True,
    synonyms={"targetSum": ["sum", "target"]},
    namesake_returns=Integer(),
    parameters={"root": Tree(Integer(-1000, 1000), 0, 5000), "targetSum": Integer(-1000, 1000)},
    returns=ListOf(ListOf(Integer())),
    solution=Solution,
    reference=paths,
    comparison=Equal.IN_ANY_ORDER,
    examples=[[[5, 4, 8, 11, None, 13, 4, 7, 2, None, None, 5, 1], 22], [[1, 2, 3], 5], [[1, 2], 0]],
    traps=traps,
    hardest=lambda random: [
        [trees.grown(random.choices(range(-3, 4), k=5000), random), 2],
        [trees.chain([1] * 600, random), 600],
        [[0] * 1023, 0],
    ],
)
