"""The best score of words that can be spelt together from a stock of letters."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations, product
from random import Random
from string import ascii_lowercase

from webapp.tasks.traps.texts import text_of
from webapp.tasks.vocabulary import Arguments, Character, Integer, ListOf, String, Task, Theme


def deal(words: int, longest: int, alphabet: str, random: Random) -> Arguments:
    """There are tiles for only some of the words, which compete for them."""
    chosen = [text_of(alphabet, 1, longest, random) for _ in range(words)]
    needed = "".join(chosen)
    tiles = random.sample(needed, min(35, random.randint((len(needed) + 1) // 2, len(needed))))
    return [chosen, tiles, [random.randint(0, 10) if letter in alphabet else 0 for letter in ascii_lowercase]]


def traps(random: Random) -> Iterator[Arguments]:
    # The best word shuts out two that are better together.
    yield from ([list(words), list("aabb"), [1] * 26] for words in permutations(["aab", "ab", "ab"]))
    for words, alphabet in product(range(1, 7), ("ab", "abc", "az", "cmxyz") * 9):
        yield deal(words, random.randint(2, 4), alphabet, random)


class Solution:
    def maxScoreWords(self, words: list[str], letters: list[str], score: list[int]) -> int:
        def best(i: int, tiles: Counter[str]) -> int:
            if i == len(words):
                return 0
            without = best(i + 1, tiles)
            needed = Counter(words[i])
            if not needed <= tiles:
                return without
            # Even a word that can be spelt may be better left out, to save its tiles.
            earned = sum(score[ord(letter) - ord("a")] for letter in words[i])
            return max(without, earned + best(i + 1, tiles - needed))

        return best(0, Counter(letters))


TASK = Task(
    key=1255,
    title="Maximum Score Words Formed by Letters",
    statement=(
        "Choose some of `words`, each at most as often as it is listed, and spell them all with the tiles in "
        "`letters`. A tile can be used once, and some may be left over.\n\n"
        "Each tile used earns the score of its letter: `score[0]` for `a`, on to `score[25]` for `z`. Return the "
        "most that can be earned."
    ),
    theme=Theme.SHARING,
    difficulty="hard",
    place=40,
    function="maxScoreWords",
    parameters={
        "words": ListOf(String(Character(), 1, 15), 1, 14),
        "letters": ListOf(Character(), 1, 100),
        "score": ListOf(Integer(0, 10), 26, 26),
    },
    returns=Integer(),
    solution=Solution,
    examples=[
        [["dog", "cat", "dad", "good"], list("aacdddgoo"), [1, 0, 9, 5, 0, 0, 3, *[0] * 7, 2, *[0] * 11]],
        [["xxxz", "ax", "bx", "cx"], list("zabcxxx"), [4, 4, 4, *[0] * 20, 5, 0, 10]],
    ],
    traps=traps,
    is_quick=lambda words, letters, score: len(words) <= 4,
    hardest=lambda random: [
        deal(14, 15, ascii_lowercase, random),
        deal(14, 15, "abc", random),
        [["z" * 15] * 7, ["z"] * 100, [10] * 26],
    ],
)
