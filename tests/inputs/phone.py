from hypothesis import strategies as st

from tests.inputs import Inputs

INPUTS = Inputs(
    small=st.fixed_dictionaries({"digits": st.text("23456789", max_size=4)}),
    edit=("digits", "79", "16 combinations", "21", "has no letters"),
    for_listings=[{"digits": ""}, {"digits": "7"}, {"digits": "2992"}, {"digits": "34568"}],
    arguments=lambda fields: [fields.digits],
    stranger="zzzzz",
    typed=["", "9", "234-5678", "10", 'Input: digits = "79"', "27" * 500],
)
