from dataclasses import replace

from tests.e2e.boards import GAME
from tests.inputs import boggle

INPUTS = replace(boggle.INPUTS, typed=["bingo", "lingo", "wage", "zz"], starts=[GAME, f"{GAME}&seconds=3600"])
