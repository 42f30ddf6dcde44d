"""Every problem, in the groups and the order of the gallery."""

from webapp.problems.boggle.game import Game
from webapp.problems.boggle.problem import Boggle
from webapp.problems.combinations.problem import Combinations
from webapp.problems.crush.problem import Crush
from webapp.problems.distribute.problem import Distribute
from webapp.problems.kit.page import AnyPage
from webapp.problems.kit.problem import AnyProblem
from webapp.problems.max_score.problem import MaxScore
from webapp.problems.paths.problem import Paths
from webapp.problems.permutations.problem import Permutations
from webapp.problems.queens.problem import Queens
from webapp.problems.subsets.problem import Subsets

GROUPS: dict[str, list[AnyProblem]] = {
    "Boards": [
        Crush(),
        Boggle(),
        Queens(),
        Paths(),
    ],
    "Lists": [
        Subsets(),
        Permutations(),
        Combinations(),
    ],
    "With a memo": [
        Distribute(),
        MaxScore(),
    ],
}
PROBLEMS: list[AnyProblem] = [problem for group in GROUPS.values() for problem in group]
PAGES: list[AnyPage] = [*PROBLEMS, Game()]
