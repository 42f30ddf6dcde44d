"""The search for open boards: thousands of partial boards take their next queen at once, in NumPy.

A partial board is a column of bitmasks, one for each row it has yet to fill. It is dropped as soon as a row or a
column has no square left. Only the position's open rows and their columns are held, so pins cost nothing.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.solvers.budget import Budget
from webapp.solvers.queens.position import Position

Masks = NDArray[np.unsignedinteger[Any]]
Indices = NDArray[np.intp]
Columns = NDArray[np.uint8]

MOST_OPEN_ROWS = 32
# Small enough for a batch to stay in the processor's cache, large enough to hide the cost of calling NumPy.
BATCH_BYTES = 1 << 17
SAMPLE_BOARDS = 256
MIN_PREFIXES = 500


@dataclass(frozen=True)
class Boards:
    rows: list[int]  # the open rows yet to fill
    masks: Masks  # indexed by place in `rows`, then by board

    def __len__(self) -> int:
        return int(self.masks.shape[1])

    def pick(self, boards: slice | Indices) -> "Boards":
        return Boards(self.rows, self.masks[:, boards])

    def tightest_row(self) -> int:
        """The row with the fewest squares left, judged from a sample of the boards."""
        sample = self.masks[:, :: len(self) // SAMPLE_BOARDS + 1]
        return self.rows[int(np.bitwise_count(sample).sum(axis=1).argmin())]


@dataclass(frozen=True)
class Prefixes:
    """Boards filled from the top to the same row, in dictionary order."""

    boards: Boards
    queens: Indices  # indexed by board, then by filled row

    def __len__(self) -> int:
        return len(self.boards)

    def between(self, first: int, end: int) -> "Prefixes":
        return Prefixes(self.boards.pick(slice(first, end)), self.queens[first:end])


class Found(NamedTuple):
    """A batch of solutions."""

    origins: Indices  # the board that each one grew from
    columns: dict[int, Columns]  # each one's column, for every row that its board had yet to fill


class BatchSearch:
    """The search of one reduced position. Rows and columns are numbered among the open ones only."""

    def __init__(self, position: Position) -> None:
        self._open_rows = position.open_rows
        self._fixed = np.array(position.last_columns, np.uint8)
        taken = np.delete(self._fixed, self._open_rows).tolist()
        columns = [column for column in range(position.size) if column not in taken]
        self._open_columns = np.array(columns, np.uint8)

        mask_type = np.min_scalar_type((1 << len(columns)) - 1)
        bits = np.array([1 << column for column in range(len(columns))], mask_type)
        usable = [sum(1 << i for i, c in enumerate(columns) if position.usable[r] >> c & 1) for r in self._open_rows]
        empty = Boards(list(range(len(columns))), np.array(usable, mask_type).reshape(-1, 1))
        self.root = Prefixes(empty, np.zeros((1, 0), np.intp))

        down, across = (np.abs(np.subtract.outer(lines, lines)) for lines in (self._open_rows, columns))
        shares_no_line = (across != 0) & (across != np.arange(position.size)[:, None, None])
        # Indexed by a queen's row, another row and the queen's column: the squares it leaves free in that other row.
        self._unattacked: Masks = (shares_no_line @ bits)[down]

    def branch(self, prefixes: Prefixes) -> Prefixes:
        """The same search cut into hundreds of longer prefixes, or as many as it has."""
        boards, queens = prefixes.boards, prefixes.queens
        while boards.rows and 0 < len(boards) < MIN_PREFIXES:
            boards, parents, columns = self._place(boards, boards.rows[0])
            queens = np.column_stack([queens[parents], columns])
        return Prefixes(boards, queens)

    def whole_solutions(self, prefixes: Prefixes, found: Found) -> list[list[int]]:
        """A batch as whole solutions, in the board's own rows and columns."""
        below = [found.columns[row] for row in prefixes.boards.rows]
        columns = np.column_stack([prefixes.queens[found.origins], *below])
        solutions = np.tile(self._fixed, (len(found.origins), 1))
        solutions[:, self._open_rows] = self._open_columns[columns]
        return list(solutions.tolist())

    def estimate_ticks(self, budget: Budget) -> float:
        """About how many masks a full count would work through, from a seeded sample of the boards at each depth."""
        random = np.random.default_rng(0)
        boards, weight, ticks = self.root.boards, 1.0, 0.0
        while boards.rows and len(boards):
            budget.check()
            row = boards.tightest_row()
            choices = int(np.bitwise_count(boards.masks[boards.rows.index(row)]).sum())
            ticks += weight * choices * len(boards.rows)
            boards, _, _ = self._place(boards, row)
            if len(boards) > SAMPLE_BOARDS:
                weight *= len(boards) / SAMPLE_BOARDS
                boards = boards.pick(random.choice(len(boards), SAMPLE_BOARDS, replace=False))
        return ticks

    def search(self, boards: Boards, budget: Budget) -> Iterator[Found]:
        """The solutions that grow from these boards, in batches and in no particular order."""
        if not boards.rows:
            yield Found(np.arange(len(boards)), {})
            return
        # Boards with many rows left have many children each, and those stay in memory for every row below.
        rows_left = len(boards.rows)
        batch_size = BATCH_BYTES // (boards.masks.itemsize * max(rows_left, rows_left**2 // 8))
        for first in range(0, len(boards), batch_size):
            budget.check()
            batch = boards.pick(slice(first, first + batch_size))
            row = batch.tightest_row()
            children, parents, columns = self._place(batch, row)
            for origins, below in self.search(children, budget):
                yield Found(first + parents.take(origins), {**below, row: columns.take(origins)})

    def _place(self, boards: Boards, row: int) -> tuple[Boards, Indices, Columns]:
        """Every viable way to fill this row, in order: the new boards, and each one's parent and new column."""
        squares = np.ascontiguousarray(boards.masks[boards.rows.index(row)], boards.masks.dtype.newbyteorder("<"))
        choices = np.flatnonzero(np.unpackbits(squares.view(np.uint8), bitorder="little").view(np.bool_))
        # Each choice is parent × width + column. The width is a power of two, and shifting is quicker than dividing.
        width = 8 * squares.itemsize
        columns = choices & (width - 1)
        parents = np.right_shift(choices, width.bit_length() - 1, out=choices)

        rows = [other for other in boards.rows if other != row]
        # Every index is in range. "clip" only spares NumPy from checking that.
        masks = boards.masks[[other != row for other in boards.rows]].take(parents, axis=1, mode="clip")
        masks &= self._unattacked[row, rows].take(columns, axis=1, mode="clip")
        if not rows:
            return Boards(rows, masks), parents, columns.astype(np.uint8)
        columns_left = np.bitwise_count(np.bitwise_or.reduce(masks))
        every_row_has_a_square = masks.min(axis=0) != 0
        viable = np.flatnonzero(every_row_has_a_square & (columns_left == len(rows)))
        children = Boards(rows, masks.take(viable, axis=1, mode="clip"))
        return children, parents.take(viable), columns.astype(np.uint8).take(viable)
