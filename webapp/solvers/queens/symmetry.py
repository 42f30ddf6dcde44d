"""Counting an empty board by its eight symmetries: four turns, each with a mirror image.

The symmetries permute four lines: the two rows and two columns a third of the way in. So every solution has an image in
which, of those lines' queens, the upper row's is nearest the middle of its line, and not to the right of it. Only such
images are searched for. Central queens attack the most squares, so dead ends show sooner than with lines at the edge.
"""

import numpy as np
from numpy.typing import NDArray

from webapp.solvers.budget import Budget
from webapp.solvers.queens.batch_search import BatchSearch, Boards, Columns, Prefixes

# Every number of ties divides this, so that shares of a solution are whole numbers.
WHOLE = 24


def count_by_prefix(batch_search: BatchSearch, prefixes: Prefixes, budget: Budget) -> NDArray[np.int64]:
    """How many solutions start with each prefix. These must be all the prefixes of an empty board of 4×4 or more."""
    root = batch_search.root.boards
    size, length = len(root.rows), prefixes.queens.shape[1]
    shares = np.zeros(size**length, np.int64)
    lines, ends = _lines(size), [*range(length), *range(size - length, size)]
    for found in batch_search.search(_starts(root), budget):
        columns = np.array([found.columns[row] for row in root.rows])
        share = WHOLE // _ties(np.concatenate([columns[lines], _rows_of(lines, columns)]), size)
        rows = _rows_of(ends, columns)
        for image in (columns, columns[::-1], rows, rows[::-1]):
            np.add.at(shares, _numbers(image[:length], size), share)
    # The other four images are the mirror images of those, and a mirror reverses the order of the numbers.
    return np.asarray((shares + shares[::-1])[_numbers(prefixes.queens.T, size)] // WHOLE)


def _lines(size: int) -> list[int]:
    upper = (size - 1) // 3
    return [upper, size - 1 - upper]


def _starts(root: Boards) -> Boards:
    """A board for each square of the upper row's queen, on which the other three lines have none more central."""
    size = len(root.rows)
    lines, squares = _lines(size), np.arange(size)
    from_edge = np.minimum(squares, squares[::-1])
    queens = squares[: (size + 1) // 2]
    # Indexed by row, column and board.
    is_usable = np.ones((size, size, len(queens)), np.bool_)
    is_no_more_central = from_edge[:, None] <= queens
    is_usable[lines] &= is_no_more_central
    is_usable[:, lines] &= is_no_more_central[:, None]
    is_usable[lines[0]] &= squares[:, None] == queens
    return Boards(root.rows, ((1 << squares) @ is_usable).astype(root.masks.dtype))


def _rows_of(wanted: list[int], columns: Columns) -> NDArray[np.uint8]:
    """For each wanted column, the row of its queen in each solution."""
    is_there = columns == np.array(wanted, np.uint8)[:, None, None]
    return np.asarray((is_there.view(np.uint8) * np.arange(len(columns), dtype=np.uint8)[:, None]).max(axis=1))


def _ties(queens: NDArray[np.uint8], size: int) -> NDArray[np.int64]:
    """From the four lines' queens, how many images of each solution are found. Those share the credit for all eight."""
    # A queen in the very middle of its line counts for both ends.
    is_tied = np.concatenate([queens, size - 1 - queens]) == queens[0]
    return np.asarray(is_tied.sum(axis=0, dtype=np.uint8), np.int64)


def _numbers(prefixes: NDArray[np.integer], size: int) -> NDArray[np.int32]:
    """Each prefix, given as a column of the array, read as a number in base `size`."""
    numbers = np.zeros(prefixes.shape[1], np.int32)
    for digits in prefixes:
        numbers = numbers * size + digits
    return numbers
