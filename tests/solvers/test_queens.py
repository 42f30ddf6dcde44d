from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.reference import queens as reference
from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.queens import batch_search, catalogue, uncounted
from webapp.solvers.queens.answer import solve
from webapp.solvers.queens.catalogue import RECENT, StoredSolutions
from webapp.solvers.queens.cover import Cover
from webapp.solvers.queens.position import Position
from webapp.solvers.queens.slices import Slice, count_slice
from webapp.solvers.queens.symmetry import count_by_prefix
from webapp.solvers.queens.uncounted import staircase


@pytest.fixture(autouse=True)
def _empty_cache():
    RECENT.clear()
    yield
    RECENT.clear()


def ample():
    return Budget.of(60)


def empty(size):
    return ["." * size] * size


def page(solutions, offset, limit=None):
    return list(islice(solutions.results(offset, ample()), limit))


def is_solution(board, columns):
    size = len(board)
    lines = [{column + slope * row for row, column in enumerate(columns)} for slope in (-1, 0, 1)]
    fits = all(row[c] != "#" and ("Q" not in row or row[c] == "Q") for row, c in zip(board, columns, strict=True))
    return fits and all(len(line) == size for line in lines) and lines[1] == set(range(size))


def planted(size, pins, share_open, seed=0):
    """A board with some queens of a known solution pinned, and only a share of the other squares open."""
    random = Random(seed)
    board = [["." if random.random() < share_open else "#" for _ in range(size)] for _ in range(size)]
    pinned = random.sample(range(size), pins)
    for row, column in enumerate(Cover(Position.of(empty(size))).any_solution(ample())):
        board[row][column] = "Q" if row in pinned else "."
    return board


@st.composite
def boards(draw):
    size = draw(st.integers(1, 9))
    board = [["."] * size for _ in range(size)]
    cells = st.tuples(st.integers(0, size - 1), st.integers(0, size - 1))
    mirrored = draw(st.booleans())
    for row, column in draw(st.lists(cells, max_size=2 * size)):
        board[row][column] = board[row][~column if mirrored else column] = "#"
    for row, column in draw(st.lists(cells, max_size=0 if mirrored else 2)):
        board[row][column] = "Q"
    return board


def slices_of(board, seconds):
    slices = [count_slice(board, 0, Budget.of(seconds))]
    while slices[-1].cursor < slices[-1].end:
        slices.append(count_slice(board, slices[-1].cursor, Budget.of(seconds)))
    return slices


@given(boards(), st.integers(0, 40))
def test_count_and_results_match_the_textbook(board, offset):
    expected = reference.solutions(board)
    solutions = solve(board, ample())
    assert solutions.count == len(expected)
    assert page(solutions, offset) == expected[offset:]
    assert bool(solutions.reason) == (not expected)


@given(boards())
def test_exact_cover_matches_the_textbook(board):
    expected = reference.solutions(board)
    position = Position.of(board).reduced()
    assert (sorted(Cover(position).solutions(ample())) if position else []) == expected
    assert (position and Cover(position).any_solution(ample())) in (expected or [None])


@given(boards())
def test_slices_add_up_to_the_count(board):
    assert sum(piece.found for piece in slices_of(board, 60)) == len(reference.solutions(board))


def test_every_offset_is_right_when_prefixes_are_split_again(monkeypatch):
    monkeypatch.setattr(batch_search, "MIN_PREFIXES", 2)
    monkeypatch.setattr(catalogue, "SOLUTIONS_PER_READ", 3)
    monkeypatch.setattr(catalogue, "MOST_KEPT", 5)
    expected = reference.solutions(empty(8))
    solutions = solve(empty(8), ample())
    assert [page(solutions, offset, 2) for offset in range(94)] == [expected[i : i + 2] for i in range(94)]


@pytest.mark.parametrize("size", range(4, 11))
def test_symmetry_counts_under_each_prefix_as_the_textbook_does(monkeypatch, size):
    monkeypatch.setattr(batch_search, "MIN_PREFIXES", 100)
    search = batch_search.BatchSearch(Position.of(empty(size)))
    prefixes = search.branch(search.root)
    expected = Counter(tuple(solution[: prefixes.queens.shape[1]]) for solution in reference.solutions(empty(size)))
    counts = count_by_prefix(search, prefixes, ample())
    assert Counter(dict(zip(map(tuple, prefixes.queens.tolist()), counts.tolist(), strict=True))) == expected


def test_a_board_counted_by_symmetry_is_read_in_order_from_any_offset():
    board = empty(catalogue.SMALLEST_BY_SYMMETRY)
    expected, solutions = reference.solutions(board), solve(board, ample())
    assert (solutions.count, page(solutions, 0)) == (len(expected), expected)
    for offset in Random(0).sample(range(len(expected)), 20):
        assert page(solutions, offset, 3) == expected[offset : offset + 3]


