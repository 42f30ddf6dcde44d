"""Whether digits can be cut into numbers that are each the sum of the two before."""

from collections.abc import Iterator
from random import Random

from webapp.tasks.traps import numerals
from webapp.tasks.traps.texts import DIGIT
from webapp.tasks.vocabulary import Arguments, Boolean, String, Task, Theme


def hardest(random: Random) -> Iterator[Arguments]:
    yield from (["0" * 35], ["9" * 35], [numerals.joined(numerals.sums(1, 1, 17))])
    # A sum that is rounded to 53 bits is one out.
    large = numerals.DOUBLE_END
    yield from ([numerals.joined([1, large, total])] for total in (large, large + 1))
    yield [numerals.joined(numerals.sums(random.randrange(10**10), random.randrange(10**11), 3))]


class Solution:
    def isAdditiveNumber(self, num: str) -> bool:
        def cut(start: int, terms: list[int]) -> bool:
            if start == len(num):
                return len(terms) >= 3
            for end in range(start + 1, len(num) + 1):
                number = int(num[start:end])
                # The first two numbers are free, and settle all the others.
                if (len(terms) < 2 or number == terms[-2] + terms[-1]) and cut(end, [*terms, number]):
                    return True
                if number == 0:
                    break  # A longer piece would have a zero in front.
            return False

        return cut(0, [])


TASK = Task(
    key=306,
    title="Additive Number",
    statement=(
        "Return whether `num` can be cut into three or more numbers so that each, from the third on, is the sum "
        "of the two before it.\n\n"
        "No number may have a zero in front, though 0 itself is allowed. The numbers may be too large for 32 "
        "bits."
    ),
    theme=Theme.CUTTING,
    difficulty="medium",
    place=50,
    function="isAdditiveNumber",
    parameters={"num": String(DIGIT, 1, 35)},
    returns=Boolean(),
    solution=Solution,
    examples=[["112358"], ["199100199"], ["1023"]],
    traps=numerals.additive,
    hardest=hardest,
)
