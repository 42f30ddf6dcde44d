from hypothesis import strategies as st

from tests.e2e.boards import LONG_CANDIES, PLAYABLE
from tests.inputs import Inputs
from tests.strategies import candies

INPUTS = Inputs(
    small=st.fixed_dictionaries({"board": candies}),
    edit=("board", "1 1 1\n2 3 4", "3 candies crushed in 1 round", "1 2\n3", "Row 2 has 1 cell"),
    typed=["111/234", "110", "1213/2131/1122", LONG_CANDIES, f"{LONG_CANDIES}\n1"],
    starts=[
        "/crush",
        "/crush?board=RRGR/YYYY/GBPB&mode=play",
        f"{PLAYABLE}&mode=play",
        f"{PLAYABLE}&tab=moves",
        f"{PLAYABLE}&tab=plan",
    ],
)
