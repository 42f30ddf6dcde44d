from hypothesis import strategies as st

from tests.inputs import Inputs

INPUTS = Inputs(
    small=st.fixed_dictionaries(
        {"nums": st.integers(1, 3).flatmap(lambda n: st.lists(st.integers(1, 36), min_size=2 * n, max_size=2 * n))}
    ),
    edit=("nums", "3 4 6 8", "best score is 11", "1 2 3", "even"),
    for_listings=[{"nums": [1, 2]}, {"nums": [3, 4, 6, 8, 9, 12]}],
    arguments=lambda fields: [fields.nums],
)
