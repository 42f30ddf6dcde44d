"""Every path from the first node of a graph with no cycle to the last."""

from random import Random

from webapp.tasks.vocabulary import Equal, Graph, Integer, ListOf, Task, Theme


def acyclic(count: int, density: float, random: Random) -> list[list[int]]:
    """Its edges follow an order of the nodes that is not that of their numbers. The last may lead on to others."""
    order = [0, *random.sample(range(1, count - 1), count - 2)]
    order.insert(count - random.choice((1, 1, 2)), count - 1)
    later = {node: order[place + 1 :] for place, node in enumerate(order)}
    return [
        [end for end in random.sample(later[node], len(later[node])) if random.random() < density]
        for node in range(count)
    ]


class Solution:
    def allPathsSourceTarget(self, graph: list[list[int]]) -> list[list[int]]:
        found = []

        def walk(path: list[int]) -> None:
            if path[-1] == len(graph) - 1:
                found.append(path)
                return
            # There is no cycle, so no node needs to be marked as visited.
            for node in graph[path[-1]]:
                walk([*path, node])

        walk([0])
        return found


TASK = Task(
    key=797,
    title="All Paths From Source to Target",
    statement=(
        "A graph has the nodes 0 to n − 1, and `graph[i]` lists those that an edge leads to from node `i`. No "
        "path comes back to where it has been.\n\n"
        "Return every path from node 0 to node n − 1, each as the list of its nodes. They may come in any order."
    ),
    theme=Theme.PATHS,
    difficulty="medium",
    place=30,
    function="allPathsSourceTarget",
    parameters={"graph": Graph(2, 15, is_acyclic=True)},
    returns=ListOf(ListOf(Integer())),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[[[[1, 2], [3], [3], []]], [[[4, 3, 1], [3, 2, 4], [3], [4], []]]],
    traps=lambda random: ([acyclic(count, 0.7, random)] for count in [*range(3, 9)] * 20),
    hardest=lambda random: [
        [[list(range(node + 1, 15)) for node in range(15)]],
        *([acyclic(15, density, random)] for density in (0.3, 0.5, 0.7)),
    ],
)
