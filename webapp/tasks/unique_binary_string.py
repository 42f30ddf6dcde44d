"""A string of n bits that is not among n given ones."""

from collections.abc import Iterator
from itertools import permutations
from random import Random

from webapp.tasks.traps.texts import every_text
from webapp.tasks.vocabulary import Arguments, Character, ListOf, Rule, String, Task, Theme, Valid


def is_absent(output: str, truth: str, nums: list[str]) -> bool:
    return len(output) == len(nums) and not output.strip("01") and output not in nums


def listed(numbers: list[int], random: Random) -> Arguments:
    return [[f"{number:0{len(numbers)}b}" for number in random.sample(numbers, len(numbers))]]


def lures(n: int, random: Random) -> Iterator[Arguments]:
    """They hold the strings that a lazy guess would give: the lowest, the highest, and those with a single one."""
    for numbers in (range(n), range(1, n + 1), range(2**n - n, 2**n), [0, *(2**bit for bit in range(n - 1))]):
        yield listed(list(numbers), random)
    yield listed([0, 2**n - 1, *random.sample(range(1, 2**n - 1), n - 2)], random)


def traps(random: Random) -> Iterator[Arguments]:
    yield from ([list(nums)] for n in (2, 3) for nums in permutations(every_text("01", n, n), n))
    yield from (listed(random.sample(range(2**n), n), random) for n in (4, 4, 5) * 20)
    for n in range(4, 12):
        yield from lures(n, random)


class Solution:
    def findDifferentBinaryString(self, nums: list[str]) -> str:
        taken = set(nums)

        def write(text: str) -> str:
            if len(text) == len(nums):
                return "" if text in taken else text
            # Only n strings are taken, so at most n + 1 are ever finished.
            return write(text + "0") or write(text + "1")

        return write("")


TASK = Task(
    key=1980,
    title="Find Unique Binary String",
    statement=(
        "`nums` holds n different strings, each of n characters that are `0` or `1`. Return a string of n such "
        "characters that is not in `nums`. Any will do."
    ),
    theme=Theme.STRINGS,
    difficulty="medium",
    place=50,
    function="findDifferentBinaryString",
    parameters={"nums": ListOf(String(Character("01", "the digits 0 and 1"), 1, 16), 1, 16, is_distinct=True)},
    returns=String(),
    constraints=[Rule("every string in nums is as long as nums", lambda nums: set(map(len, nums)) == {len(nums)})],
    solution=Solution,
    comparison=Valid("it is a string of zeros and ones, as long as those in nums, and not one of them", is_absent),
    examples=[[["01", "10"]], [["00", "01"]], [["111", "011", "001"]]],
    traps=traps,
    hardest=lambda random: lures(16, random),
)
