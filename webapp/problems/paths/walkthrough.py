"""The traced search in words and pictures."""

from collections.abc import Collection
from typing import Any

from webapp.problems.kit.scenes import Scene, Walk
from webapp.problems.kit.walkthrough import Walkthrough
from webapp.problems.paths.fields import PathFields
from webapp.solvers.budget import Budget
from webapp.solvers.driver import SOLUTION, UNDO, Kind, Rule, Search
from webapp.solvers.grid import Cell, place, short_place
from webapp.solvers.paths.search import CUT_OFF, DEAD_END, END_TOO_SOON, STEP, TOO_FAR, WRONG_COLOUR, BitFloor, search
from webapp.solvers.paths.tree_size import tree_size
from webapp.solvers.recording import Recording
from webapp.solvers.tree_size import TreeSize
from webapp.text.base import plural

_ARROWS = {(-1, 0): "↑", (0, -1): "←", (0, 1): "→", (1, 0): "↓"}


class PathsWalkthrough(Walkthrough[PathFields]):
    opening = "Start on S. Free neighbours are tried in the order up, left, right, down."
    listing = "paths"

    def __init__(self, fields: PathFields, off: Collection[str]) -> None:
        super().__init__(fields, off)
        self.floor = BitFloor(fields.grid)

    @property
    def full_depth(self) -> int:
        return len(self.floor.bit) - 1

    def search(self) -> Search:
        return search(self.floor, self.off)

    def result(self, moves: list[Cell]) -> list[Cell]:
        return [self.floor.start, *moves]

    def name(self, moves: list[Cell]) -> str:
        return short_place(moves[-1]) if moves else "start"

    def squares(self, moves: list[Cell]) -> Collection[Cell]:
        return list(self.floor.beside[self.result(moves)[-1]])

    def label(self, move: Cell, earlier: list[Cell]) -> str:
        row, column = earlier[-1] if earlier else self.floor.start
        return _ARROWS[move[0] - row, move[1] - column]

    def call(self, moves: list[Cell]) -> tuple[str, list[Any]]:
        return "walk", [self.result(moves)[-1], ...]

    def variables(self, moves: list[Cell]) -> dict[str, Any]:
        return {"size of left": self.full_depth - len(moves)}

    def returned(self, recording: Recording, undo: int) -> int:
        return recording.kinds.count(Kind.SOLUTION, recording.partner(undo), undo)

    def sentence(self, rule: Rule, move: Cell, moves: list[Cell]) -> str:
        if rule is SOLUTION:
            return "The walk is at the end with every free cell visited: a solution."
        if rule is STEP:
            return f"Step to {place(move)}."
        if rule is UNDO:
            return f"Nothing is left to try from {place(move)}, so step back."
        left = plural(self.full_depth - len(moves) - 1, "cell")
        if rule is END_TOO_SOON:
            return f"The end is next door, but {left} would stay unvisited."
        if rule is TOO_FAR:
            return (
                f"From {place(move)} the end is {self.floor.distance_to_end(move)} steps away, with only {left} left."
            )
        if rule is WRONG_COLOUR:
            return f"After {place(move)}, the {left} left cannot alternate in colour and finish on the end."
        stranded = self._stranded(rule, move, moves)
        if rule is DEAD_END:
            return f"Stepping to {place(move)} would make {place(stranded[0])} a dead end."
        return f"Stepping to {place(move)} would cut off {plural(len(stranded), 'cell')}."

    def scene(self, rule: Rule, move: Cell, moves: list[Cell]) -> Scene:
        return Walk(
            cells=self.fields.grid,
            path=self.result(moves),
            rejected=move if rule.kind is Kind.REJECT else None,
            culprits=self._stranded(rule, move, moves),
            description=f"A walk of {plural(len(moves), 'step')} so far",
        )

    def _stranded(self, rule: Rule, move: Cell, moves: list[Cell]) -> list[Cell]:
        find = {DEAD_END: self.floor.dead_ends, CUT_OFF: self.floor.unreachable}.get(rule)
        return self.floor.cells(find(move, self.floor.unvisited([*moves, move]))) if find else []

    def tree_size(self, budget: Budget) -> TreeSize:
        return tree_size(self.floor, self.off, budget)
