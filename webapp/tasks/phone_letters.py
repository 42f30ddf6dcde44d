"""Every string that a run of a phone's keys can spell."""

from itertools import product

from webapp.tasks.vocabulary import Character, Equal, ListOf, String, Task, Theme


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        keys = {"2": "abc", "3": "def", "4": "ghi", "5": "jkl", "6": "mno", "7": "pqrs", "8": "tuv", "9": "wxyz"}
        found = []

        def spell(text: str) -> None:
            if len(text) == len(digits):
                found.append(text)
                return
            for letter in keys[digits[len(text)]]:
                spell(text + letter)

        if digits:
            spell("")
        return found


TASK = Task(
    key=17,
    title="Letter Combinations of a Phone Number",
    statement=(
        "On a phone's keys, 2 stands for `abc`, 3 for `def`, 4 for `ghi`, 5 for `jkl`, 6 for `mno`, 7 for `pqrs`, "
        "8 for `tuv` and 9 for `wxyz`.\n\n"
        "Return every string that has one letter for each digit of `digits` in turn. They may come in any order."
    ),
    theme=Theme.FIRST_STEPS,
    difficulty="medium",
    place=40,
    function="letterCombinations",
    parameters={"digits": String(Character("23456789", "the digits 2 to 9"), 1, 4)},
    returns=ListOf(String()),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[["23"], ["2"]],
    # Every pattern of repeats, and of keys with three and four letters.
    traps=[["".join(digits)] for digits in (*product("279", repeat=3), *product("27", repeat=4))],
)
