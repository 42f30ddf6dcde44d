"""Whether each order can be filled with equal numbers from the stock."""

from collections import Counter

from webapp.solvers.budget import Budget
from webapp.solvers.distribute.answer import assign
from webapp.tasks.traps import stocks
from webapp.tasks.vocabulary import Between, Boolean, Integer, ListOf, Measure, Task, Theme


def can_distribute(nums: list[int], quantity: list[int], budget: Budget) -> bool:
    return bool(nums) and assign(list(Counter(nums).values()), quantity, budget) is not None


class Solution:
    def canDistribute(self, nums: list[int], quantity: list[int]) -> bool:
        # No more piles can be needed than there are orders.
        piles = sorted(Counter(nums).values())[-len(quantity) :]
        # The largest order is the hardest to place, so a dead end shows soonest.
        quantity.sort(reverse=True)

        def fill(order: int) -> bool:
            if order == len(quantity):
                return True
            for i, pile in enumerate(piles):
                # A pile as large as an earlier one would fail in the same way.
                if pile >= quantity[order] and pile not in piles[:i]:
                    piles[i] -= quantity[order]
                    if fill(order + 1):
                        return True
                    piles[i] += quantity[order]
            return False

        return fill(0)


TASK = Task(
    key=1655,
    title="Distribute Repeating Integers",
    statement=(
        "`nums` is a stock of numbers, and each number in `quantity` is an order for that many. An order must be "
        "filled with numbers that are all equal, and each number of the stock goes to at most one order.\n\n"
        "Return whether every order can be filled."
    ),
    theme=Theme.SHARING,
    difficulty="hard",
    place=60,
    function="canDistribute",
    parameters={"nums": ListOf(Integer(1, 1000), 1, 100_000), "quantity": ListOf(Integer(1, 100_000), 1, 10)},
    returns=Boolean(),
    constraints=[Between(Measure("number of different values", "nums"), 1, 50)],
    solution=Solution,
    reference=can_distribute,
    examples=[[[1, 2, 3, 4], [2]], [[1, 2, 3, 3], [2]], [[1, 1, 2, 2], [2, 2]]],
    traps=stocks.traps,
    # A random input that asks for more than there is tells little, and nearly all would.
    is_quick=lambda nums, quantity: sum(quantity) <= len(nums) + 1,
    hardest=stocks.hardest,
    # Some try all 4¹⁰ pairs of masks for each pile, which LeetCode accepts in a fast language.
    most_steps=24_000_000,
)
