"""Every way to put three dots into digits so that they make an IP address."""

from collections.abc import Iterator
from itertools import product
from random import Random

from webapp.tasks.traps.texts import DIGIT, every_text, text_of
from webapp.tasks.vocabulary import Arguments, Equal, ListOf, String, Task, Theme


def traps(random: Random) -> Iterator[Arguments]:
    yield from ([text] for text in every_text("01", 4, 6))
    # Each edge of a number's range, in each place.
    for edge, place, other in product(
        ("0", "00", "01", "010", "99", "100", "249", "255", "256", "260", "300"), range(4), ("1", "255")
    ):
        yield [other * place + edge + other * (3 - place)]
    yield from ([text_of("0112255679", 5, 13, random)] for _ in range(80))


class Solution:
    def restoreIpAddresses(self, s: str) -> list[str]:
        found = []

        def cut(start: int, pieces: list[str]) -> None:
            if len(pieces) == 4:
                if start == len(s):
                    found.append(".".join(pieces))
                return
            for end in range(start + 1, min(start + 3, len(s)) + 1):
                piece = s[start:end]
                # A piece with a zero in front does not come back the same from a number.
                if int(piece) <= 255 and str(int(piece)) == piece:
                    cut(end, [*pieces, piece])

        cut(0, [])
        return found


TASK = Task(
    key=93,
    title="Restore IP Addresses",
    statement=(
        'An IP address is four numbers from 0 to 255 with dots between them, such as `"192.0.2.1"`. No number has '
        "a zero in front, though 0 itself is allowed.\n\n"
        "Return every address that putting three dots into `s` can make, in any order."
    ),
    theme=Theme.CUTTING,
    difficulty="medium",
    place=20,
    function="restoreIpAddresses",
    parameters={"s": String(DIGIT, 1, 20)},
    returns=ListOf(String()),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[["25525511135"], ["0000"], ["101023"]],
    traps=traps,
)
