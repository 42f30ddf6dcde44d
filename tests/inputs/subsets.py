from hypothesis import strategies as st

from tests.inputs import Inputs
from tests.strategies import items

INPUTS = Inputs(
    small=st.fixed_dictionaries({"items": items, "unique": st.booleans()}),
    edit=("items", "a b c", "8 subsets", "1, 2.5", "2.5"),
    for_listings=[
        {"items": []},
        {"items": [3, 1, 2]},
        {"items": [2, 1, 2, "a"]},
        {"items": [1, 1, 2], "unique": False},
    ],
    arguments=lambda fields: [fields.items],
    stranger=[99],
)
