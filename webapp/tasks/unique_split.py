"""The most pieces, all different, that a string can be cut into."""

from collections.abc import Iterator
from random import Random

from webapp.tasks.traps.texts import every_text, text_of
from webapp.tasks.vocabulary import Arguments, Character, Integer, String, Task, Theme


def traps(random: Random) -> Iterator[Arguments]:
    # With few letters, the shortest new piece is often one that is needed later.
    yield from ([text] for text in every_text("ab", 5, 6))
    yield from ([text_of(letters, 5, 11, random)] for letters in ("ab", "abc", "wxyz") * 40)


class Solution:
    def maxUniqueSplit(self, s: str) -> int:
        used: set[str] = set()
        best = 0

        def cut(start: int) -> None:
            nonlocal best
            # Even a piece for each letter that is left would not beat the best.
            if len(used) + len(s) - start <= best:
                return
            if start == len(s):
                best = len(used)
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece not in used:
                    used.add(piece)
                    cut(end)
                    used.remove(piece)

        cut(0)
        return best


TASK = Task(
    key=1593,
    title="Split a String Into the Max Number of Unique Substrings",
    statement=(
        "Cut `s` into pieces so that none is empty and no two are the same. Return the most pieces that there can be."
    ),
    theme=Theme.CUTTING,
    difficulty="medium",
    place=30,
    function="maxUniqueSplit",
    parameters={"s": String(Character(), 1, 16)},
    returns=Integer(),
    solution=Solution,
    examples=[["ababccc"], ["aba"], ["aa"]],
    traps=traps,
)
