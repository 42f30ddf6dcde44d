"""Problems whose answer is a count and a list of results."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar

from webapp.problems.kit.display import Headline, Json, Panel, Table, brief, out_of_time, status
from webapp.problems.kit.fields import LARGEST_OFFSET
from webapp.problems.kit.marking import Result, Truth, judge_count, judge_results
from webapp.problems.kit.page import F, Job
from webapp.problems.kit.paging import Pager, take
from webapp.problems.kit.problem import Problem, Verdict
from webapp.problems.kit.scenes import Scene
from webapp.solvers.budget import Budget
from webapp.text.base import TextError
from webapp.text.lists import read_item
from webapp.text.outputs import is_count, read_results
from webapp.text.scalars import read_number

UNCOUNTED_SECONDS = 0.5
MOST_VALUES_ON_A_PAGE = 20_000
MOST_RESULTS_DOWNLOADED = 100_000
MOST_VALUES_DOWNLOADED = 1_000_000
MOST_VALUES_AS_LEETCODE = 10_000


@dataclass(frozen=True)
class Listing:
    count: int | None
    results: Callable[[int, Budget], Iterator[Result]]
    reason: str | None = None
    # Some result, when the count is not known.
    example: Result | None = None
    # The cells or pairs of cells that the reason speaks of.
    culprits: list[Any] = field(default_factory=list)


class Enumeration(Problem[F, Listing]):
    noun: ClassVar[str]
    result_label = "Results"
    # Whether results are listed as small pictures or as rows of items.
    has_thumbnails: ClassVar[bool] = False
    # Whether the items within a result may be written in any order.
    is_unordered: ClassVar[bool] = False

    @abstractmethod
    def scene(self, job: Job[F, Listing], result: Result | None) -> Scene: ...

    @abstractmethod
    def longest(self, fields: F) -> int:
        """How many values the longest result has."""

    @abstractmethod
    def copies(self, fields: F) -> Callable[[Result], int]:
        """How many times a result belongs in the true list, worked out without listing it."""

    def regroup(self, fields: F, results: list[Any]) -> list[Any]:
        """For a result that takes several lines or lists to print."""
        return results

    def read_result(self, result: list[Any], where: str) -> Result:
        return (
            result if set(map(type, result)) <= {int} else [read_item(item, f"An item of {where}") for item in result]
        )

    def identity(self, result: Result) -> Hashable:
        """Equal for two ways of writing the same result."""
        return tuple(sorted(result, key=repr) if self.is_unordered else result)

    def distinct_results(self, job: Job[F, Listing]) -> Iterator[Result]:
        return job.answer.results(0, job.budget)

    def headline(self, job: Job[F, Listing]) -> Headline:
        count = job.answer.count
        if count is None:
            return out_of_time(f"The {self.noun}s could not be counted. That does not mean there are none.")
        if not count:
            return Headline(f"There is no {self.noun}.", "no", job.answer.reason)
        return Headline(f"There is 1 {self.noun}." if count == 1 else f"There are {brief(count)} {self.noun}s.")

    def reply(self, job: Job[F, Listing]) -> Json:
        return self._reply(job, *self._page(job, job.view.offset, job.view.limit))

    def _reply(self, job: Job[F, Listing], results: list[Result], is_complete: bool) -> Json:
        listing = job.answer
        count = None if listing.count is None else str(listing.count)
        example = {"example": listing.example} if count is None else {}
        return status(is_complete) | {"count": count, "results": results, "reason": listing.reason} | example

    def _page(self, job: Job[F, Listing], offset: int, limit: int) -> tuple[list[Result], bool]:
        listing = job.answer
        # With no count, results come from a plain search, which is not worth a long wait.
        budget = job.budget if listing.count is not None else job.budget.at_most(UNCOUNTED_SECONDS)
        results = take(listing.results(offset, budget), limit, budget)
        return results, listing.count is not None and len(results) == max(0, min(limit, listing.count - offset))

    def _most(self, job: Job[F, Listing], values: int) -> int:
        return max(1, values // max(1, self.longest(job.fields)))

    def result_panel(self, job: Job[F, Listing]) -> Panel:
        view, listing = job.view, job.answer
        notice = None
        try:
            self._jump(job)
        except TextError as error:
            notice = str(error)
        limit = max(1, min(view.limit, self._most(job, MOST_VALUES_ON_A_PAGE)))
        results, is_complete = self._page(job, view.offset, limit)
        view.result = view.result if view.result < len(results) else 0
        values = {
            "pager": Pager(view.offset, limit, len(results), listing.count),
            "results": results,
            "thumbnails": [self.scene(job, result) for result in results] if self.has_thumbnails else None,
            "is_complete": is_complete,
            "notice": notice,
        }
        scene = self.scene(job, results[view.result] if results else listing.example)
        return Panel("panels/results.html", values, scene, is_passing=bool(notice))

    def _jump(self, job: Job[F, Listing]) -> None:
        count, jump = job.answer.count, job.actions.get("jump")
        if jump is None:
            return
        if jump == "random":
            number = Random().randint(1, count or 1)
        else:
            number = read_number(jump, "The result number", 1, LARGEST_OFFSET)
            if count is not None and number > count:
                raise TextError(f"The last result is number {brief(count)}.")
        job.view.offset, job.view.result = number - 1, 0

    def _for_download(self, job: Job[F, Listing]) -> tuple[int, list[Result], bool]:
        """Everything if that fits the cap; else a capful from the page shown."""
        cap, count = min(MOST_RESULTS_DOWNLOADED, self._most(job, MOST_VALUES_DOWNLOADED)), job.answer.count
        offset = 0 if count is not None and count <= cap else job.view.offset
        return offset, *self._page(job, offset, cap)

    def download(self, job: Job[F, Listing]) -> Json:
        offset, results, is_complete = self._for_download(job)
        extent = {"offset": str(offset), "truncated": len(results) != job.answer.count}
        return extent | self._reply(job, results, is_complete)

    def table(self, job: Job[F, Listing]) -> Table:
        _, results, _ = self._for_download(job)
        columns = [str(place) for place in range(1, max(map(len, results), default=0) + 1)]
        return Table(columns, results, len(results) != job.answer.count)

    def all_results(self, job: Job[F, Listing]) -> list[Result] | None:
        """The whole list, if it is short enough to paste into a test."""
        count = job.answer.count
        if count is None or count > self._most(job, MOST_VALUES_AS_LEETCODE):
            return None
        results, is_complete = self._page(job, 0, count)
        return results if is_complete else None

    def listed(self, job: Job[F, Listing], index: int) -> Result:
        return next(iter(self._page(job, index, 1)[0]), [None])

    def judge(self, job: Job[F, Listing], printed: Any) -> Verdict:
        if is_count(printed):
            return judge_count(read_number(printed, "The count", 0, LARGEST_OFFSET), job.answer.count)
        truth = Truth(job.answer.count, self.distinct_results(job), self.copies(job.fields), self.identity)
        results = self.regroup(job.fields, read_results(printed, truth.copies, job.notes))
        given = (self.read_result(result, f"result {number:,}") for number, result in enumerate(results, 1))
        return judge_results(given, truth, job.budget)
