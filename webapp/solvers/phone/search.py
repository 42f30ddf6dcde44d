"""The traced search. A move is the letter added."""

from webapp.solvers.driver import SOLUTION, UNDO, Kind, Rule, Search
from webapp.solvers.phone.keypad import LETTERS

ADD = Rule(Kind.CHOOSE, "add")


def search(digits: str) -> Search:
    def spell(index: int) -> Search:
        if index == len(digits):
            yield SOLUTION, None
            return
        for letter in LETTERS[digits[index]]:
            yield ADD, letter
            yield spell(index + 1)
            yield UNDO, letter

    return spell(0) if digits else iter(())
