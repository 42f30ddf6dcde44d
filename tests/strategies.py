"""Small random boards and lists."""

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
