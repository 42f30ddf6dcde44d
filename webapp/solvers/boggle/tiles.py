"""A board laid flat, so that a cell is one number and a hop is one addition."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress, count

import numpy as np
from numpy.typing import NDArray

from webapp.lazy import lazy
from webapp.solvers.boggle.letters import BLOCKED
from webapp.solvers.grid import SIDES, SIDES_AND_CORNERS, Cell, Path

# A board that is only read, so that a row may be a string.
TileRows = Sequence[Sequence[str]]
# A path as indexes into `Tiles.faces`.
Trail = list[int]

BITBOARDS_KEPT = 64


@dataclass
class Tiles:
    """The faces of a board in row order, ringed by blocked cells so that no hop needs a bounds check."""

    faces: list[str]
    stride: int
    # In row order, so the k-th hop from the end undoes the k-th from the start.
    hops: tuple[int, ...]
    _bitboards: dict[str, int] = field(default_factory=dict, init=False)

    @classmethod
    def of(cls, board: TileRows, diagonals: bool) -> "Tiles":
        stride = len(board[0]) + 1
        faces = [BLOCKED] * (stride + 1)
        for row in board:
            faces.extend(row)
            faces.append(BLOCKED)
        faces.extend([BLOCKED] * stride)
        moves = SIDES_AND_CORNERS if diagonals else SIDES
        return cls(faces, stride, tuple(down * stride + across for down, across in moves))

    def index(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.stride + cell[1] + 1

    def path(self, trail: Iterable[int]) -> Path:
        return [divmod(index - self.stride - 1, self.stride) for index in trail]

    def distances_to(self, index: int) -> NDArray[np.int32]:
        """The fewest hops from every cell to this one, were nothing blocked."""
        rows, columns = np.divmod(np.arange(-1, len(self.faces) - 1, dtype=np.int32), self.stride)
        down, across = abs(rows - rows[index]), abs(columns - columns[index])
        return np.asarray(down + across if len(self.hops) == len(SIDES) else np.maximum(down, across))

    def letters_in(self, trail: Trail) -> int:
        return sum(len(self.faces[index]) for index in trail)

    def starts(self, guess: str) -> Iterator[int]:
        """The cells whose face begins the guess."""
        return compress(count(), map(guess.startswith, self.faces))

    @lazy
    def kinds(self) -> dict[str, int]:
        """A number for each distinct face. Blocked is 0."""
        return dict(zip(dict.fromkeys(self.faces), count()))

    @lazy
    def kind_at(self) -> NDArray[np.int32]:
        return np.fromiter(map(self.kinds.__getitem__, self.faces), np.int32, len(self.faces))

    @lazy
    def face_lengths(self) -> list[int]:
        return sorted(set(map(len, self.kinds)))

    @lazy
    def letter_supply(self) -> Counter[str]:
        return Counter("".join(self.faces))

    def length_within_supply(self, guess: str) -> int:
        """How far the guess gets before the board runs out of one of its letters."""
        needed: dict[str, int] = {}
        for position, letter in enumerate(guess):
            needed[letter] = needed.get(letter, 0) + 1
            if needed[letter] > self.letter_supply[letter]:
                return position
        return len(guess)

    def bitboard(self, face: str) -> int:
        """The cells that show this face, one bit each."""
        if face not in self.kinds:
            return 0
        if face not in self._bitboards:
            if len(self._bitboards) == BITBOARDS_KEPT:
                self._bitboards.clear()
            packed = np.packbits(self.kind_at == self.kinds[face], bitorder="little")
            self._bitboards[face] = int.from_bytes(packed.tobytes(), "little")
        return self._bitboards[face]

    def with_face(self, index: int, face: str) -> "Tiles":
        return replace(self, faces=[*self.faces[:index], face, *self.faces[index + 1 :]])

    def mirrored(self) -> "Tiles":
        """The board on which a reversed guess has the same paths, walked from the other end."""
        if self.face_lengths == [1]:
            return self
        backwards = {face: face[::-1] for face in self.kinds}
        return replace(self, faces=[backwards[face] for face in self.faces])
