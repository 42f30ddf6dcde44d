"""Strings over a few characters, for dealing inputs."""

from itertools import product
from random import Random
from string import digits

from webapp.tasks.vocabulary import Character

DIGIT = Character(digits, "digits")


def every_text(alphabet: str, shortest: int, longest: int) -> list[str]:
    """
    >>> every_text("ab", 1, 2)
    ['a', 'b', 'aa', 'ab', 'ba', 'bb']
    """
    return ["".join(text) for length in range(shortest, longest + 1) for text in product(alphabet, repeat=length)]


def text_of(alphabet: str, shortest: int, longest: int, random: Random) -> str:
    return "".join(random.choices(alphabet, k=random.randint(shortest, longest)))
