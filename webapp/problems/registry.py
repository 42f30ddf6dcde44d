"""Every problem, in the gallery's order."""

from typing import Any

from webapp.problems.boggle.game import Game
from webapp.problems.boggle.problem import Boggle
from webapp.problems.combinations.problem import Combinations
from webapp.problems.crush.problem import Crush
from webapp.problems.distribute.problem import Distribute
from webapp.problems.kit.page import Page
from webapp.problems.kit.problem import Problem
from webapp.problems.max_score.problem import MaxScore
from webapp.problems.paths.problem import Paths
from webapp.problems.permutations.problem import Permutations
from webapp.problems.queens.problem import Queens
from webapp.problems.subsets.problem import Subsets

PROBLEMS: list[Problem[Any, Any]] = [
    Crush(),
    Boggle(),
    Queens(),
    Paths(),
    Subsets(),
    Permutations(),
    Combinations(),
    Distribute(),
    MaxScore(),
]
PAGES: list[Page[Any, Any]] = [*PROBLEMS, Game()]
