"""Share jobs among workers so that the busiest finishes as soon as can be."""

from webapp.tasks.traps import packings
from webapp.tasks.vocabulary import Between, Integer, ListOf, Measure, Task, Theme


class Solution:
    def minimumTimeRequired(self, jobs: list[int], k: int) -> int:
        loads = [0] * k
        best = sum(jobs)
        # With the longest jobs first, a good answer comes early and rules out the most.
        jobs.sort(reverse=True)

        def assign(job: int) -> None:
            nonlocal best
            if job == len(jobs):
                best = max(loads)
                return
            for worker in range(k):
                # Go on only while this can beat the best, and skip a worker as busy as an earlier one.
                if max(loads[worker] + jobs[job], *loads) < best and loads[worker] not in loads[:worker]:
                    loads[worker] += jobs[job]
                    assign(job + 1)
                    loads[worker] -= jobs[job]

        assign(0)
        return best


TASK = Task(
    key=1723,
    title="Find Minimum Time to Finish All Jobs",
    statement=(
        "Each number in `jobs` is the time that a job takes. Give every job, whole, to one of `k` workers, who "
        "each do theirs one after another. Return the least time in which they can all be done."
    ),
    theme=Theme.SHARING,
    difficulty="hard",
    place=50,
    function="minimumTimeRequired",
    parameters={"jobs": ListOf(Integer(1, 10**7), 1, 12), "k": Integer(1, 12)},
    returns=Integer(),
    constraints=[Between("k", 1, Measure("length", "jobs"))],
    solution=Solution,
    examples=[[[3, 2, 3], 3], [[1, 2, 4, 7, 8], 2]],
    traps=lambda random: map(
        list, packings.deals({(5, 2): 20, (7, 2): 15, (6, 3): 20, (7, 3): 15, (8, 3): 6, (7, 4): 6}, random)
    ),
    is_quick=lambda jobs, k: k ** len(jobs) <= 20_000,
    hardest=lambda random: [
        [[10**7] * 12, 1],
        *([random.sample(range(1, 10**7), n), k] for n, k in ((12, 2), (12, 3), (12, 4), (10, 7), (8, 8))),
    ],
    # Some try all 3¹² pairs of a set and its subset for each worker.
    most_steps=24_000_000,
)
