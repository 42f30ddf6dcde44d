"""Every way to cut a string into palindromes."""

from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from webapp.tasks.vocabulary import Arguments, Character, Equal, ListOf, String, Task, Theme


def traps(random: Random) -> Iterator[Arguments]:
    yield from ([letter + other + letter] for letter, other in zip(ascii_lowercase, "za" * 13, strict=True))
    for length in range(5, 13):
        # A palindrome, then the same with each pair spoilt in turn, for a check that skips some pair.
        half = "".join(random.sample(ascii_lowercase[1:], (length + 1) // 2))
        whole = half + half[: length // 2][::-1]
        yield [whole]
        yield from ([f"{whole[:place]}a{whole[place + 1 :]}"] for place in range(length // 2))


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        found = []

        def cut(start: int, pieces: list[str]) -> None:
            if start == len(s):
                found.append(pieces)
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece == piece[::-1]:
                    cut(end, [*pieces, piece])

        cut(0, [])
        return found


TASK = Task(
    key=131,
    title="Palindrome Partitioning",
    statement=(
        "A palindrome reads the same backwards. Return every way to cut `s` into pieces that are all palindromes.\n\n"
        "Write each way as the list of its pieces, from left to right. The lists may come in any order."
    ),
    theme=Theme.CUTTING,
    difficulty="medium",
    place=10,
    function="partition",
    parameters={"s": String(Character(ascii_lowercase, "the small letters a to z"), 1, 16)},
    returns=ListOf(ListOf(String())),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[["aab"], ["a"]],
    traps=traps,
    hardest=[["a" * 13], ["ab" * 8], ["abcdefghhgfedcba"], ["xzzyxyyxzxxzyzyy"]],
)
