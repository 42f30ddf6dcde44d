"""Every string of n bits with no two zeros side by side."""

from webapp.tasks.vocabulary import Equal, ListOf, Size, String, Task, Theme


class Solution:
    def validStrings(self, n: int) -> list[str]:
        found = []

        def write(text: str) -> None:
            if len(text) == n:
                found.append(text)
                return
            # A one can always come next, and a zero unless it would follow another.
            if not text.endswith("0"):
                write(text + "0")
            write(text + "1")

        write("")
        return found


TASK = Task(
    key=3211,
    title="Generate Binary Strings Without Adjacent Zeros",
    statement="Return every string of `n` characters, each `0` or `1`, with no two zeros side by side, in any order.",
    theme=Theme.FIRST_STEPS,
    difficulty="medium",
    place=20,
    function="validStrings",
    parameters={"n": Size(1, 18)},
    returns=ListOf(String()),
    solution=Solution,
    comparison=Equal.IN_ANY_ORDER,
    examples=[[3], [1]],
    traps=[[n] for n in range(5, 17)],
    # Writing out all 2ⁿ strings and then sifting them is accepted.
    most_steps=32_000_000,
)
