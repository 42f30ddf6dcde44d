from hypothesis import strategies as st

from tests.inputs import Inputs

INPUTS = Inputs(
    small=st.fixed_dictionaries(
        {
            "nums": st.lists(st.integers(1, 4), max_size=14),
            "quantity": st.lists(st.integers(1, 4), min_size=1, max_size=4),
        }
    ),
    edit=("quantity", "8", "cannot all be filled", "2, 0", "Order 2"),
    for_listings=[
        {"nums": [1, 2, 2, 3, 3, 3, 4, 4, 4, 5], "quantity": [2, 2, 3]},
        {"nums": [1] * 5 + [2] * 5 + [3] * 5, "quantity": [2, 3, 2, 4, 4]},
        {"nums": [1] * 4 + [2] * 6 + [3], "quantity": [3, 2, 2, 3]},
    ],
    arguments=lambda fields: [fields.nums, fields.quantity],
    typed=["1,1,2,2", "2,2", "nums = [1,1], quantity = [2]", "1," * 1500 + "1"],
)
