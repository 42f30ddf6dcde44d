"""Examples, what to call, and how to show and check the answer."""

import math
from collections.abc import Callable, Iterator
from random import Random

from webapp.problems.combinations.fields import CombinationFields
from webapp.problems.combinations.walkthrough import CombinationsWalkthrough, picked_scene
from webapp.problems.kit import causes
from webapp.problems.kit.enumeration import Enumeration, ListJob
from webapp.problems.kit.fields import Raw
from webapp.problems.kit.marking import Marks
from webapp.problems.kit.notation import ItemNotation, Notation
from webapp.problems.kit.scenes import Scene
from webapp.problems.kit.switches import Switch
from webapp.problems.kit.task import Task
from webapp.solvers.budget import Budget
from webapp.solvers.combinations import answer
from webapp.solvers.listing import Listing, Result

CombinationsJob = ListJob[CombinationFields]


class Combinations(Enumeration[CombinationFields]):
    name = "combinations"
    title = "Combinations"
    summary = "Every choice of k numbers from 1 to n."
    leetcode = "77"
    tasks = (Task(77, "Combinations", "combine"),)
    noun = "combination"
    model = CombinationFields
    walkthrough = CombinationsWalkthrough
    is_unordered = True
    sample_answer = "10"
    switches = {
        "enough_left": Switch(
            "Enough numbers left",
            "Reject a number that leaves too few after it. Later numbers only grow, so such a branch "
            "can never reach k.",
        )
    }
    examples = {
        "Three of six": {"n": "6", "k": "3"},
        "Where pruning pays: 14 of 16": {"n": "16", "k": "14", "tab": "pruning"},
        "A lottery: 6 of 49": {"n": "49", "k": "6"},
        "Half of a thousand": {"n": "1000", "k": "500"},
    }

    def solve(self, fields: CombinationFields, budget: Budget) -> Listing:
        n, k = fields.n, fields.k
        reason = f"There are only {n:,} numbers to choose from, fewer than k." if k > n else None
        return Listing(math.comb(n, k), lambda offset, _: answer.results(n, k, offset), reason)

    def scene(self, job: CombinationsJob, result: Result | None) -> Scene:
        return picked_scene(job.fields.n, job.fields.k, result or [])

    def question(self, job: CombinationsJob) -> str:
        return f"How many ways are there to choose {job.fields.k:,} of {job.fields.n:,}?"

    def longest(self, fields: CombinationFields) -> int:
        return fields.k

    def notation(self, fields: CombinationFields) -> Notation:
        return ItemNotation(range(1, fields.n + 1), fields.k)

    def causes(self, fields: CombinationFields, given: Marks | int) -> Iterator[str]:
        if isinstance(given, int):
            if fields.k > 1 and given == math.perm(fields.n, min(fields.k, fields.n + 1)) > 0:
                yield f"{causes.SAME_AS} counts every order of the same numbers."
        else:
            yield from causes.of_items(given, range(1, fields.n + 1))

    def copies(self, fields: CombinationFields) -> Callable[[Result], int]:
        allowed = set(range(1, fields.n + 1))
        return lambda result: len(result) == fields.k == len(allowed.intersection(result))

    def as_leetcode(self, job: CombinationsJob) -> tuple[Raw, object]:
        return job.fields.understood(), self.all_results(job)

    def random(self, fields: CombinationFields, kind: str, random: Random) -> Raw:
        n = random.choice([n for n in range(4, 13) if n != fields.n])
        return {"n": n, "k": random.randint(2, n - 1)}
