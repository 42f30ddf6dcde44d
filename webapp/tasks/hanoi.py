"""The fewest moves that take a tower of discs to another peg."""

from webapp.tasks.vocabulary import Integer, Size, Task, Theme


class Solution:
    def hanoi(self, n: int) -> int:
        if n == 0:
            return 0
        # The smaller discs go to the spare peg, the largest moves, and the smaller ones go back on top of it.
        smaller = self.hanoi(n - 1)
        return smaller + 1 + smaller


TASK = Task(
    key="hanoi",
    title="Tower of Hanoi",
    statement=(
        "There are three pegs. The first holds `n` discs of different sizes, the largest at the bottom. A move "
        "takes the top disc of one peg to another, and may never put it on a smaller disc.\n\n"
        "Return the fewest moves that bring the whole tower to the third peg."
    ),
    theme=Theme.FIRST_STEPS,
    difficulty="easy",
    place=10,
    function="hanoi",
    has_namesakes=True,
    has_common_name=True,
    synonyms={"hanoi": ["towerOfHanoi", "towersOfHanoi", "hanoiMoves"], "n": ["discs", "disks"]},
    parameters={"n": Size(1, 16)},
    returns=Integer(),
    solution=Solution,
    examples=[[3], [2]],
    traps=[[n] for n in range(5, 15)],
)
