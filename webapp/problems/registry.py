"""Every problem, in the groups and the order of the gallery."""

from webapp.debugger.setting import ExercisePage
from webapp.debugger.tab import DebuggerTab
from webapp.debugger.workbench import Workbench
from webapp.page.page import AnyPage
from webapp.problems.base.problem import AnyProblem
from webapp.problems.boggle.game import Game
from webapp.problems.boggle.problem import Boggle
from webapp.problems.combination_sum.problem import CombinationSum
from webapp.problems.combinations.problem import Combinations
from webapp.problems.crush.problem import Crush
from webapp.problems.distribute.problem import Distribute
from webapp.problems.max_score.problem import MaxScore
from webapp.problems.palindromes.problem import Palindromes
from webapp.problems.parentheses.problem import Parentheses
from webapp.problems.paths.problem import Paths
from webapp.problems.permutations.problem import Permutations
from webapp.problems.phone.problem import Phone
from webapp.problems.queens.problem import Queens
from webapp.problems.sample_code import EXAMPLES, EXERCISES
from webapp.problems.subsets.problem import Subsets
from webapp.problems.sudoku.problem import Sudoku
from webapp.tasks.registry import TASKS

GROUPS: dict[str, list[AnyProblem]] = {
    "Boards": [Crush(), Boggle(), Sudoku(), Queens(), Paths()],
    "Lists": [Subsets(), Permutations(), Combinations(), CombinationSum()],
    "Strings": [Phone(), Parentheses(), Palindromes()],
    "With a memo": [Distribute(), MaxScore()],
}
PROBLEMS: list[AnyProblem] = [problem for group in GROUPS.values() for problem in group]
WORKBENCH = Workbench(TASKS.values(), (problem.tab(DebuggerTab) for problem in PROBLEMS if problem.tasks), EXAMPLES)
IN_THE_API: list[AnyPage] = [*PROBLEMS, WORKBENCH]
EXERCISE = ExercisePage(EXERCISES)
PAGES: list[AnyPage] = [*IN_THE_API, EXERCISE, Game()]
