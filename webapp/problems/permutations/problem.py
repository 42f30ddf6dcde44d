"""Examples, what to call, and how to show and check the answer."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

from webapp.problems.kit.causes import SAME_AS
from webapp.problems.kit.display import braced, brief
from webapp.problems.kit.enumeration import Enumeration
from webapp.problems.kit.fields import FieldError, Raw
from webapp.problems.kit.fitting import read_answer
from webapp.problems.kit.items import item_causes, random_items
from webapp.problems.kit.marking import Marks, Truth, no_faults
from webapp.problems.kit.notation import ItemNotation
from webapp.problems.kit.problem import Verdict
from webapp.problems.kit.scenes import Chips, Scene
from webapp.problems.kit.seeking import Target
from webapp.problems.kit.task import Task
from webapp.problems.permutations.fields import PermutationFields, PermutationsJob, PermutationsView
from webapp.problems.permutations.used_walkthrough import UsedWalkthrough
from webapp.problems.permutations.walkthrough import PermutationsWalkthrough
from webapp.solvers.budget import Budget
from webapp.solvers.listing import Listing, Result
from webapp.solvers.permutations import answer
from webapp.text.base import Offer, TextError

_ORDERS = {"search": answer.results, "lex": answer.sorted_results}


class Permutations(Enumeration[PermutationFields, PermutationsView]):
    name = "permutations"
    title = "Permutations"
    summary = "Every order that a list can stand in."
    leetcode = "46, 47, 60"
    tasks = (
        Task(46, "Permutations", "permute"),
        Task(47, "Permutations II", "permuteUnique", {"items": "1,1,2"}),
        Task(60, "Permutation Sequence", "getPermutation", {"items": "1,2,3,4", "order": "lex", "offset": "8"}),
    )
    noun = "permutation"
    model = PermutationFields
    view_model = PermutationsView
    passing_fields = (*Enumeration.passing_fields, "kth")
    lasting_fields = (*Enumeration.lasting_fields, "form")
    walkthrough = PermutationsWalkthrough
    forms = {"swap": ("Swap", PermutationsWalkthrough), "used": ("used[]", UsedWalkthrough)}
    sample_answer = "24"
    examples = {
        "Four numbers": {"items": "1,2,3,4"},
        "Repeats count once": {"items": "1,1,2"},
        "Anagrams in dictionary order": {"items": "b,a,n,a,n,a", "order": "lex"},
        "The 10¹⁵th ordering of 20 cards": {
            "items": ",".join(map(str, range(1, 21))),
            "order": "lex",
            "offset": str(10**15 - 1),
        },
        "A deck of 52": {"items": ",".join(rank + suit for suit in "♠♥♦♣" for rank in "A23456789TJQK")},
    }

    def solve(self, fields: PermutationFields, budget: Budget) -> Listing:
        items, unique = fields.items, fields.unique
        return Listing(answer.count(items, unique), lambda offset, _: _ORDERS[fields.order](items, unique, offset))

    def scene(self, job: PermutationsJob, result: Result | None) -> Scene:
        return Chips(
            rows={
                "Items": [(item, "plain") for item in job.fields.items],
                "Permutation": [(item, "taken") for item in result or ()],
            },
            description=f"The permutation {braced(result or [])}",
        )

    def longest(self, fields: PermutationFields) -> int:
        return len(fields.items)

    def notation(self, fields: PermutationFields) -> ItemNotation:
        return ItemNotation(fields.items, len(fields.items))

    def causes(self, fields: PermutationFields, given: Marks | int) -> Iterator[str]:
        return item_causes(fields, given, partial(answer.count, fields.items))

    def copies(self, fields: PermutationFields) -> Callable[[Result], int]:
        supply = Counter(fields.items).items()
        repeats = answer.count(fields.items, fields.unique) // answer.count(fields.items, True)
        return lambda result: repeats if Counter(result).items() == supply else 0

    def judge(self, job: PermutationsJob, printed: Any) -> Verdict:
        if (kth := job.view.kth) is None:
            return super().judge(job, printed)
        if kth > (job.answer.count or 0):
            raise FieldError(
                "kth", f"There is no permutation {brief(kth)}; the last is {brief(job.answer.count or 0)}."
            )
        job.notes.append(Offer(f"Checked permutation {brief(kth)} alone.", "Check the whole list", kth=""))
        notation, wanted = self.notation(job.fields), self.listed(job, kth - 1)
        truth = Truth(1, iter([wanted]), self.copies(job.fields), self.identity)
        given = read_answer(printed, notation, truth, self.noun, job.notes, job.budget)
        results = [notation.split(str(given))] if isinstance(given, int) else list(given)
        if len(results) != 1:
            raise TextError(f"LeetCode 60 asks for one permutation, and this holds {len(results):,}.")
        return _judge_kth(results[0], kth, partial(self.listed, job), job.answer.count or 0)

    def distinct_results(self, job: PermutationsJob) -> Iterator[Result]:
        return _ORDERS[job.fields.order](job.fields.items, True, 0)

    def seek_result(self, job: PermutationsJob, index: int) -> Target:
        return index if (job.fields.order, job.view.form) == ("search", "swap") else self.listed(job, index).__eq__

    def as_leetcode(self, job: PermutationsJob) -> tuple[Raw, object]:
        return {"nums": job.fields.items}, self.all_results(job)

    def random(self, fields: PermutationFields, kind: str, random: Random) -> Raw:
        return random_items(fields, random)


def _judge_kth(given: Result, kth: int, listed: Callable[[int], Result], count: int) -> Verdict:
    truth = listed(kth - 1)
    if given == truth:
        return Verdict(True, f"Correct: permutation {brief(kth)} is {braced(truth)}.", no_faults())
    neighbours = [(kth, "next", "leaves k counted from 1"), (kth - 2, "previous", "takes 1 from k twice")]
    causes = [
        f"Yours is the {which} one. {SAME_AS} {slip}."
        for index, which, slip in neighbours
        if 0 <= index < count and listed(index) == given
    ]
    message = f"Your program gives {braced(given)}, but permutation {brief(kth)} is {braced(truth)}."
    return Verdict(False, message, no_faults() | {"missing": [truth], "extra": [given]}, causes=causes)
