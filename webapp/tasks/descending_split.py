"""Whether digits can be cut into numbers that count down by one."""

from webapp.tasks.traps import numerals
from webapp.tasks.traps.texts import DIGIT
from webapp.tasks.vocabulary import Boolean, String, Task, Theme


class Solution:
    def splitString(self, s: str) -> bool:
        def counts_down(start: int, wanted: int) -> bool:
            if start == len(s):
                return True
            # More than one piece may fit, as 0 and 00 both do.
            for end in range(start + 1, len(s) + 1):
                if int(s[start:end]) == wanted and counts_down(end, wanted - 1):
                    return True
            return False

        # The first piece settles the rest, and must leave something for them.
        return any(counts_down(end, int(s[:end]) - 1) for end in range(1, len(s)))


TASK = Task(
    key=1849,
    title="Splitting a String Into Descending Consecutive Values",
    statement=(
        "Return whether `s` can be cut into two or more pieces so that, read as numbers, each is exactly one less "
        "than the piece before it.\n\n"
        'A piece may have zeros in front: `"0090089"` can be cut into 90 and 89.'
    ),
    theme=Theme.CUTTING,
    difficulty="medium",
    place=40,
    function="splitString",
    has_common_name=True,
    parameters={"s": String(DIGIT, 1, 20)},
    returns=Boolean(),
    solution=Solution,
    examples=[["050043"], ["1234"], ["9080701"]],
    traps=numerals.descending,
    # The first is too large for 64 bits, and the halves of the second are for 32.
    hardest=[["9" * 20], ["99999999999999999998"], ["0" * 18 + "10"], ["1" + "0" * 15], ["19181716151413"]],
)
