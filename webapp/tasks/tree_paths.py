"""Every path from a tree's root to a leaf."""

from webapp.tasks.traps import trees
from webapp.tasks.vocabulary import Equal, Integer, ListOf, String, Task, Theme, Tree, TreeNode


class Solution:
    def binaryTreePaths(self, root: TreeNode | None) -> list[str]:
        found = []

        def walk(node: TreeNode | None, above: list[str]) -> None:
            if node is None:
                return
            # A new list, so that the other branch never sees this node.
            path = [*above, str(node.val)]
            if node.left is None and node.right is None:
                found.append("->".join(path))
            walk(node.left, path)
            walk(node.right, path)

        walk(root, [])
        return found


TASK = Task(
    key=257,
    title="Binary Tree Paths",
    statement=(
        "Return every path from `root` down to a leaf, which is a node with no children. Write a path as its "
        'values joined by `->`, as in `"1->2->5"`.\n\n'
        "Give one for each leaf, even if two read the same. They may come in any order."
    ),
    theme=Theme.PATHS,
    difficulty="easy",
    place=10,
    function="binaryTreePaths",
    parameters={"root": Tree(Integer(-100, 100), 1, 100)},
    returns=ListOf(String()),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[[[1, 2, 3, None, 5]], [[1]]],
    # Values of every width, for a solution that takes a step back by dropping so many characters.
    traps=lambda random: (
        [trees.grown(random.choices((-100, -10, -1, 0, 7, 10, 100), k=count), random)] for count in [*range(3, 13)] * 4
    ),
    hardest=lambda random: (
        [[deal(random.choices(range(-100, 101), k=100), random)] for deal in (trees.chain, trees.grown)]
        + [[[-100] * 100]]
    ),
)
