from hypothesis import strategies as st

from tests.inputs import Inputs
from tests.strategies import grids

INPUTS = Inputs(
    small=st.fixed_dictionaries({"grid": grids()}),
    edit=("grid", "S...\n....\n..E#", "2 walks", "S..\n...", "no end"),
    for_listings=[
        {"grid": grid} for grid in ("S.../..../..E#", "S../.../..E", "SE../....", "S.#./..../...E", "S.../...E")
    ],
    arguments=lambda fields: [fields.grid],
    stranger=[[9, 9]],
    typed=["S../.../..E", "S#/#E", "2"],
)
