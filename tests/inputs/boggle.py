from hypothesis import strategies as st

from tests.e2e.boards import BOGGLE, LONG_WORD_LIST
from tests.inputs import Inputs
from tests.strategies import boards

INPUTS = Inputs(
    small=st.fixed_dictionaries(
        {
            "board": boards(st.sampled_from(["A", "A", "B", "C", "AB", "#"]), 3),
            "guess": st.text("ABC", min_size=1, max_size=5),
            "diagonals": st.booleans(),
        }
    ),
    edit=("guess", "bingo", "BINGO is on the board", "b1ngo", "Character 2"),
    for_listings=[
        {"board": "ABA/BAB", "guess": "ABABAB"},
        {"board": "ABA/BAB", "guess": "AAAB", "diagonals": False},
        {"board": "QU,I/T,#", "guess": "QUIT"},
        {"board": "AA/AB", "guess": "ABB"},
        {"board": "T,QU/#,I", "guess": "TQ"},
        {"board": "A,TH,#/T,H,E", "guess": "ATHE", "diagonals": False},
    ],
    arguments=lambda fields: [fields.board, fields.guess],
    typed=["bingo", "CAT/XXT", "ing", 'board = [["A","B"],["C","D"]], word = "AB"', LONG_WORD_LIST],
    starts=["/boggle", f"{BOGGLE}&tab=words", f"{BOGGLE}&guess=BINS&step=3"],
)
