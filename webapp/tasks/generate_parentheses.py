"""Every balanced string of n pairs of parentheses."""

from webapp.tasks.vocabulary import Equal, ListOf, Size, String, Task, Theme


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        found = []

        def write(text: str, opened: int, closed: int) -> None:
            if closed == n:
                found.append(text)
            if opened < n:
                write(text + "(", opened + 1, closed)
            # Only what is open can be closed, so no branch is a dead end.
            if closed < opened:
                write(text + ")", opened, closed + 1)

        write("", 0, 0)
        return found


TASK = Task(
    key=22,
    title="Generate Parentheses",
    statement=(
        "Return every balanced string of `n` pairs of parentheses, in any order. In a balanced string, each `(` "
        "has its own `)` later on."
    ),
    theme=Theme.STRINGS,
    difficulty="medium",
    place=30,
    function="generateParenthesis",
    parameters={"n": Size(1, 8)},
    returns=ListOf(String()),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[[3], [1]],
)
