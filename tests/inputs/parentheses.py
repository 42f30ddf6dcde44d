from hypothesis import strategies as st

from tests.inputs import Inputs

INPUTS = Inputs(
    small=st.fixed_dictionaries({"n": st.integers(0, 5)}),
    edit=("n", "4", "14 balanced strings", "four", "not a whole number"),
    for_listings=[{"n": 0}, {"n": 1}, {"n": 4}],
    arguments=lambda fields: [fields.n],
    stranger=")(",
    typed=["0", "2", "11", "500", "501", "Input: n = 4"],
)
