"""Every input that tests a visitor's code must be one that LeetCode allows, and must come with the right answer."""

import itertools
from pathlib import Path
from random import Random

import pytest

from tests.reference import crush
from tests.sampling import sampled
from tests.tasks.brute_force import BEYOND_BRUTE_FORCE, SAMPLED, agrees_with_brute_force, as_digits
from tests.tasks.dealt import HOMES, TASKS, cases_of, each_task, each_task_with_a_page
from webapp import tasks
from webapp.debugger.comparing import Equal, canonical
from webapp.debugger.inputs.cases import all_cases, smaller_cases
from webapp.debugger.inputs.shrinking import weight
from webapp.debugger.tab import DebuggerTab
from webapp.solvers.budget import Budget
from webapp.solvers.sudoku.answer import Solver
from webapp.tasks.traps import sudokus
from webapp.text.base import TextError


def some_cases(task, count):
    """Every example, and a few of each other group."""
    examples, *others = cases_of(task).values()
    random = Random(task.key)
    return [*examples, *(case for group in others for case in random.sample(group, min(count, len(group))))]


def lent_to(task):
    return HOMES[task].tab(DebuggerTab).tasks[task]


def page_input(task, fields):
    job = HOMES[task].job(fields, Budget.of(60), [])
    return lent_to(task).read(job.fields, job.view)


def test_each_file_holds_a_task_with_a_key_of_its_own():
    files = [path for path in Path(tasks.__file__).parent.glob("*.py") if "\nTASK = " in path.read_text("utf-8")]
    assert len(files) == len(TASKS)
    assert set(HOMES) <= set(TASKS.values())


def each_key(one_in):
    return pytest.mark.parametrize("key", [*(key for key in TASKS if key not in SAMPLED), *sampled(SAMPLED, one_in)])


@each_key(8)
def test_every_case_is_allowed_and_comes_once(key):
    task = TASKS[key]
    groups = cases_of(task)
    inputs = [case.arguments for group in groups.values() for case in group]
    assert all(groups.values())
    assert [arguments for arguments in inputs if task.broken_constraint(arguments)] == []
    assert len(set(map(repr, inputs))) == len(inputs)


@each_task
def test_no_input_at_the_limits_is_passed_over(task):
    hardest = task.hardest(Random(0)) if callable(task.hardest) else task.hardest
    assert [arguments for arguments in hardest if task.broken_constraint(arguments)] == []


@pytest.mark.parametrize("number", [37, 40, 131])
def test_the_cases_are_always_the_same(number):
    assert all_cases(TASKS[number], Budget.of(60)) == cases_of(TASKS[number])


@each_key(8)
def test_the_truth_is_what_brute_force_finds(key):
    task = TASKS[key]
    for name, group in cases_of(task).items():
        if name != BEYOND_BRUTE_FORCE.get(task.key):
            for case in group:
                assert agrees_with_brute_force(task, case), case.arguments


@pytest.mark.parametrize("key", [*sampled([key for key in TASKS if key not in SAMPLED], 6), *sampled(SAMPLED, 32)])
def test_smaller_cases_are_allowed_and_lighter(key):
    task, offered = TASKS[key], 0
    for case in some_cases(task, 2):
        smaller = smaller_cases(task, case.arguments, Budget.of(60))
        weights = [weight(task.input_type, other.arguments) for other in smaller]
        assert weights == sorted(weights)
        assert all(each < weight(task.input_type, case.arguments) for each in weights)
        assert not any(task.broken_constraint(other.arguments) for other in smaller)
        for other in smaller[:2]:
            assert agrees_with_brute_force(task, other)
        offered += len(smaller)
    assert offered


@each_task_with_a_page
def test_an_input_comes_back_from_the_page_whatever_was_there(task):
    earlier = itertools.cycle(HOMES[task].examples.values())
    for case, fields in zip(some_cases(task, 8), earlier, strict=False):
        assert page_input(task, fields | lent_to(task).write(*case.arguments)) == case.arguments


@each_task_with_a_page
def test_the_page_opens_on_an_input_of_the_task(task):
    first_example = next(iter(HOMES[task].examples.values()))
    assert task.truth(page_input(task, lent_to(task).opens_on or first_example), Budget.of(60)) is not None


