"""Every way to cut a string into words of a dictionary."""

from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from webapp.tasks.traps import sentences
from webapp.tasks.vocabulary import Arguments, Boolean, Character, Equal, ListOf, Rule, String, Task, Theme


def characters(s: str, words: list[str]) -> int:
    """In all the sentences together."""
    known, counts, lengths = set(words), [1], [-1]
    for end in range(1, len(s) + 1):
        starts = [start for start in range(end) if s[start:end] in known]
        lengths.append(sum(lengths[start] + counts[start] * (end - start + 1) for start in starts))
        counts.append(sum(counts[start] for start in starts))
    return lengths[-1]


def hardest(random: Random) -> Iterator[Arguments]:
    yield from (["a" * 20, ["aa", "aaa", "a" * 10]], ["a" * 19 + "b", ["a", "aa"]], ["a" * 11, ["a", "aa", "aaa"]])
    words = sentences.dictionary(1000, ascii_lowercase, 10, random)
    yield ["".join(random.choices([word for word in words if len(word) == 5], k=4)), words]


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        known = set(wordDict)
        found = []

        def cut(start: int, words: list[str]) -> None:
            if start == len(s):
                found.append(" ".join(words))
            # Every word that fits is tried, since each leads to other sentences.
            for end in range(start + 1, len(s) + 1):
                if s[start:end] in known:
                    cut(end, [*words, s[start:end]])

        cut(0, [])
        return found


TASK = Task(
    key=140,
    title="Word Break II",
    statement=(
        "Put spaces into `s` so that every piece is a word of `wordDict`. A word may be used any number of times. "
        "Return every sentence that this can make, in any order.\n\n"
        "A sentence has one space between each two words, and none at either end."
    ),
    theme=Theme.CUTTING,
    difficulty="hard",
    place=80,
    function="wordBreak",
    has_common_name=True,
    synonyms=sentences.SYNONYMS,
    namesake_returns=Boolean(),
    # A space that goes between words, and is not there to make s count from 1.
    telltale=r"""(["'`]) \1(?! ?\+ ?s\b)|(?:\}|%s) (?:\$?\{\w*\}["'`]|\$\{|%s)|\} ["'`]|["'`] \$?\{""",
    parameters={
        "s": String(Character(), 1, 20),
        "wordDict": ListOf(String(Character(), 1, 10), 1, 1000, is_distinct=True),
    },
    returns=ListOf(String()),
    stub_types={"java": {"wordDict": "List<String>"}},
    constraints=[
        Rule("the sentences have at most 100,000 characters in all", lambda *given: characters(*given) <= 10**5)
    ],
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[
        ["catsanddog", ["cat", "cats", "and", "sand", "dog"]],
        ["catsandog", ["cats", "dog", "sand", "and", "cat"]],
    ],
    traps=lambda random: sentences.traps(10, random),
    hardest=hardest,
)
