from hypothesis import strategies as st

from tests.inputs import Inputs

INPUTS = Inputs(
    small=st.fixed_dictionaries({"n": st.integers(0, 7), "k": st.integers(0, 8)}),
    edit=("k", "2", "15 combinations", "two", "not a whole number"),
    for_listings=[{"n": 6, "k": 4}, {"n": 3, "k": 0}, {"n": 2, "k": 3}],
    arguments=lambda fields: [fields.n, fields.k],
    stranger=[99],
)
