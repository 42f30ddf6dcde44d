from dataclasses import replace

from hypothesis import strategies as st

from tests.inputs import subsets
from tests.strategies import items

INPUTS = replace(
    subsets.INPUTS,
    small=st.fixed_dictionaries({"items": items, "unique": st.booleans()}, optional={"take": st.integers(0, 6)}),
    edit=("items", "1,1,2", "3 permutations", "[1, 2", "closing ]"),
    for_listings=[
        *subsets.INPUTS.for_listings,
        {"items": [3, 1, 2, 4], "take": 2},
        {"items": [2, 1, 2, "a", 1], "take": 3},
        {"items": [1, 2, 1, 3], "take": 2, "unique": False},
        {"items": [1, 2], "take": 0},
        {"items": [1, 2], "take": 3},
    ],
    arguments=lambda fields: [fields.items] if fields.take is None else [fields.items, fields.take],
)
