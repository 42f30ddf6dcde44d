"""Every balanced string that is left by removing the fewest parentheses."""

from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from webapp.tasks.traps.texts import every_text, text_of
from webapp.tasks.vocabulary import Arguments, Character, Equal, ListOf, Rule, String, Task, Theme


def traps(random: Random) -> Iterator[Arguments]:
    yield from ([text] for text in every_text("()", 4, 7))
    yield from ([text_of("((()))az", 4, 10, random)] for _ in range(120))


class Solution:
    def removeInvalidParentheses(self, s: str) -> list[str]:
        # Count the parentheses of each kind that have no partner. Just so many must go.
        spare_open = spare_close = 0
        for character in s:
            if character == "(":
                spare_open += 1
            elif character == ")" and spare_open:
                spare_open -= 1
            elif character == ")":
                spare_close += 1
        found = set()

        def scan(i: int, text: str, depth: int, opens: int, closes: int) -> None:
            if i == len(s):
                if opens == closes == 0:
                    found.add(text)
                return
            if s[i] == "(" and opens:
                scan(i + 1, text, depth, opens - 1, closes)
            if s[i] == ")" and closes:
                scan(i + 1, text, depth, opens, closes - 1)
            # Or keep it, unless it would close what is not open.
            depth += {"(": 1, ")": -1}.get(s[i], 0)
            if depth >= 0:
                scan(i + 1, text + s[i], depth, opens, closes)

        scan(0, "", 0, spare_open, spare_close)
        return sorted(found)


TASK = Task(
    key=301,
    title="Remove Invalid Parentheses",
    statement=(
        "Remove as few parentheses from `s` as will leave the rest balanced: each `(` has its own `)` later on, "
        "and none is left over. Letters stay.\n\n"
        "Return every different string that this can leave, in any order. If nothing is left, that is the empty "
        "string."
    ),
    theme=Theme.STRINGS,
    difficulty="hard",
    place=60,
    function="removeInvalidParentheses",
    parameters={"s": String(Character("()" + ascii_lowercase, "small English letters and parentheses"), 1, 25)},
    returns=ListOf(String()),
    constraints=[Rule("s has at most 20 parentheses", lambda s: s.count("(") + s.count(")") <= 20)],
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[["()())()"], ["(a)())()"], [")("]],
    traps=traps,
    hardest=[["()(a(b)())c)()d(()e())(()"], [")a(b()c)())x(y(()z"], ["((((((((((((aaaaa"], [ascii_lowercase[:25]]],
    most_steps=32_000_000,
)
