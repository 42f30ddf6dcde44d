"""Strings and dictionaries for the word breaks, where the first word that fits is often the wrong one."""

from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from webapp.tasks.traps.texts import text_of
from webapp.tasks.vocabulary import Arguments

SYNONYMS = {"s": ["str", "string", "text"], "wordDict": ["words", "dict", "dictionary", "wordSet", "wordList"]}
# Each fails a way of choosing: the longest word, the shortest, either of the two, or striking words out anywhere.
GREEDY_TRAPS = (
    ("abc", ["a", "ab", "bc"]),
    ("abc", ["ab", "bc", "c"]),
    ("ab", ["a", "ab"]),
    ("abcd", ["a", "ab", "abc", "cd"]),
    ("abcde", ["a", "ab", "abc", "cde", "e", "bc"]),
    ("cabd", ["ab", "cd"]),
    ("aaaaaaa", ["aaaa", "aaa"]),
    ("aaaaaaa", ["aaaa", "aa"]),
)


def dictionary(count: int, letters: str, longest: int, random: Random) -> list[str]:
    return list(dict.fromkeys(text_of(letters, 1, longest, random) for _ in range(count)))


def traps(longest_word: int, random: Random) -> Iterator[Arguments]:
    yield from ([text, words[::way]] for text, words in GREEDY_TRAPS for way in (1, -1))
    for _ in range(150):
        letters = random.choice(("ab", "ab", "abc", "az"))
        words = dictionary(random.randint(2, 6), letters, random.randint(2, 4), random)
        text = "".join(random.choices(words, k=random.randint(2, 5)))[:12]
        at = random.randrange(len(text))
        yield from ([each, words] for each in (text, text[:at] + random.choice(letters) + text[at + 1 :]))
    # Every length of word, for a search that looks only so far ahead.
    for length in range(1, longest_word + 1):
        word = "".join(random.sample(ascii_lowercase, length))
        yield from ([text, [word]] for text in (word, word * 2, word[1:] + "z"))