@pytest.mark.parametrize(
    ("number", "arguments", "clause"),
    [
        (723, [[[1, 2, 3], [1, 2, 3]]], "3 to 50 rows"),
        (723, [[[0, 1, 2]] * 3], "from 1 to 2,000"),
        (79, [[["A", "B"], ["C"]], "A"], "equally long"),
        (79, [[["A"]], "A1"], "only English letters"),
        (212, [[["a"]], ["a", "a"]], "no repeats"),
        (212, [[["A"]], ["a"]], "small English letters"),
        (37, [[["."] * 9] * 8], "9 rows"),
        (37, [[["0"] * 9] * 9], "a digit"),
        (37, [[["."] * 9] * 9], "exactly one solution"),
        (37, [[["1"] * 9] * 9], "exactly one solution"),
        (51, [10], "from 1 to 9"),
        (980, [[[1, 0, 1, 2]]], "one start and one end"),
        (78, [[1, 1]], "no repeats"),
        (90, [[11]], "from -10 to 10"),
        (46, [[]], "1 to 6 numbers"),
        (60, [3, 7], "n!"),
        (77, [3, 4], "from 1 to n"),
        (39, [[1, 2], 3], "from 2 to 40"),
        (39, [[2, 2], 4], "no repeats"),
        (39, [[2, 3, 4, 5, 6], 40], "fewer than 150"),
        (40, [[1], 31], "from 1 to 30"),
        (17, ["21"], "2 to 9"),
        (17, [""], "1 to 4 digits"),
        (22, [0], "from 1 to 8"),
        (131, ["aAa"], "small letters"),
        (1655, [list(range(1, 52)), [1]], "different values"),
        (1799, [[1, 2, 3]], "even count"),
        (140, ["a" * 20, ["a", "aa", "aaa"]], "100,000 characters"),
        (301, ["(" * 21], "at most 20"),
        (494, [[1000, 1], 1], "sum of nums"),
        (698, [[1] * 5, 5], "more than 4 times"),
        (797, [[[1], [0]]], "no cycle"),
        (1219, [[[1] * 13] * 2], "at most 25"),
        (1980, [["0", "1"]], "as long as nums"),
        (2305, [[1, 2], 3], "length of cookies"),
        ("boggle", [[["A", "B"]], "A"], "square"),
        ("graph-colouring", [2, [[0, 2]], 1], "less than v"),
        ("graph-colouring", [2, [[0, 1], [1, 0]], 1], "no two edges"),
        ("knights-tour", [5, 5, 0, 1], "there is a tour"),
    ],
)
def test_an_input_outside_the_constraints_is_named_and_not_shrunk(number, arguments, clause):
    assert clause in TASKS[number].broken_constraint(arguments)
    assert smaller_cases(TASKS[number], arguments, Budget.of(60)) == []


@pytest.mark.parametrize(
    ("number", "fields", "cause"),
    [
        (46, {"items": "1,2,3", "take": "2"}, "takes 2 of them"),
        (47, {"items": "1,1,3", "take": "0"}, "takes 0 of them"),
        (60, {"items": "1,2,3", "order": "lex", "take": "2"}, "takes 2 of them"),
        (60, {"items": "2,3"}, "other items"),
        (77, {"pool": "a,b,c", "k": "2"}, "pool of other items"),
        (78, {"items": "a,b"}, "only numbers"),
        (39, {"candidates": "2,3", "target": "5", "reuse": "false"}, "used again"),
        (40, {"candidates": "2,3", "target": "5"}, "as often as it is listed"),
        (37, {"board": "1.../2.../...2/...4"}, "9×9"),
        (37, {"board": sudokus.EXAMPLE.replace("7...2...6", "7.......6")}, "several solutions"),
        (37, {"board": sudokus.EXAMPLE.replace("53..7", "531.7")}, "no solution"),
        (22, {"n": "500"}, "too many to compare"),
        (131, {"text": "a" * 1000}, "too many to compare"),
        (79, {"board": "AB/CD", "guess": "AD"}, "no diagonals"),
        ("boggle", {"board": "AB/CD", "guess": "AD", "diagonals": "false"}, "with diagonals"),
        ("boggle", {"board": "A#/CD", "guess": "AD"}, "one letter in every cell"),
        (51, {"board": "Q.../..../..../...."}, "pinned queens"),
    ],
)
def test_a_page_that_the_task_cannot_take_is_refused_with_the_cause(number, fields, cause):
    task = TASKS[number]
    with pytest.raises(TextError, match=cause):
        task.truth(page_input(task, fields), Budget.of(60))


@pytest.mark.parametrize(
    ("number", "fields"),
    [(46, {"items": "1,2,3", "take": "2"}), (60, {"items": "1,2,3", "take": "2"}), (77, {"pool": "a,b", "k": "1"})],
)
def test_an_input_clears_the_settings_that_its_task_lacks(number, fields):
    task = TASKS[number]
    assert page_input(task, fields | lent_to(task).write(*task.examples[0])) == task.examples[0]


def test_the_stages_of_crush_are_the_boards_after_each_fall():
    task = TASKS[723]
    for case in some_cases(task, 10):
        (board,), boards = case.arguments, []
        while crushed := crush.marked(board):
            boards.append(board := crush.fallen(board, crushed))
        assert task.stages(case.arguments, Budget.of(60)) == boards


@pytest.mark.parametrize("puzzle", [*sudokus.NEED_A_GUESS, *sudokus.SPARSE])
def test_forced_digits_alone_do_not_solve_the_harder_sudokus(puzzle):
    solver, disguised = Solver(9, Budget.of(60)), sudokus.disguised(puzzle, Random(puzzle))
    assert len(solver.solutions(as_digits(disguised[start : start + 9] for start in range(0, 81, 9)))) == 1
    assert solver.nodes > 1


def test_only_the_order_that_a_task_leaves_free_is_ignored():
    exact, outer, both = (comparison.value for comparison in Equal)
    output, reordered, turned = [[1, 2], [3]], [[3], [1, 2]], [[2, 1], [3]]
    assert len({canonical(other, exact) for other in (output, reordered, turned)}) == 3
    assert canonical(output, outer) == canonical(reordered, outer) != canonical(turned, outer)
    assert canonical(output, both) == canonical(turned, both) != canonical([*output, [3]], both)
