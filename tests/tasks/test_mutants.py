"""A task's cases must catch every mutant of a right solution that gets some other allowed input wrong."""

import inspect
import json
import resource
import sys
from collections import Counter
from functools import cache
from typing import NamedTuple

import pytest

from tests.reference import crush
from tests.tasks.brute_force import SAMPLED
from tests.tasks.chance_inputs import chance_inputs
from tests.tasks.dealt import TASKS, cases_of, is_right
from tests.tasks.mutation import OutOfStepsError, Program, mutants
from webapp.debugger.inputs.cases import case_of
from webapp.debugger.types.nodes import Tree
from webapp.problems.queens.walkthrough import GIVEN_ONLY_N
from webapp.solvers.budget import Budget
from webapp.tabs.search.listing import read_listing

pytestmark = pytest.mark.slow

# A mutant that only prunes less is not wrong, so running out of steps is never counted as being caught.
TIMES_SLOWER, SPARE_STEPS, MOST_OVERRUNS = 10, 5000, 3
# Most mutants fail at once, and need not be tried on the inputs dealt by chance.
FIRST_CASES = 12
MOST_BYTES = 2 * 1024**3

# No listing finds the kth permutation.
KTH_PERMUTATION = """
from math import factorial

class Solution:
    def getPermutation(self, n, k):
        left, digits = list(range(1, n + 1)), ""
        k -= 1
        while left:
            block = factorial(len(left) - 1)
            digits += str(left.pop(k // block))
            k %= block
        return digits
"""


class Subject(NamedTuple):
    number: int | str
    name: str
    source: str
    call: str
    # How many inputs to deal by chance.
    tries: int


def listed(number, name, without="", call=None, tries=300, renames=()):
    """A listing without the lines of some features and switches."""
    lines = read_listing(name, "python", frozenset(without.split()), frozenset(), tuple(renames))
    source = "\n".join(line.text for line in lines)
    method = source.partition("def ")[2].partition("(")[0]
    call = (call or "{}(*arguments)").format(f"Solution().{method}")
    return Subject(number, f"{number} {name} {without}".strip(), source, call, tries)


def ordinary(key):
    """The task's own solution, for a task that has no listing."""
    task, given = TASKS[key], "*arguments"
    source = task.ordinary.source
    if isinstance(task.input_type.parts[0], Tree):
        source, given = f"{NODES}\n{source}", "tree_of(arguments[0]), *arguments[1:]"
    return Subject(key, f"{key} ordinary", source, f"Solution().{task.function}({given})", 400)


NODES = "from webapp.debugger.types.nodes import TreeNode, tree_of"
CRUSH = "\n".join(map(inspect.getsource, (crush.marked, crush.fallen, crush.cascade)))
EACH_WORD = "[word for word in arguments[1] if {}(arguments[0], word)]"
IN_PLACE = "{}(*arguments) or arguments[0]"
SUBJECTS = [
    Subject(723, "723 reference", CRUSH, "cascade(*arguments)[0]", 300),
    Subject(60, "60 blocks", KTH_PERMUTATION, "Solution().getPermutation(*arguments)", 300),
    listed(79, "boggle", "diagonals", tries=1000),
    listed(212, "boggle", "diagonals letter_counts", EACH_WORD),
    listed(37, "sudoku", "clashing", IN_PLACE, tries=20),
    listed(37, "sudoku", "clashing fewest_first forward_check", IN_PLACE, tries=30),
    listed(51, "queens", "board", renames=GIVEN_ONLY_N.items()),
    listed(52, "queens", "board", "len({}(*arguments))", renames=GIVEN_ONLY_N.items()),
    listed(980, "paths"),
    listed(980, "paths", "distance parity dead_end cut_off"),
    listed(78, "subsets_loop", "repeats"),
    listed(78, "subsets_take_or_skip"),
    listed(90, "subsets_loop"),
    listed(90, "subsets_take_or_skip_repeats"),
    listed(46, "permutations_swap", "repeats"),
    listed(46, "permutations_used", "repeats"),
    listed(47, "permutations_swap"),
    listed(47, "permutations_used"),
    listed(77, "combinations"),
    listed(39, "combination_sum"),
    listed(39, "combination_sum", "too_big"),
    listed(40, "combination_sum", "reuse"),
    listed(40, "combination_sum", "reuse too_big"),
    listed(17, "phone"),
    listed(22, "parentheses"),
    listed(22, "parentheses_unchecked"),
    listed(131, "palindromes"),
    listed(1655, "distribute", tries=2000),
    listed(1655, "distribute", "largest_first top_counts", tries=2000),
    listed(1799, "max_score"),
    *map(ordinary, SAMPLED),
]


