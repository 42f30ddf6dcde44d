"""The longest join of some words in which no letter comes twice."""

from collections.abc import Iterator
from itertools import permutations
from random import Random
from string import ascii_lowercase

from webapp.tasks.traps.texts import text_of
from webapp.tasks.vocabulary import Arguments, Character, Integer, ListOf, String, Task, Theme


def traps(random: Random) -> Iterator[Arguments]:
    # The longest word, or the first, shuts out two that are better together.
    yield from ([list(words)] for words in permutations(["abc", "ad", "be"]))
    yield from ([[letter, "z" + letter, letter * 2]] for letter in ascii_lowercase)
    for _ in range(150):
        letters = "".join(random.sample(ascii_lowercase, random.choice((5, 8, 12, 26))))
        words = ["".join(random.sample(letters, random.randint(1, 4))) for _ in range(random.randint(2, 7))]
        words.insert(random.randrange(len(words)), text_of(letters, 2, 5, random))
        yield [words]


class Solution:
    def maxLength(self, arr: list[str]) -> int:
        def longest(start: int, text: str) -> int:
            best = len(text)
            for i in range(start, len(arr)):
                joined = text + arr[i]
                # This also finds a letter that comes twice within the word.
                if len(set(joined)) == len(joined):
                    best = max(best, longest(i + 1, joined))
            return best

        return longest(0, "")


TASK = Task(
    key=1239,
    title="Maximum Length of a Concatenated String with Unique Characters",
    statement=(
        "Choose some of the words in `arr`, and join them so that no letter comes twice in the result. Return the "
        "greatest length that it can have.\n\n"
        "A word may itself repeat a letter. Choosing no words gives the length 0."
    ),
    theme=Theme.CHOOSING,
    difficulty="medium",
    place=100,
    function="maxLength",
    has_common_name=True,
    parameters={"arr": ListOf(String(Character(), 1, 26), 1, 16)},
    returns=Integer(),
    stub_types={"java": {"arr": "List<String>"}},
    solution=Solution,
    examples=[[["un", "iq", "ue"]], [["cha", "r", "act", "ers"]], [["aa", "bb"]]],
    traps=traps,
    hardest=lambda random: [
        [list("abcdefghijabcabc")],
        [["z" * 26, ascii_lowercase, "a"]],
        [["".join(random.sample(ascii_lowercase, 3)) for _ in range(16)]],
    ],
)
