"""Which of the usual wrong programs give a learner's output."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from webapp.solvers.budget import Budget
from webapp.solvers.crush.cascade import Board, fall
from webapp.solvers.crush.programs import RIGHT, Loop, Program, output_key
from webapp.solvers.crush.usual_mistakes import USUAL_MISTAKES, in_every_loop


@dataclass(frozen=True)
class Mistake:
    name: str
    round: int  # Where it first goes astray, from 1.
    programs: list[Program]  # The ways of making it that fit.


def has_floating_candies(board: Board) -> bool:
    return not np.array_equal(board, fall(board, board != 0))


def recognise(start: Board, output: Board, budget: Budget) -> Iterator[Mistake]:
    """Each mistake that turns `start` into this wrong output. A match does not prove that it was made."""
    wanted, before = output_key(output), start
    for done, after in enumerate(RIGHT.rounds(start, budget)):
        if output_key(before) == wanted:
            yield Mistake("stopped_early", done + 1, [Program(most_rounds=done)])
        before = after
    is_floating = has_floating_candies(start)
    for name, ways in USUAL_MISTAKES.items():
        # With candies in the air at the start, it matters how even a sound loop ends.
        loop_matters = is_floating and all(way.loop is Loop.UNTIL_UNCHANGED for way in ways)
        tried = in_every_loop(*ways) if loop_matters else ways
        if fitting := [way for way in tried if way.output(start, budget) == wanted]:
            yield Mistake(name, min(_first_wrong_round(way, start, budget) for way in fitting), fitting)


def _first_wrong_round(program: Program, start: Board, budget: Budget) -> int:
    agreed = 0
    for theirs, right in zip(program.rounds(start, budget), RIGHT.rounds(start, budget), strict=False):
        if not np.array_equal(theirs, right):
            break
        agreed += 1
    return agreed + 1
