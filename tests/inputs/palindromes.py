from hypothesis import strategies as st

from tests.inputs import Inputs

INPUTS = Inputs(
    small=st.fixed_dictionaries(
        {"text": st.text("ab", min_size=1, max_size=7) | st.text("aA10 ,[é😀", min_size=1, max_size=6)}
    ),
    edit=("text", "aaaa", "8 partitions", 's = "aab', "do not close"),
    for_listings=[{"text": "a"}, {"text": "abaab"}, {"text": "1 1,😀é😀"}],
    arguments=lambda fields: [fields.text],
    stranger=["zz"],
    typed=["abba", "1, 1 ", 's = "eel"', "я" * 400],
)
