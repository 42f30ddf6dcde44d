"""Whether a string can be cut into words of a dictionary."""

from collections.abc import Iterator
from functools import cache
from random import Random
from string import ascii_lowercase

from webapp.tasks.traps import sentences
from webapp.tasks.vocabulary import Arguments, Boolean, Character, ListOf, String, Task, Theme


def hardest(random: Random) -> Iterator[Arguments]:
    # LeetCode has tests like these two, which end a search that has no memo.
    yield from (
        [text, ["a" * length for length in range(1, 11)]] for text in ("a" * 150 + "b", "a" * 75 + "b" + "a" * 75)
    )
    words = sentences.dictionary(1000, ascii_lowercase, 20, random)
    yield ["".join(random.choices([word for word in words if len(word) == 10], k=30)), words]
    yield ["a" * 300, ["a", "b"]]


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        # Many cuttings reach the same place, and whether the rest can be cut is the same for them all.
        @cache
        def can_cut(start: int) -> bool:
            if start == len(s):
                return True
            for word in wordDict:
                end = start + len(word)
                if s[start:end] == word and can_cut(end):
                    return True
            return False

        return can_cut(0)


TASK = Task(
    key=139,
    title="Word Break",
    statement=(
        "Return whether `s` can be cut into pieces that are all words of `wordDict`. A word may be used any "
        "number of times."
    ),
    theme=Theme.CUTTING,
    difficulty="medium",
    place=70,
    function="wordBreak",
    has_common_name=True,
    synonyms=sentences.SYNONYMS,
    namesake_returns=ListOf(String()),
    parameters={
        "s": String(Character(), 1, 300),
        "wordDict": ListOf(String(Character(), 1, 20), 1, 1000, is_distinct=True),
    },
    returns=Boolean(),
    stub_types={"java": {"wordDict": "List<String>"}},
    solution=Solution,
    examples=[["applepenapple", ["apple", "pen"]], ["catsandog", ["cats", "dog", "sand", "and", "cat"]]],
    traps=lambda random: sentences.traps(20, random),
    hardest=hardest,
)
