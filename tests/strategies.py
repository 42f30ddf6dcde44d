"""Small random inputs for each problem, as JSON fields."""

from hypothesis import strategies as st


@st.composite
def boards(draw, cells, most, fewest=1):
    height, width = (draw(st.integers(fewest, most)) for _ in range(2))
    return draw(st.lists(st.lists(cells, min_size=width, max_size=width), min_size=height, max_size=height))


@st.composite
def chessboards(draw):
    n = draw(st.integers(1, 5))
    board = [["."] * n for _ in range(n)]
    for row, column, mark in draw(st.lists(st.tuples(*[st.integers(0, n - 1)] * 2, st.sampled_from("Q#")), max_size=3)):
        board[row][column] = mark
    return board


@st.composite
def grids(draw):
    grid = draw(boards(st.sampled_from([0, 0, 0, 0, 0, -1]), 4, 2))
    cells = draw(st.permutations([(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]))
    for mark, (row, column) in enumerate(cells[:2], 1):
        grid[row][column] = mark
    return grid


items = st.lists(st.sampled_from([1, 2, -3, 10, "a", "b", "1"]), max_size=5)
candies = boards(st.integers(0, 3), 7)

FIELDS = {
    "crush": st.fixed_dictionaries({"board": candies}),
    "boggle": st.fixed_dictionaries(
        {
            "board": boards(st.sampled_from(["A", "A", "B", "C", "AB", "#"]), 3),
            "guess": st.text("ABC", min_size=1, max_size=5),
            "diagonals": st.booleans(),
        }
    ),
    "queens": st.fixed_dictionaries({"board": chessboards()}),
    "paths": st.fixed_dictionaries({"grid": grids()}),
    "subsets": st.fixed_dictionaries({"items": items, "unique": st.booleans()}),
    "permutations": st.fixed_dictionaries({"items": items, "unique": st.booleans()}),
    "combinations": st.fixed_dictionaries({"n": st.integers(0, 7), "k": st.integers(0, 8)}),
    "distribute": st.fixed_dictionaries(
        {
            "nums": st.lists(st.integers(1, 4), max_size=14),
            "quantity": st.lists(st.integers(1, 4), min_size=1, max_size=4),
        }
    ),
    "max-score": st.fixed_dictionaries(
        {"nums": st.integers(1, 3).flatmap(lambda n: st.lists(st.integers(1, 36), min_size=2 * n, max_size=2 * n))}
    ),
}
