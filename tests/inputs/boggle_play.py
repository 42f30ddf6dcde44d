from dataclasses import replace

from tests.e2e.boards import GAME
from tests.inputs import boggle
from webapp.text.sealing import seal

CHALLENGE = f"{GAME}&players=" + seal("Ana\tBINGO LAW\t180")

INPUTS = replace(
    boggle.INPUTS, typed=["bingo", "lingo", "wage", "zz"], starts=[GAME, f"{GAME}&seconds=3600", CHALLENGE]
)
