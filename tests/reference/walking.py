"""Exercises on trees, graphs and boards, by lengthening every path at once. Nothing here recurses."""

from itertools import combinations, product


def every_path(starts, onward):
    """That has no place twice."""
    paths = [(start,) for start in starts]
    for path in paths:
        paths += [(*path, place) for place in onward(path[-1]) if place not in path]
    return paths


def leaf_paths(levels):
    """The children of the ith node that is there stand at 2i + 1 and 2i + 2."""
    nodes = [at for at, value in enumerate(levels) if value is not None]
    children = {at: {2 * i + 1, 2 * i + 2}.intersection(there) for there in [set(nodes)] for i, at in enumerate(nodes)}
    return [[levels[at] for at in path] for path in every_path(nodes[:1], children.get) if not children[path[-1]]]


def graph_paths(graph):
    return [list(path) for path in every_path([0], graph.__getitem__) if path[-1] == len(graph) - 1]


def can_colour(v, edges, m):
    """Each colour takes a set of vertices with no edge among them."""
    joined = {frozenset(edge) for edge in edges}
    sets = (frozenset(each) for size in range(v + 1) for each in combinations(range(v), size))
    apart, coloured = [each for each in sets if not any(edge <= each for edge in joined)], {frozenset()}
    for _ in range(m):
        coloured = {before | each for before in coloured for each in apart}
    return frozenset(range(v)) in coloured


_STEPS = {1: "D", -1: "U", 1j: "R", -1j: "L"}


def _open_cells(grid):
    return {r + c * 1j: value for r, row in enumerate(grid) for c, value in enumerate(row) if value}


def _walks(cells, starts, steps=_STEPS):
    return every_path(starts, lambda cell: [cell + step for step in steps if cell + step in cells])


def maze_paths(maze):
    cells, end = _open_cells(maze), (len(maze) - 1) * (1 + 1j)
    walks = (walk for walk in _walks(cells, {0} & set(cells)) if walk[-1] == end)
    return ["".join(_STEPS[walk[at] - walk[at - 1]] for at in range(1, len(walk))) for walk in walks]


def most_gold(grid):
    cells = _open_cells(grid)
    return max([0, *(sum(map(cells.get, walk)) for walk in _walks(cells, cells))])


def has_no_clash(board):
    digits = [(r, c, digit) for r, row in enumerate(board) for c, digit in enumerate(row) if digit != "."]
    twins = ((r, c, y, x) for (r, c, digit), (y, x, other) in combinations(digits, 2) if digit == other)
    return not any(r == y or c == x or (r // 3 == y // 3 and c // 3 == x // 3) for r, c, y, x in twins)


def knights_tour(m, n, r, c):
    """None if there is none. Of the paths that have used the same squares and end alike, one is kept."""
    squares = list(product(range(m), range(n)))
    leaps = [[at for at, (i, j) in enumerate(squares) if (i - y) ** 2 + (j - x) ** 2 == 5] for y, x in squares]
    paths = {(1 << r * n + c, r * n + c): (r * n + c,)}
    for _ in squares[1:]:
        paths = {
            (used | 1 << to, to): (*path, to)
            for (used, at), path in paths.items()
            for to in leaps[at]
            if not used >> to & 1
        }
    return next(([[path.index(y * n + x) for x in range(n)] for y in range(m)] for path in paths.values()), None)
