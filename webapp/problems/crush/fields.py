"""The input, and its limits."""

from typing import Annotated

from pydantic import Field

from webapp.problems.kit import codecs
from webapp.problems.kit.codecs import Codec, array_of, integer
from webapp.problems.kit.fields import Fields
from webapp.solvers.crush.cascade import Swap
from webapp.text.boards import CANDIES
from webapp.text.lists import read_swaps, write_cells

MOST_SWAPS = 15_000  # More than the largest board has candies for.

SWAPS = Codec(
    lambda value, _: read_swaps(value, MOST_SWAPS),
    array_of(array_of(array_of(integer(0, 199), 2), 2), MOST_SWAPS),
    lambda swaps: "/".join(map(write_cells, swaps)),
)


class CrushFields(Fields):
    board: Annotated[list[list[int]], codecs.board(CANDIES, integer(0, 1_000_000))] = Field(
        description="Up to 200×200 whole numbers from 0 (empty) to 1,000,000."
    )
    swaps: Annotated[list[Swap], SWAPS] = Field(
        [], description="Moves, each [[row,column],[row,column]], played in turn."
    )

    @property
    def cells(self) -> list[list[int]]:
        return self.board
