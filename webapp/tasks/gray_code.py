"""The numbers below 2ⁿ in a ring, each one bit from the next."""

from webapp.tasks.vocabulary import Integer, ListOf, Size, Task, Theme, Valid


def is_a_ring(output: list[int], truth: list[int], n: int) -> bool:
    steps = (number ^ output[place - 1] for place, number in enumerate(output))
    return sorted(output) == sorted(truth) and output[0] == 0 and all(step.bit_count() == 1 for step in steps)


class Solution:
    def grayCode(self, n: int) -> list[int]:
        if n == 0:
            return [0]
        # The shorter ring, and then the same backwards with the new bit set.
        shorter = self.grayCode(n - 1)
        return shorter + [number + 2 ** (n - 1) for number in reversed(shorter)]


TASK = Task(
    key=89,
    title="Gray Code",
    statement=(
        "Return the numbers from 0 to 2ⁿ − 1, each once, in an order that starts with 0 and in which neighbours "
        "differ in exactly one of their `n` bits. The last and the first must differ in one bit too.\n\n"
        "Any such order will do."
    ),
    theme=Theme.FIRST_STEPS,
    difficulty="medium",
    place=80,
    function="grayCode",
    has_common_name=True,
    parameters={"n": Size(1, 16)},
    returns=ListOf(Integer()),
    solution=Solution,
    comparison=Valid(
        "it starts at 0 and has each number once, and neighbours differ in one bit, as do its two ends", is_a_ring
    ),
    examples=[[2], [1]],
    traps=[[n] for n in range(5, 15)],
)
