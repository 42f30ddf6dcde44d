"""Boards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from webapp.debugger.types.base import Change, Choices, Scalar, Type, outside
from webapp.debugger.types.containers import LONGEST, ListOf
from webapp.debugger.types.cutting import round_robin, sublists, with_a_gap
from webapp.solvers.grid import Rows, flattened, in_rows, transposed


@dataclass(frozen=True)
class Grid(Type):
    """Rows of one length. `shortest` is at least 1, and it and `longest` are for both sides."""

    cell: Scalar
    shortest: int
    longest: int
    most_cells: int = LONGEST
    is_square: bool = False
    noun = "grid"

    @property
    def parts(self) -> Sequence[Type]:
        return [ListOf(self.cell)]

    def broken(self, name: str, value: Any) -> str | None:
        if len(set(map(len, value))) > 1:
            return f"the rows of {name} are equally long"
        return (
            outside(name, len(value), self.shortest, self.longest, "row")
            or outside(name, len(value[0]), self.shortest, self.longest, "column")
            or (f"{name} is square" if self.is_square and len(value) != len(value[0]) else None)
            or outside(name, len(value) * len(value[0]), self.shortest**2, self.most_cells, "cell")
            or self.cell.broken_among(name, flattened(value))
        )

    def build(self, choices: Choices) -> Any:
        height = choices.length(self.shortest, self.longest)
        widest = max(self.shortest, min(self.longest, self.most_cells // height))
        width = height if self.is_square else choices.length(self.shortest, widest)
        return in_rows([self.cell.build(choices) for _ in range(height * width)], width)

    def size(self, value: Any) -> int:
        return sum(map(len, value))

    def cuts(self, value: Any, random: Random) -> Iterator[Any]:
        squares = ([[value[row][column] for column in kept] for row in kept] for kept in with_a_gap(range(len(value))))
        lines = round_robin(with_a_gap(value), map(transposed, with_a_gap(transposed(value))))
        return (
            rest for rest in (squares if self.is_square else lines) if min(len(rest), len(rest[0])) >= self.shortest
        )

    def mapped(self, value: Any, change: Change) -> Any:
        return [[change(self.cell, cell) for cell in row] for row in value]


@dataclass(frozen=True, kw_only=True, eq=False)
class Puzzle(Grid):
    """A grid with blanks that can be filled in just one way. Its size is their count, so it shrinks as they fill."""

    blank: Any
    solved: Callable[[Rows[Any]], Rows[Any]]
    # Chance would never make one, so one blank or two are put into this grid. Harder ones are the task's traps.
    full: Rows[Any]

    def _with_blanks(self, full: Rows[Any], places: list[int]) -> Rows[Any]:
        return in_rows([self.blank if at in places else cell for at, cell in enumerate(flattened(full))], len(full[0]))

    def build(self, choices: Choices) -> Any:
        first = choices.index(super().size(self.full))
        return self._with_blanks(self.full, list(range(first, first + choices.length(1, 2))))

    def size(self, value: Any) -> int:
        return flattened(value).count(self.blank)

    def cuts(self, value: Any, random: Random) -> Iterator[Any]:
        full, blanks = self.solved(value), [at for at, cell in enumerate(flattened(value)) if cell == self.blank]
        return (self._with_blanks(full, kept) for kept in sublists(blanks, 1, random))

    def mapped(self, value: Any, change: Change) -> Any:
        return value


@dataclass(frozen=True, kw_only=True)
class Sparse(Grid):
    """A square grid with a fixed side. Its size is the count of cells that are not blank, and cuts clear them."""

    blank: Any

    def _holding(self, cells: dict[int, Any]) -> Rows[Any]:
        return in_rows([cells.get(at, self.blank) for at in range(self.longest**2)], self.longest)

    def build(self, choices: Choices) -> Any:
        count = self.longest**2
        return self._holding({choices.index(count): self.cell.build(choices) for _ in range(choices.length(0, count))})

    def size(self, value: Any) -> int:
        return super().size(value) - flattened(value).count(self.blank)

    def cuts(self, value: Any, random: Random) -> Iterator[Any]:
        filled = [(at, cell) for at, cell in enumerate(flattened(value)) if cell != self.blank]
        return (self._holding(dict(kept)) for kept in sublists(filled, 0, random))

    def mapped(self, value: Any, change: Change) -> Any:
        return super().mapped(value, lambda type_, cell: cell if cell == self.blank else change(type_, cell))
