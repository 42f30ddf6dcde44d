"""The smallest number of different digits that rise and fall as a pattern says."""

from webapp.tasks.traps.texts import every_text
from webapp.tasks.vocabulary import Character, String, Task, Theme


class Solution:
    def smallestNumber(self, pattern: str) -> str:
        def extend(text: str) -> str:
            if len(text) > len(pattern):
                return text
            # Smaller digits are tried first, so the first string to be finished is the smallest.
            for digit in "123456789":
                if digit in text:
                    continue
                if text and (text[-1] < digit) != (pattern[len(text) - 1] == "I"):
                    continue
                if finished := extend(text + digit):
                    return finished
            return ""

        return extend("")


TASK = Task(
    key=2375,
    title="Construct Smallest Number From DI String",
    statement=(
        "Make a string of different digits from 1 to 9, one longer than `pattern`. Where `pattern` has `I`, the "
        "digit in that place must be smaller than the next one. Where it has `D`, it must be larger.\n\n"
        "Return the smallest such string."
    ),
    theme=Theme.ORDERS,
    difficulty="medium",
    place=50,
    function="smallestNumber",
    has_common_name=True,
    parameters={"pattern": String(Character("ID", "the letters I and D"), 1, 8)},
    returns=String(),
    solution=Solution,
    examples=[["IIIDIDDD"], ["DDD"]],
    traps=[[pattern] for pattern in every_text("ID", 5, 6)],
    # Trying every order of the digits is accepted, so only some of the longest patterns are used.
    is_quick=lambda pattern: len(pattern) == 7 and pattern.startswith("II"),
    hardest=[["I" * 8], ["D" * 8], ["ID" * 4], ["DI" * 4], ["IDDDDDDD"], ["DDIIDDI"]],
    most_steps=32_000_000,
)
