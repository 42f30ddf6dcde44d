"""A way to cut digits into numbers that are each the sum of the two before."""

from webapp.tasks.traps import numerals
from webapp.tasks.traps.texts import DIGIT, text_of
from webapp.tasks.vocabulary import Integer, ListOf, String, Task, Theme, Valid


def is_a_cutting(output: list[int], truth: list[int], num: str) -> bool:
    if len(output) < 3:
        return output == truth == []
    adds_up = all(a + b == c for a, b, c in zip(output, output[1:], output[2:], strict=False))
    return adds_up and all(0 <= term < 2**31 for term in output) and numerals.joined(output) == num


class Solution:
    def splitIntoFibonacci(self, num: str) -> list[int]:
        def cut(start: int, terms: list[int]) -> list[int]:
            if start == len(num):
                return terms if len(terms) >= 3 else []
            for end in range(start + 1, len(num) + 1):
                number = int(num[start:end])
                if number >= 2**31:
                    break
                # The first two numbers are free, and settle all the others.
                fits = len(terms) < 2 or number == terms[-2] + terms[-1]
                if fits and (finished := cut(end, [*terms, number])):
                    return finished
                if number == 0:
                    break  # A longer piece would have a zero in front.
            return []

        return cut(0, [])


TASK = Task(
    key=842,
    title="Split Array into Fibonacci Sequence",
    statement=(
        "Cut `num` into three or more numbers so that each, from the third on, is the sum of the two before it. "
        "Every number must be below 2³¹. None may have a zero in front, though 0 itself is allowed.\n\n"
        "Return the numbers of any such cutting, or an empty list if there is none."
    ),
    theme=Theme.CUTTING,
    difficulty="medium",
    place=60,
    function="splitIntoFibonacci",
    parameters={"num": String(DIGIT, 1, 200)},
    returns=ListOf(Integer()),
    solution=Solution,
    comparison=Valid("it is a cutting of num that keeps the rules, or is empty when there is none", is_a_cutting),
    examples=[["1101111"], ["112358130"], ["0123"]],
    traps=numerals.additive,
    # The third ends just below 2³¹, and the fourth goes on past it.
    hardest=lambda random: [
        ["0" * 200],
        [text_of("123456789", 200, 200, random)],
        *([numerals.joined(numerals.sums(539_834, 657_215, count))] for count in (18, 19)),
    ],
)
