from itertools import islice, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.reference import paths as reference
from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.solvers.paths import diagram, frontier, tally, unrank
from webapp.solvers.paths.answer import solve
from webapp.solvers.paths.links import Floor
from webapp.solvers.paths.order import sweep_order
from webapp.solvers.paths.pairing import Pairing


def ample():
    return Budget.of(60)


def drawn(picture):
    return [[{"S": 1, "E": 2, ".": 0, "#": -1}[mark] for mark in row] for row in picture.split("/")]


def open_grid(height, width, start=(0, 0), end=(-1, -1)):
    grid = [[0] * width for _ in range(height)]
    grid[start[0]][start[1]], grid[end[0]][end[1]] = 1, 2
    return grid


def page(walks, offset, limit=None):
    return list(islice(walks.results(offset, ample()), limit))


def is_walk(grid, walk):
    kinds = [grid[row][column] for row, column in walk]
    touching = all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(walk))
    return touching and len(set(walk)) == len(walk) and kinds == [1, *[0] * sum(row.count(0) for row in grid), 2]


def moves(walk):
    names = {(-1, 0): "U", (0, -1): "L", (0, 1): "R", (1, 0): "D"}
    return "".join(names[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(walk))


def order_of(grid):
    return sweep_order(Pairing(Floor.of(grid), ample()).narrowed_floor(), ample())


@st.composite
def any_grids(draw):
    height, width = draw(st.integers(1, 5)), draw(st.integers(2, 5))
    start, end, *walls = draw(st.permutations([(r, c) for r in range(height) for c in range(width)]))
    grid = open_grid(height, width, start, end)
    for row, column in walls[: draw(st.integers(0, 4))]:
        grid[row][column] = -1
    return grid


@st.composite
def walkable_grids(draw):
    """The cells of a random walk, with walls everywhere else."""
    random = draw(st.randoms(use_true_random=True))
    cells = {(row, column) for row in range(4) for column in range(6)}
    attempts = []
    for _ in range(20):
        walk = [random.choice(sorted(cells))]
        while steps := sorted(c for c in cells - set(walk) if abs(c[0] - walk[-1][0]) + abs(c[1] - walk[-1][1]) == 1):
            walk.append(random.choice(steps))
        attempts.append(walk)
    walk = max(attempts, key=len)
    grid = open_grid(4, 6, walk[0], walk[-1])
    for row, column in cells - set(walk):
        grid[row][column] = -1
    return grid


@settings(max_examples=200)
@given(any_grids() | walkable_grids())
def test_walks_match_the_textbook(grid):
    expected = reference.walks(grid)
    walks = solve(grid, ample())
    assert walks.count == len(expected)
    assert sorted(page(walks, 0)) == sorted(expected)
    assert bool(walks.reason) == (not expected)


@given(walkable_grids())
@pytest.mark.slow
def test_every_offset_follows_the_stated_order(grid):
    order = order_of(grid)

    def sides_used(walk):
        links = [*pairwise(walk), *pairwise(reversed(walk))]
        return [sorted(other for one, other in links if one == cell) for cell in order]

    expected = sorted(reference.walks(grid), key=sides_used)
    walks = solve(grid, ample())
    assert [page(walks, i, 2) for i in range(walks.count + 1)] == [expected[i : i + 2] for i in range(walks.count + 1)]


@pytest.mark.parametrize(("size", "count"), [(5, 104), (9, 2_688_307_514), (11, 1_445_778_936_756_068)])
def test_corner_to_corner(size, count):
    grid = open_grid(size, size)
    walks = solve(grid, ample())
    assert walks.count == count
    assert [is_walk(grid, walk) for walk in page(walks, count - 2)] == [True, True]


def test_counts_past_64_bits_are_exact():
    grid = open_grid(8, 30, end=(-1, 0))
    walks = solve(grid, ample())
    assert walks.count > 2**64
    assert walks.count == solve(open_grid(8, 30, start=(0, -1), end=(-1, -1)), ample()).count
    middle = walks.count // 2
    assert page(walks, middle, 3)[2] == page(walks, middle + 2, 1)[0]
    assert [is_walk(grid, walk) for walk in page(walks, walks.count - 1)] == [True]


def test_the_slow_roads_agree_with_the_fast_ones(monkeypatch):
    grid = open_grid(6, 7, start=(2, 2), end=(3, 4))
    walks = solve(grid, ample())
    expected = walks.count, page(walks, 100, 5)
    monkeypatch.setattr(tally, "DIGIT_BITS", 6)
    monkeypatch.setattr(unrank, "MOST_COUNTS_HELD", 10)
    monkeypatch.setattr(frontier, "WORD_SLOTS", 5)
    walks = solve(grid, ample())
    assert (walks.count, page(walks, 100, 5)) == expected
    assert len(expected[1]) == 5


def rooms():
    """A 29×29 grid of 25 rooms, each 5×5 and crossed from corner to corner, joined by doors into one chain."""
    grid = [[-1 if 5 in (row % 6, column % 6) else 0 for column in range(29)] for row in range(29)]
    for band in range(5):
        for wall in range(4):
            is_low = wall % 2 == band % 2
            grid[6 * band + (4 if is_low else 0)][6 * wall + 5] = 0
        if band < 4:
            grid[6 * band + 5][0 if band % 2 else 28] = 0
    grid[0][0], grid[28][28] = 1, 2
    return grid


def test_a_wide_grid_of_rooms_is_exact():
    walks = solve(rooms(), ample())
    assert walks.count == 104**25
    assert is_walk(rooms(), page(walks, 10**49, 1)[0])


def test_the_order_is_permanent():
    assert [moves(walk) for walk in page(solve(drawn("S.../..../...E"), ample()), 0)] == [
        "RRRDLLLDRRR",
        "RDLDRRUURDD",
        "DDRRULURRDD",
        "DDRUURRDLDR",
    ]
    walks = solve(drawn("......./.S...../......./......./.....E./......."), ample())
    assert moves(page(walks, 7, 1)[0]) == "LURRRRRRDDDDDLLLLLLURRRRUULDLLLURRURRRDDD"
    assert (
        moves(page(solve(rooms(), ample()), 10**49, 1)[0])[:60]
        == "RRRRDLDRDLLUULLDRDLDRRRRRRUURDDRRRULLUULLURRRDDRUURRDDRUURRR"
    )


@pytest.mark.parametrize(
    ("picture", "reason", "culprits"),
    [
        ("S#E", "the end, at row 1, column 3, cut off", [(0, 2)]),
        ("SE#.", "the cell at row 1, column 4 cut off", [(0, 3)]),
        ("SE#..", "2 cells, the first at row 1, column 4, cut off", [(0, 3), (0, 4)]),
        ("S.E/#.#", "row 2, column 2 is a dead end", [(1, 1)]),
        ("S./.E", "Parity", [(0, 0), (1, 1)]),
        ("SE./.../...", "the grid has 5 shaded and 4 plain", [(0, 0), (0, 1)]),
        ("E#../.S..", "The 3 cells behind the cell at row 2, column 3", [(0, 2), (0, 3), (1, 3)]),
        ("../SE/..", "share too few neighbours", [(0, 0), (2, 0)]),
        ("../../SE/..", "forced to take", [(0, 0), (0, 1), (1, 0), (1, 1)]),
        ("..S../..E..", "Every route", []),
    ],
)
def test_reasons(picture, reason, culprits):
    walks = solve(drawn(picture), ample())
    assert (walks.count, walks.culprits) == (0, culprits)
    assert reason in walks.reason


@pytest.mark.parametrize(("grid", "seconds"), [(open_grid(5, 5), 0), (open_grid(17, 17), 60)])
def test_out_of_time_or_memory_is_unknown_and_never_zero(grid, seconds):
    walks = solve(grid, Budget.of(seconds))
    assert (walks.count, walks.reason, page(walks, 0)) == (None, None, [])


def test_a_sweep_too_large_to_record_still_counts(monkeypatch):
    monkeypatch.setattr(diagram, "MOST_TOTAL_BYTES", 100)
    walks = solve(open_grid(5, 5), ample())
    assert walks.count == 104
    with pytest.raises(OutOfTimeError):
        page(walks, 0)


def test_results_raise_when_time_is_up():
    with pytest.raises(OutOfTimeError):
        next(solve(open_grid(5, 5), ample()).results(0, Budget.of(0)))


def test_other_errors_from_the_budget_pass_through():
    def refuse():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        solve(open_grid(5, 5), Budget.of(60, refuse))
