"""Whether m colours are enough for a graph's vertices."""

from collections.abc import Iterator
from itertools import combinations, pairwise, product
from random import Random

from webapp.tasks.vocabulary import Arguments, Between, Boolean, Integer, ListOf, Rule, Size, Task, Theme

# Three colours are enough, but not for painting the vertex with the fewest choices next and never going back.
TANGLE = [[0, 2], [0, 4], [0, 5], [0, 6], [1, 2], [1, 3], [1, 4], [2, 6], [3, 5], [3, 6], [3, 7], [4, 7], [6, 7]]


def graph_of(v: int, colours: int, density: float, random: Random) -> list[list[int]]:
    """So many colours are enough, though taking the first that is free often needs more."""
    hidden = random.sample(range(v), v)
    edges = [
        random.sample((a, b), 2)
        for a, b in combinations(range(v), 2)
        if (hidden[a] - hidden[b]) % colours and random.random() < density
    ]
    return random.sample(edges, len(edges))


def traps(random: Random) -> Iterator[Arguments]:
    pairs = list(map(list, combinations(range(4), 2)))
    yield from ([4, list(edges), 2] for count in range(2, 5) for edges in combinations(pairs, count))
    yield from ([v, graph_of(v, v, 1, random), m] for v in range(2, 7) for m in (v - 1, v))
    yield from ([v, [[at, (at + 1) % v] for at in range(v)], 2] for v in range(3, 11))
    yield [8, TANGLE, 3]
    # A line of vertices, which is painted from both ends if they are taken by their numbers.
    yield from ([v, list(map(list, pairwise(random.sample(range(v), v)))), 2] for v in (6, 7, 8) * 4)
    for v, colours, density in product(range(5, 9), (2, 3, 4), (0.4, 0.6, 0.7, 0.8, 0.9) * 2):
        edges = graph_of(v, colours, density, random)
        yield from ([v, edges, m] for m in (colours - 1, colours))


class Solution:
    def graphColoring(self, v: int, edges: list[list[int]], m: int) -> bool:
        joined: list[list[int]] = [[] for _ in range(v)]
        for a, b in edges:
            joined[a].append(b)
            joined[b].append(a)
        colours = [0] * v  # 0 until the vertex has one.

        def paint(vertex: int) -> bool:
            if vertex == v:
                return True
            taken = {colours[other] for other in joined[vertex]}
            # The colours that nothing has yet are all alike, so only one of them is tried.
            for colour in range(1, min(m, max(colours) + 1) + 1):
                if colour not in taken:
                    colours[vertex] = colour
                    if paint(vertex + 1):
                        return True
                    colours[vertex] = 0
            return False

        return paint(0)


TASK = Task(
    key="graph-colouring",
    title="Graph Colouring",
    statement=(
        "A graph has `v` vertices, numbered from 0. Each pair in `edges` joins two of them, both ways.\n\n"
        "Return whether every vertex can be given one of `m` colours so that no edge joins two of the same "
        "colour."
    ),
    theme=Theme.PATHS,
    difficulty="medium",
    place=40,
    function="graphColoring",
    has_common_name=True,
    synonyms={"graphColoring": ["graphColouring", "canColor", "canColour"], "v": ["n"], "m": ["k"]},
    parameters={
        "v": Size(1, 10),
        "edges": ListOf(ListOf(Integer(0, 9), 2, 2, is_distinct=True), 0, 45),
        "m": Integer(1, 10),
    },
    returns=Boolean(),
    constraints=[
        Rule("every number in edges is less than v", lambda v, edges, m: all(max(edge) < v for edge in edges)),
        Rule("no two edges join the same vertices", lambda v, edges, m: len(set(map(frozenset, edges))) == len(edges)),
        Between("m", 1, "v"),
    ],
    solution=Solution,
    examples=[[4, [[0, 1], [1, 3], [2, 3], [3, 0], [0, 2]], 3], [3, [[0, 1], [1, 2], [0, 2]], 2]],
    traps=traps,
    is_quick=lambda v, edges, m: v <= 6 or m <= 3,
    hardest=lambda random: [
        [10, graph_of(10, colours, 1, random), m] for colours, m in ((3, 3), (4, 3), (5, 4), (5, 5), (10, 10))
    ],
)
