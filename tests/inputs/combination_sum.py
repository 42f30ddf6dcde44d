from hypothesis import strategies as st

from tests.inputs import Inputs

INPUTS = Inputs(
    small=st.fixed_dictionaries(
        {
            "candidates": st.lists(st.integers(1, 12), min_size=1, max_size=6),
            "target": st.integers(1, 12),
            "reuse": st.booleans(),
        }
    ),
    edit=("target", "7", "3 combinations", "seven", "not a whole number"),
    for_listings=[
        {"candidates": [7, 2, 10, 3, 2], "target": 10},
        {"candidates": [10, 1, 2, 7, 6, 1, 5], "target": 8, "reuse": False},
        {"candidates": [1, 1], "target": 5, "reuse": False},
        {"candidates": [2], "target": 1},
    ],
    arguments=lambda fields: [fields.candidates, fields.target],
    stranger=[99],
    typed=["2,3", "9", "candidates = [1,1,2], target = 3", "0"],
)