def test_fourteen_queens_to_the_last_solution():
    solutions = solve(empty(14), ample())
    assert solutions.count == 365_596
    assert page(solutions, 365_595) == [[13 - column for column in page(solutions, 0, 1)[0]]]
    assert page(solutions, 10**40) == []


@pytest.mark.parametrize(("size", "pins", "share_open"), [(100, 82, 1), (40, 23, 1), (24, 0, 0.25), (100, 0, 0.035)])
def test_large_cramped_boards_are_exact(size, pins, share_open):
    board = planted(size, pins, share_open)
    solutions = solve(board, ample())
    results = page(solutions, 0)
    assert solutions.count == len(results) > 0
    assert results == sorted(Cover(Position.of(board).reduced()).solutions(ample()))
    assert all(is_solution(board, result) for result in results)


def test_the_staircase_solves_every_empty_board():
    assert all(is_solution(empty(size), staircase(size)) for size in range(4, 101))


@pytest.mark.parametrize("board", [empty(20), empty(100), planted(100, 10, 0.8)])
def test_a_hopeless_count_gives_an_example_without_searching(board):
    polls = []
    solutions = solve(board, Budget.of(60, lambda: polls.append(None)))
    assert solutions.count is None
    assert is_solution(board, solutions.example)
    assert len(polls) < 5_000


def test_without_a_count_the_first_results_are_still_in_order(monkeypatch):
    monkeypatch.setattr(uncounted, "QUICK_COUNT_SECONDS", 1e-9)
    board = planted(16, 0, 0.47)
    expected = reference.solutions(board)
    solutions = solve(board, Budget.of(0))
    assert solutions.count is None
    assert len(expected) > 3
    assert page(solutions, 3) == expected[3:]


def test_a_spent_budget_is_unknown_and_never_zero():
    solutions = solve(empty(10), Budget.of(0))
    assert (solutions.count, solutions.reason) == (None, None)
    assert is_solution(empty(10), solutions.example)
    with pytest.raises(OutOfTimeError):
        next(solutions.results(0, Budget.of(0)))


def test_other_errors_from_the_budget_pass_through():
    def refuse():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        solve(empty(10), Budget.of(60, refuse))


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        ("Q.Q/.../...", "pinned at row 1, column 1 and row 1, column 3 attack each other along their row."),
        ("Q../.../Q..", "along their column."),
        ("..Q/.../Q..", "along a diagonal."),
        ("..../####/..../....", "Row 2 needs a queen, but every square in it is blocked."),
        ("..#./..#./..#./..#.", "Column 3 needs a queen, but every square in it is blocked."),
        (".Q./.../...", "Row 2 needs a queen, but every square in it is attacked by a pinned queen."),
        ("Q.../..##/..../....", "is blocked or attacked by a pinned queen."),
        (".../.../...", "Every way to place 3 queens on a 3×3 board"),
        ("Q.../..../..../....", "4 queens around the pinned queens"),
    ],
)
def test_reasons(board, reason):
    solutions = solve(board.split("/"), ample())
    assert solutions.count == 0
    assert reason in solutions.reason


def test_clashes_name_every_attacked_pin():
    assert solve(["Q..Q", "....", "..Q.", "...."], ample()).culprits == [((0, 0), (0, 3)), ((0, 0), (2, 2))]


def test_slices_make_progress_with_no_time_and_stop_at_the_end():
    slices = slices_of(empty(9), 0)
    end = slices[0].end
    assert sum(piece.found for piece in slices) == 352
    assert count_slice(empty(9), end + 10**30, ample()) == Slice(0, end, end)


def test_slices_of_a_pinned_sixteen_board_add_up():
    board = planted(16, 3, 0.9)
    assert sum(piece.found for piece in slices_of(board, 60)) == solve(board, ample()).count


def test_a_counted_board_is_not_searched_again():
    solve(empty(9), ample())
    assert solve(empty(9), Budget.of(0)).count == 352


def test_the_cache_drops_the_least_recently_used(monkeypatch):
    monkeypatch.setattr(catalogue, "catalogue_of", lambda position, budget: StoredSolutions([]))
    first, second, *others, last, huge = (Position.of(empty(size)) for size in range(1, catalogue.MOST_ENTRIES + 3))
    for position in (first, second, *others, first, last):
        catalogue.cached_catalogue(position, ample(), 1)
    monkeypatch.setattr(
        catalogue, "catalogue_of", lambda position, budget: StoredSolutions([bytes(catalogue.MOST_BYTES)])
    )
    assert catalogue.cached_catalogue(huge, ample(), 1).count == 1
    assert [position in RECENT for position in (first, second, last, huge)] == [True, False, True, False]
