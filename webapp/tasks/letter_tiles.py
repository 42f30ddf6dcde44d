"""How many different strings some lettered tiles can spell."""

from collections import Counter
from string import ascii_uppercase

from webapp.tasks.traps.texts import every_text
from webapp.tasks.vocabulary import Character, Integer, String, Task, Theme


class Solution:
    def numTilePossibilities(self, tiles: str) -> int:
        left = Counter(tiles)

        def count() -> int:
            strings = 0
            # Choosing a letter, and not a tile, spells nothing twice.
            for letter in left:
                if left[letter] > 0:
                    left[letter] -= 1
                    strings += 1 + count()  # Stop here, or go on.
                    left[letter] += 1
            return strings

        return count()


TASK = Task(
    key=1079,
    title="Letter Tile Possibilities",
    statement=(
        "Each letter of `tiles` is on a tile of its own. Return how many different strings can be spelt by laying "
        "one or more of the tiles in a row."
    ),
    theme=Theme.ORDERS,
    difficulty="medium",
    place=30,
    function="numTilePossibilities",
    parameters={"tiles": String(Character(ascii_uppercase, "capital English letters"), 1, 7)},
    returns=Integer(),
    solution=Solution,
    examples=[["AAB"], ["AAABBC"], ["V"]],
    # Every pattern of repeats, side by side or not.
    traps=[[text] for text in (*every_text("AMZ", 4, 4), *every_text("AZ", 5, 5), "ABCABC", "ABCDAB", "ABCDEA")],
    is_quick=lambda tiles: len(tiles) <= 5,
    hardest=[["ZYXWVUT"], ["ABACABA"], ["QQQQQQQ"], ["AZBZCAD"]],
)
