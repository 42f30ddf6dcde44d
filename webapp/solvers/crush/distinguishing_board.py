"""A search for a small board on which mistakes that fit one output give different ones."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations, product
from random import Random

import numpy as np

from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.crush.cascade import Board
from webapp.solvers.crush.mistakes import Mistake
from webapp.solvers.crush.programs import RIGHT, Program

# Each size, and how many runs of a program it gets. Counting runs, not seconds, gives everyone the same board.
# The mistakes "assumes a square" and "misses the last column" differ only on a board two wider than it is high.
EFFORT = {(3, 4): 150, (4, 6): 600, (5, 7): 1800}
KINDS = (1, 2, 3, 4)
SEED = 723


@dataclass(frozen=True)
class DistinguishingBoard:
    board: Board
    # The share of pairs of programs, the right one among them, that make different mistakes and differ here.
    told_apart: float


def find_distinguishing_board(
    mistakes: Sequence[Mistake], with_holes: bool, budget: Budget
) -> DistinguishingBoard | None:
    """The smallest board found that tells them all apart, or else the best. None if none tells any apart."""
    groups = [[RIGHT], *(mistake.programs for mistake in mistakes)]
    kinds, random, best = (0, *KINDS) if with_holes else KINDS, Random(SEED), None
    with suppress(OutOfTimeError):
        for shape, effort in EFFORT.items():
            for tried in _hill_climb(groups, shape, kinds, effort // sum(map(len, groups)), random, budget):
                if tried.told_apart == 1:
                    return tried
                if tried.told_apart > (best.told_apart if best else 0):
                    best = tried
    return best


def _hill_climb(
    groups: list[list[Program]],
    shape: tuple[int, int],
    kinds: Sequence[int],
    tries: int,
    random: Random,
    budget: Budget,
) -> Iterator[DistinguishingBoard]:
    """Change a board a little at a time, keeping each change that does no harm."""
    kept = DistinguishingBoard(np.array([random.choices(kinds, k=shape[1]) for _ in range(shape[0])], np.int32), 0)
    for _ in range(tries):
        board = _changed(kept.board, kinds, random)
        tried = DistinguishingBoard(board, _told_apart(groups, board, budget))
        if tried.told_apart >= kept.told_apart:
            kept = tried
            yield kept


def _changed(board: Board, kinds: Sequence[int], random: Random) -> Board:
    """Mistakes show at runs, which single cells seldom make, so a change may draw a whole line."""
    after = board.copy()
    for _ in range(random.randint(1, 3)):
        lines = random.choice((after, after.T))
        length = min(random.choice((1, 1, 1, 1, 3, 3, 4, 6)), lines.shape[1])
        start = random.randint(0, lines.shape[1] - length)
        lines[random.randrange(len(lines)), start : start + length] = random.choice(kinds)
    return after


def _told_apart(groups: list[list[Program]], board: Board, budget: Budget) -> float:
    outputs = [[program.output(board, budget) for program in group] for group in groups]
    # A program that never ends prints nothing to check.
    if any(None in group for group in outputs):
        return 0
    differ = [one != other for pair in combinations(outputs, 2) for one, other in product(*pair)]
    return sum(differ) / len(differ)
