from hypothesis import strategies as st

from tests.inputs import Inputs
from tests.strategies import items

INPUTS = Inputs(
    small=st.fixed_dictionaries({"n": st.integers(0, 7), "k": st.integers(0, 8)})
    | st.fixed_dictionaries({"pool": items, "k": st.integers(0, 6), "unique": st.booleans()}),
    edit=("k", "2", "15 combinations", "two", "not a whole number"),
    for_listings=[
        {"n": 6, "k": 4},
        {"n": 3, "k": 0},
        {"n": 2, "k": 3},
        {"pool": [], "k": 0},
        {"pool": [3, "a", 1, 2], "k": 2},
        {"pool": [2, 1, 2, "a", 1, 2], "k": 3},
        {"pool": [2, 1, 2], "k": 2, "unique": False},
        {"pool": [1, 1], "k": 3},
    ],
    arguments=lambda fields: [fields.n if fields.pool is None else fields.pool, fields.k],
    stranger=[99],
)
