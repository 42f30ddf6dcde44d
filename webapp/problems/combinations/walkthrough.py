"""The traced search in words and pictures."""

from typing import Any

from webapp.problems.combinations.fields import CombinationFields
from webapp.problems.kit.display import braced
from webapp.problems.kit.scenes import Chip, Chips, Scene
from webapp.problems.kit.walkthrough import Walkthrough
from webapp.solvers.budget import Budget
from webapp.solvers.combinations.search import PICK, TOO_FEW_LEFT, search
from webapp.solvers.combinations.tree_size import tree_size
from webapp.solvers.driver import SOLUTION, Rule, Search
from webapp.solvers.tree_size import TreeSize
from webapp.text.base import plural


def picked_scene(n: int, k: int, picked: list[int], rejected: int | None = None) -> Scene:
    chips: list[Chip] = [(number, "rejected" if number == rejected else "plain") for number in range(1, n + 1)]
    for number in picked:
        chips[number - 1] = (number, "taken")
    return Chips(
        rows={"Numbers": chips, f"Combination of {k:,}": [(number, "taken") for number in picked]},
        description=f"Picked: {braced(picked)}",
    )


class CombinationsWalkthrough(Walkthrough[CombinationFields]):
    opening = "Start with nothing picked. Numbers are picked in rising order, so no set comes twice."
    listing = "combinations"

    @property
    def full_depth(self) -> int:
        return min(self.fields.k, 1000)

    def search(self) -> Search:
        return search(self.fields.n, self.fields.k, self.off)

    def call(self, moves: list[int]) -> tuple[str, list[Any]]:
        return "pick", [moves[-1] + 1 if moves else 1]

    def variables(self, moves: list[int]) -> dict[str, Any]:
        return {"path": moves}

    def sentence(self, rule: Rule, move: int, moves: list[int]) -> str:
        if rule is SOLUTION:
            return f"That makes {len(moves)}: {braced(moves)} is a combination."
        if rule is TOO_FEW_LEFT:
            left, needed = plural(self.fields.n - move, "number"), self.fields.k - len(moves) - 1
            return f"Picking {move} leaves {left} after it, and {needed:,} more would be needed."
        return f"Pick {move}." if rule is PICK else f"Put {move} back."

    def scene(self, rule: Rule, move: int, moves: list[int]) -> Scene:
        return picked_scene(self.fields.n, self.fields.k, moves, move if rule is TOO_FEW_LEFT else None)

    def tree_size(self, budget: Budget) -> TreeSize:
        return tree_size(self.fields.n, self.fields.k, self.full_depth, self.off)
