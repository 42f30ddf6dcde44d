"""Random grids that have a walk."""

from random import Random

from webapp.solvers.grid import neighbours


def deal_walkable(height: int, width: int, random: Random) -> list[list[int]]:
    """Scramble a snake over the whole grid, now and then turning the cell at one end into a wall."""
    walk = [(r, c) for r in range(height) for c in (range(width) if r % 2 else reversed(range(width)))]
    for _ in range(1 + len(walk) // 10):
        for _ in range(60):
            if random.random() < 0.5:
                walk.reverse()
            # Join the end to a neighbour, and reverse all that follows that neighbour. The same cells are visited.
            joint = walk.index(random.choice([cell for cell in neighbours(walk[-1], height, width) if cell in walk]))
            walk[joint + 1 :] = walk[:joint:-1]
        walk.pop()
    marks = dict.fromkeys(walk, 0) | {walk[0]: 1, walk[-1]: 2}
    return [[marks.get((r, c), -1) for c in range(width)] for r in range(height)]
