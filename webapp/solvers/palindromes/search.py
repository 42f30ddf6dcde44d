"""The traced search. A move is the position of a cut, which is where the next piece ends."""

from collections.abc import Collection

from webapp.solvers.driver import SOLUTION, UNDO, Kind, Rule, Search
from webapp.solvers.palindromes.pieces import palindrome_table

CUT = Rule(Kind.CHOOSE, "cut")
NO_PALINDROME = Rule(Kind.REJECT, "early_check", is_optimisation=True)
BAD_PARTITION = Rule(Kind.REJECT, "late_check")


def search(text: str, off: Collection[str]) -> Search:
    early_check = "early_check" not in off

    def cut(start: int, is_sound: bool) -> Search:
        if start == len(text):
            rule = SOLUTION if is_sound else BAD_PARTITION
            yield rule, None
            return
        for end in range(start + 1, len(text) + 1):
            if early_check and not table[start][end]:
                yield NO_PALINDROME, end
                continue
            yield CUT, end
            yield cut(end, is_sound and bool(table[start][end]))
            yield UNDO, end

    table = palindrome_table(text)
    return cut(0, True)
