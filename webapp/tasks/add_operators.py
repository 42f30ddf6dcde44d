"""Every way to put +, - and * between digits so that they make a target."""

from collections.abc import Iterator
from random import Random

from webapp.tasks.traps.texts import DIGIT, text_of
from webapp.tasks.vocabulary import Arguments, Equal, Integer, ListOf, String, Task, Theme


def traps(random: Random) -> Iterator[Arguments]:
    for _ in range(150):
        num, total, term, sign = "", 0, 0, "+"
        while len(num) < 3 or (len(num) < 5 and random.random() < 0.5):
            piece = text_of("001223579", 1, 2, random)
            total, term = (total, term * int(piece)) if sign == "*" else (total + term, int(sign + piece))
            num, sign = num + piece, random.choice("+-**")
        yield [num, total + term]


class Solution:
    def addOperators(self, num: str, target: int) -> list[str]:
        found = []

        def extend(start: int, text: str, value: int, last_term: int) -> None:
            if start == len(num) and value == target:
                found.append(text)
            for end in range(start + 1, len(num) + 1):
                piece = num[start:end]
                number = int(piece)
                if start == 0:
                    extend(end, piece, number, number)
                else:
                    extend(end, f"{text}+{piece}", value + number, number)
                    extend(end, f"{text}-{piece}", value - number, -number)
                    # Multiplying comes first, so the last term is taken back and put in anew.
                    extend(end, f"{text}*{piece}", value - last_term + last_term * number, last_term * number)
                if piece == "0":
                    break  # A longer piece would have a zero in front.

        extend(0, "", 0, 0)
        return found


TASK = Task(
    key=282,
    title="Expression Add Operators",
    statement=(
        "Between each two digits of `num`, put `+`, `-`, `*` or nothing. Return every expression made in this way "
        "whose value is `target`, in any order, with no spaces.\n\n"
        "Multiplication comes first, as usual. No number in an expression may have a zero in front, though 0 "
        "itself is allowed."
    ),
    theme=Theme.STRINGS,
    difficulty="hard",
    place=70,
    function="addOperators",
    parameters={"num": String(DIGIT, 1, 10), "target": Integer(-(2**31), 2**31 - 1)},
    returns=ListOf(String()),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[["123", 6], ["232", 8], ["105", 5]],
    traps=traps,
    is_quick=lambda num, target: len(num) <= 5,
    # In 32 bits, the first reads as its target. Some solutions work out each of 4⁹ expressions from its text.
    hardest=[["2147483648", -(2**31)], ["10000009", 9], ["1234567", 45], ["0000000", 0]],
    most_steps=48_000_000,
)