@pytest.fixture(autouse=True)
def bounded_memory():
    """A mutant that doubles a list in each call fills any memory within a few dozen steps."""
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    resource.setrlimit(
        resource.RLIMIT_DATA, (MOST_BYTES if soft == resource.RLIM_INFINITY else min(soft, MOST_BYTES), hard)
    )
    yield
    resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))


@cache
def chance_cases(task, tries):
    return [case_of(task, arguments, Budget.of(60)) for arguments in chance_inputs(task, tries)]


def trials(subject, cases):
    """Each case's arguments as JSON, the case, and the steps allowed. The right program must pass them."""
    right, found = Program(subject.source, subject.call), []
    for case in cases:
        output, steps = right.run(arguments := json.dumps(case.arguments), 10**7)
        assert is_right(TASKS[subject.number], case, output), arguments
        found.append((arguments, case, TIMES_SLOWER * steps + SPARE_STEPS))
    return found


def first_failure(program, trials, task, most_overruns=MOST_OVERRUNS):
    overruns = 0
    for arguments, case, most_steps in trials:
        try:
            if not is_right(task, case, program.run(arguments, most_steps)[0]):
                return arguments
        except OutOfStepsError:
            if (overruns := overruns + 1) == most_overruns:
                break
        except Exception:
            return arguments
    return None


@pytest.mark.parametrize("subject", SUBJECTS, ids=[subject.name for subject in SUBJECTS])
def test_the_cases_catch_every_mutant_that_changes_an_answer(subject):
    task = TASKS[subject.number]
    groups = cases_of(task)
    # The largest cases are there to find slow programs, and a mistake should show long before them.
    own = trials(subject, [*groups["examples"], *groups["tiny"], *groups["larger"]])
    by_chance = trials(subject, chance_cases(task, subject.tries))
    tally, missed = Counter(), {}
    for change, source in mutants(subject.source):
        program = Program(source, subject.call)
        if first_failure(program, own[:FIRST_CASES], task):
            tally["caught"] += 1
        elif not (witness := first_failure(program, by_chance, task)):
            tally["never seen wrong"] += 1
        elif first_failure(program, own, task, most_overruns=None):
            tally["caught"] += 1
        else:
            missed[change] = witness
    print(subject.name, dict(tally))
    assert missed == {}
    assert tally["caught"] > tally["never seen wrong"]


def test_every_task_has_a_subject():
    assert {subject.number for subject in SUBJECTS} == set(TASKS)


def test_each_kind_of_mistake_is_made():
    source = "def f(a, b):\n    if a < 1 and not b:\n        a += 2\n    return b[:], True"
    assert {change.partition(": ")[2] for change, _ in mutants(source)} >= {
        "a < 1 -> a <= 1",
        "a += 2 -> a -= 2",
        "2 -> 3",
        "a < 1 and (not b) -> a < 1 or not b",
        "True -> False",
        "a += 2 -> pass",
        "b[:] -> b",
    }


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux holds a process to the limit.")
def test_endless_growth_runs_out_of_memory():
    with pytest.raises(MemoryError):
        Program(f"def f():\n    return bytes({MOST_BYTES})", "f()").run("[]", 1000)


def test_an_endless_loop_runs_out_of_steps():
    with pytest.raises(OutOfStepsError):
        Program("def f():\n    while True:\n        pass", "f()").run("[]", 1000)
