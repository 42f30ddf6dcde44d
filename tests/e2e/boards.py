"""Inputs that several browser tests share."""

from itertools import product
from random import Random
from string import ascii_uppercase

BOGGLE = "/boggle?board=ILAW/BNGE/IUAO/ASRL"
GAME = "/boggle/play?board=ILAW/BNGE/IUAO/ASRL"
PLAYABLE = "/crush?board=42144512/52415455/11445321/25153531/25312353/13534343/41425135/14521345"
# Stable, and too long for an address.
LONG_CANDIES = "\n".join(" ".join(str((column + 2 * row) % 5 + 1) for column in range(46)) for row in range(46))
FILLER_WORDS = ["ZZZZ" + "".join(letters) for letters in product("ABCDEFG", repeat=3)][:248]
LONG_WORD_LIST = "\n".join(["BINGO", "LINGO", *FILLER_WORDS])
# A game's address holds its word list compressed, so this one is still too long after that.
_random = Random(0)
INCOMPRESSIBLE_WORD_LIST = "\n".join(
    ["BINGO", "LINGO", *("".join(_random.choices(ascii_uppercase, k=10)) for _ in range(300))]
)
