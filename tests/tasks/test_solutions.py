"""Each task's ordinary solution: it is right, it recurses, and its work is counted as a browser would count it."""

import ast
from copy import deepcopy

import pytest

from tests.sampling import sampled
from tests.sandbox.boxes import shared_box
from tests.tasks.dealt import TASKS, cases_of, each_task
from webapp.debugger.comparing import fingerprint
from webapp.debugger.reading import program_for, read_code
from webapp.debugger.types.nodes import Tree, TreeNode, tree_of
from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.text.base import TextError

WITH_A_FAST_REFERENCE = [task for task in TASKS.values() if task.reference]


@pytest.mark.parametrize("task", sampled(WITH_A_FAST_REFERENCE, 4), ids=lambda task: str(task.key))
def test_it_agrees_with_the_fast_reference_and_leaves_its_input_alone(task):
    for group in cases_of(task).values():
        for arguments, truth, _ in group:
            before = deepcopy(arguments)
            assert fingerprint(task.ordinary.output(arguments), task.any_order_at) == truth, arguments
            assert arguments == before


@each_task
def test_its_source_is_a_whole_program_that_recurses(task):
    source, names, example = task.ordinary.source, {"TreeNode": TreeNode}, task.examples[0]
    exec(source, names)
    given = [
        tree_of(each) if isinstance(type_, Tree) else deepcopy(each)
        for type_, each in zip(task.parameters.values(), example, strict=True)
    ]
    output = getattr(names["Solution"](), task.function)(*given)
    assert task.accepts(example, output if task.returns else given[0], task.truth(example, Budget.of(60)))
    assert "webapp" not in source
    functions = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    assert any(f"{function.name}(" in ast.unparse(function.body) for function in functions)


@each_task
def test_the_server_counts_the_same_work_as_a_browser(task):
    box, example = shared_box("python"), task.examples[0]
    box.ask("load", program_for(task, read_code(task.ordinary.source, "python", [task])))
    ending, (_, work) = box.call(*example, seconds=60), task.ordinary.counted(example, lambda _: None)
    assert (ending["calls"], ending["steps"]) == work


@pytest.mark.parametrize(
    ("number", "arguments", "cause"),
    [
        (78, [list(range(40))], "too many"),
        (78, [list(range(4000))], "too many"),
        (39, [[0], 1], "too many"),
        (60, [10**6, 1], "too many"),
        (60, [3, 7], "from 1 to n!"),
        (17, ["10"], "digits 2 to 9"),
    ],
)
def test_an_input_that_it_was_not_written_for_is_refused_with_the_cause(number, arguments, cause):
    with pytest.raises(TextError, match=cause):
        TASKS[number].truth(arguments, Budget.of(60))


def test_an_allowed_input_that_takes_long_is_held_to_the_budget():
    with pytest.raises(OutOfTimeError):
        TASKS[1219].truth([[[1] * 5] * 5], Budget.of(0))


def test_the_deepest_tree_has_an_answer():
    assert TASKS[113].truth([[0, *[None, 0] * 4999], 0], Budget.of(60)) == [[0] * 5000]


def test_a_solution_that_takes_a_tree_says_what_a_node_is():
    assert TASKS[257].ordinary.source.startswith("# A TreeNode has")


def test_an_input_beyond_the_constraints_is_solved_within_the_budget():
    assert len(TASKS[78].truth([list(range(13))], Budget.of(60))) == 2**13
    with pytest.raises(OutOfTimeError):
        TASKS[78].truth([list(range(13))], Budget.of(0))
