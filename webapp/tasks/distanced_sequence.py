"""The largest sequence in which each number's two copies stand that far apart."""

from webapp.tasks.vocabulary import Integer, ListOf, Size, Task, Theme


class Solution:
    def constructDistancedSequence(self, n: int) -> list[int]:
        row = [0] * (2 * n - 1)

        def fill(place: int) -> bool:
            if place == len(row):
                return True
            if row[place]:
                return fill(place + 1)
            # Larger numbers are tried first, so the first row to be finished is the largest.
            for number in range(n, 0, -1):
                twin = place + number if number > 1 else place
                if number not in row and twin < len(row) and not row[twin]:
                    row[place] = row[twin] = number
                    if fill(place + 1):
                        return True
                    row[place] = row[twin] = 0
            return False

        fill(0)
        return row


TASK = Task(
    key=1718,
    title="Construct the Lexicographically Largest Valid Sequence",
    statement=(
        "Make a list that holds 1 once, and each number from 2 to `n` twice. The places of the two copies of a "
        "number must differ by that number, as the twos do in `[2,1,2]`. There always is such a list.\n\n"
        "Return the largest: the one with the larger number at the first place where two differ."
    ),
    theme=Theme.ORDERS,
    difficulty="medium",
    place=80,
    function="constructDistancedSequence",
    parameters={"n": Size(1, 20)},
    returns=ListOf(Integer()),
    stub_types={"java": {"return": "int[]"}},
    solution=Solution,
    examples=[[3], [5]],
    traps=[[n] for n in range(5, 19)],
)
