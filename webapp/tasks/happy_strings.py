"""The kth string of a, b and c that never repeats a letter at once."""

from webapp.tasks.vocabulary import Integer, Size, String, Task, Theme


class Solution:
    def getHappyString(self, n: int, k: int) -> str:
        found: list[str] = []

        def write(text: str) -> None:
            if len(text) == n:
                found.append(text)
                return
            # The strings come in dictionary order, so the search can stop at the kth.
            for letter in "abc":
                if len(found) < k and not text.endswith(letter):
                    write(text + letter)

        write("")
        return found[-1] if len(found) == k else ""


TASK = Task(
    key=1415,
    title="The k-th Lexicographical String of All Happy Strings of Length n",
    statement=(
        "A string is happy if it has only the letters `a`, `b` and `c`, and no two neighbours are the same. List "
        "the happy strings of length `n` in dictionary order, and return the one at place `k`, counting from 1.\n\n"
        "If there are fewer than `k`, return the empty string."
    ),
    theme=Theme.STRINGS,
    difficulty="medium",
    place=40,
    function="getHappyString",
    parameters={"n": Size(1, 10), "k": Integer(1, 100)},
    returns=String(),
    solution=Solution,
    examples=[[1, 3], [1, 4], [3, 9]],
    traps=[[n, k] for n in range(1, 8) for k in range(1, 101)],
    # Sifting all 3ⁿ strings is accepted, so the longest get only a few values of k.
    is_quick=lambda n, k: n < 8,
    hardest=[[n, k] for n in (8, 9, 10) for k in (1, 2, 43, 64, 65, 100)],
)
