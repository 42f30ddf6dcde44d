from hypothesis import strategies as st

from tests.inputs import Inputs
from tests.strategies import chessboards

INPUTS = Inputs(
    small=st.fixed_dictionaries({"board": chessboards()}),
    edit=("n", "5", "10 solutions", "101", "limit is 100"),
    for_listings=[{"n": 1}, {"n": 5}, {"board": ".#.../..Q../...../#..../....."}, {"board": "Q.Q./..../..../...."}],
    arguments=lambda fields: [fields.board or fields.n],
    stranger=[99],
    typed=["4", "6", ".Q../..../..../....", "Q"],
)
