"""What the practice list needs of every task, and the tasks whose inputs or answers can all be listed."""

import re
from collections import Counter
from itertools import combinations_with_replacement, permutations, product, starmap

import pytest

from tests.reference import choosing, spelling, walking
from tests.sampling import sampled
from tests.tasks.dealt import TASKS, cases_of, each_task
from webapp.debugger.themes import Theme
from webapp.solvers.budget import Budget
from webapp.solvers.grid import in_rows
from webapp.tasks.traps.texts import every_text
from webapp.text.base import compact_json


def inputs_of(key):
    return [case.arguments for group in cases_of(TASKS[key]).values() for case in group]


@each_task
def test_it_has_a_statement_and_a_place(task):
    assert task.theme
    assert task.place in range(10, 1000, 10)
    assert set(task.parameters) <= set(re.findall(r"`(\w+)[`\[]", task.statement))
    assert task.statement.count("`") % 2 == 0
    assert "return" in task.statement.lower()
    assert 0 not in task.any_order_at or "any order" in task.statement
    assert len(task.examples) in (2, 3)


def test_the_themes_are_balanced_and_no_two_tasks_share_a_place():
    sizes = Counter(task.theme for task in TASKS.values())
    assert set(sizes) == set(Theme)
    assert max(sizes.values()) <= 2 * min(sizes.values())
    assert len({(task.theme, task.place) for task in TASKS.values()}) == len(TASKS)


@pytest.mark.slow
def test_the_cases_that_a_server_keeps_are_small():
    assert sum(len(compact_json(cases_of(task))) for task in TASKS.values()) < 3_000_000


@pytest.mark.parametrize("key", ["hanoi", 22, 51, 52, 89, 216, 401, 526, 967, 1718, 3211])
def test_the_cases_are_every_allowed_input(key):
    task = TASKS[key]
    every = map(list, product(*(range(type_.low, type_.high + 1) for type_ in task.parameters.values())))
    assert sorted(inputs_of(key)) == [arguments for arguments in every if not task.broken_constraint(arguments)]


def test_the_24_game_has_every_hand_though_not_in_every_order():
    """A right solution may need a tenth of a second for a hand, and there are 6,561 orders."""
    assert {tuple(sorted(cards)) for (cards,) in inputs_of(679)} == set(combinations_with_replacement(range(1, 10), 4))


def test_the_knight_has_every_start_but_mirror_images_on_the_largest_board():
    """Plain backtracking takes most of a test's time over all 13 starts there."""

    def unmirrored(m, n, r, c):
        return (m, n, *sorted([abs(r - 2), abs(c - 2)])) if m == n == 5 else (m, n, r, c)

    allowed = (each for each in product(range(6), repeat=4) if not TASKS["knights-tour"].broken_constraint(each))
    assert set(starmap(unmirrored, inputs_of("knights-tour"))) == set(starmap(unmirrored, allowed))


def test_happy_strings_has_every_input_but_the_longest():
    """Sifting 3ⁿ strings is accepted. For every k, the three longest would take that 90 million steps."""
    assert set(map(tuple, inputs_of(1415))) > set(product(range(1, 8), range(1, 101)))


def test_the_di_string_has_every_pattern_but_the_longest():
    """Trying every order of the digits is accepted. The 384 longest patterns would take that 60 million steps."""
    assert {pattern for (pattern,) in inputs_of(2375)} > set(every_text("ID", 1, 6))


def smallest_by_runs(pattern):
    digits = iter("123456789")
    return "".join("".join(next(digits) for _ in run + "I")[::-1] for run in pattern.split("I"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "inputs", "brute_force"),
    [
        (679, [list(cards) for cards in product(range(1, 10), repeat=4)], choosing.makes_24),
        (2375, every_text("ID", 7, 8), smallest_by_runs),
    ],
    ids=["679", "2375"],
)
def test_the_truth_holds_on_the_inputs_that_are_no_cases(key, inputs, brute_force):
    assert [each for each in inputs if TASKS[key].truth([each], Budget.of(60)) != brute_force(each)] == []


@pytest.mark.parametrize(("m", "n"), sampled(product(range(1, 6), repeat=2), 7))
def test_no_start_is_withheld_that_has_a_tour(m, n):
    for r, c in product(range(m), range(n)):
        assert not TASKS["knights-tour"].broken_constraint([m, n, r, c]) or not walking.knights_tour(m, n, r, c)


TOUR = [0, 3, 6, 9, 11, 8, 1, 4, 2, 5, 10, 7]
RINGS = [[0, 1, 3, 2], [0, 2, 3, 1]]


@pytest.mark.parametrize(
    ("key", "arguments", "right", "wrong"),
    [
        (
            89,
            [2],
            RINGS,
            [[], [0, 1], [0, 1, 0, 1], *(list(o) for o in permutations(range(4)) if list(o) not in RINGS)],
        ),
        (89, [3], [], [[0, 1, 3, 2, 6, 4, 5, 7]]),
        (1980, [["01", "10"]], ["00", "11"], ["01", "10", "", "0", "000", "02"]),
        (
            842,
            ["1101111"],
            spelling.additive_cuttings("1101111"),
            [[], [1101111], [110, 1111], [1, 1, 0, 1111], [1, 1, 2]],
        ),
        (842, ["0123"], [[]], [[1, 2, 3], [0, 1, 2, 3], [123]]),
        (842, [f"1{2**31 - 1}{2**31}"], [[]], [[1, 2**31 - 1, 2**31]]),
        (
            "knights-tour",
            [3, 4, 0, 0],
            [in_rows(TOUR, 4)],
            [
                [],
                in_rows(TOUR, 3),
                in_rows(list(range(12)), 4),
                in_rows(TOUR, 4)[::-1],
                in_rows([n + 1 for n in TOUR], 4),
            ],
        ),
    ],
)
def test_where_many_outputs_are_right_just_those_are_accepted(key, arguments, right, wrong):
    task = TASKS[key]
    truth = task.truth(arguments, Budget.of(60))
    assert [output for output in [truth, *right, *wrong] if task.accepts(arguments, output, truth)] == [truth, *right]
