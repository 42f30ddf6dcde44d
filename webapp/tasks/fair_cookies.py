"""Share bags of cookies so that the child with the most has as few as can be."""

from webapp.tasks.traps import packings
from webapp.tasks.vocabulary import Between, Integer, ListOf, Measure, Task, Theme


class Solution:
    def distributeCookies(self, cookies: list[int], k: int) -> int:
        shares = [0] * k

        def give(bag: int) -> int:
            if bag == len(cookies):
                return max(shares)
            best = sum(cookies)
            for child in range(k):
                # A child with as much as an earlier one would lead to the same shares.
                if shares[child] not in shares[:child]:
                    shares[child] += cookies[bag]
                    best = min(best, give(bag + 1))
                    shares[child] -= cookies[bag]
            return best

        return give(0)


TASK = Task(
    key=2305,
    title="Fair Distribution of Cookies",
    statement=(
        "Each number in `cookies` is a bag of that many. Give every bag, whole, to one of `k` children. Return "
        "the least that the largest share can be."
    ),
    theme=Theme.SHARING,
    difficulty="medium",
    place=10,
    function="distributeCookies",
    parameters={"cookies": ListOf(Integer(1, 10**5), 2, 8), "k": Integer(2, 8)},
    returns=Integer(),
    constraints=[Between("k", 2, Measure("length", "cookies"))],
    solution=Solution,
    examples=[[[8, 15, 10, 20, 8], 2], [[6, 1, 3, 2, 2, 4, 1, 2], 3]],
    traps=lambda random: map(
        list, packings.deals({(4, 2): 10, (5, 2): 20, (7, 2): 15, (5, 3): 10, (6, 3): 15, (7, 3): 8, (5, 4): 4}, random)
    ),
    # Trying all kⁿ ways is accepted in a fast language.
    is_quick=lambda cookies, k: k ** len(cookies) <= 4096,
    hardest=lambda random: [
        [[10**5] * 8, 2],
        *([random.sample(range(1, 10**5), n), k] for n, k in ((8, 4), (7, 5), (6, 6))),
    ],
)
