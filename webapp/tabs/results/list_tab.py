"""The first tab of a problem whose answer is a count and a list of results."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from random import Random
from typing import Annotated, Any, ClassVar, NotRequired

from pydantic import Field
from typing_extensions import TypeAliasType

from webapp.page import codecs, sheets
from webapp.page.commands import Command
from webapp.page.display import Headline, Panel, Table, brief
from webapp.page.fields import Raw
from webapp.page.job import F, Job, Notice, Outcome
from webapp.page.replies import Reply, status_of
from webapp.page.views import LONGEST_PAGE, PagedView, View
from webapp.pictures.scenes import Scene
from webapp.solvers.driver import SOLUTION
from webapp.solvers.results import AnyResult, R, Result, ResultList
from webapp.tabs.results.commands import Find, FindListed, Jump
from webapp.tabs.results.paging import Pager, take
from webapp.tabs.results.tab import ResultTab
from webapp.tabs.search.seeking import Target
from webapp.tabs.search.tab import SearchTab
from webapp.tabs.search.walkthrough import Walkthrough

UNCOUNTED_SECONDS = 0.5
MOST_UNCOUNTED_TO_PICK_FROM = 10_000
MOST_VALUES_ON_A_PAGE = 20_000
MOST_RESULTS_DOWNLOADED = 100_000
MOST_VALUES_DOWNLOADED = 1_000_000
MOST_VALUES_AS_LEETCODE = 10_000


ListJob = TypeAliasType("ListJob", Job[F, ResultList[R]], type_params=(F, R))


class ListView(PagedView):
    transient = ["result"]

    result: Annotated[int, codecs.number("The result", 0, LONGEST_PAGE)] = Field(
        0, description="Page: which of the listed results is on the board, from 0."
    )


class ListReply(Reply):
    """The count, as digits, and one page of results. An example stands in for a count that is not known."""

    count: str | None
    results: Sequence[AnyResult]
    reason: str | None
    example: NotRequired[AnyResult | None]


class ListTab(ResultTab[ListJob[F, R]]):
    label = "Results"
    view: type[View] = ListView
    commands: ClassVar[Sequence[type[Command]]] = (Jump, Find, FindListed)
    footer = "tabs/results_footer.html"
    noun: ClassVar[str]
    # Over each value of a result in a sheet, with its place from 1.
    heading: ClassVar[str] = "Item {}"
    reply_type = ListReply
    # Whether results are listed as small pictures or as rows of items.
    has_thumbnails: ClassVar[bool] = False
    # Whether the items within a result may be written in any order.
    is_unordered: ClassVar[bool] = False

    @abstractmethod
    def scene(self, job: ListJob[F, R], result: R | None) -> Scene: ...

    def walkthrough(self, job: ListJob[F, R]) -> Walkthrough[F]:
        """With every switch on."""
        return self.page.tab(SearchTab).chosen(job)(job.fields, ())

    def longest(self, job: ListJob[F, R]) -> int:
        """How many values the longest result has: usually one for each level of the search."""
        return self.walkthrough(job).full_depth

    def identity(self, result: AnyResult) -> Hashable:
        """Equal for two ways of writing the same result."""
        if isinstance(result, str):
            return result
        return tuple(sorted(result, key=repr) if self.is_unordered else result)

    def as_shown(self, result: R) -> R:
        """For the page's list, where a value such as a space could not be seen."""
        return result

    def true_count(self, job: ListJob[F, R]) -> int | None:
        """The count to judge an answer by."""
        return job.answer.count

    def reply(self, job: ListJob[F, R]) -> ListReply:
        return self._reply(job, *self._page(job, job.view.offset, job.view.limit))

    def _reply(self, job: ListJob[F, R], results: list[R], is_complete: bool) -> ListReply:
        answer = job.answer
        count = None if answer.count is None else str(answer.count)
        reply = ListReply(status=status_of(is_complete), count=count, results=results, reason=answer.reason)
        if count is None:
            reply["example"] = answer.example
        return reply

    def _page(self, job: ListJob[F, R], offset: int, limit: int) -> tuple[list[R], bool]:
        return job.once(_take_page, offset, limit)

    def _most(self, job: ListJob[F, R], values: int) -> int:
        return max(1, values // max(1, self.longest(job)))

    def _page_size(self, job: ListJob[F, R]) -> int:
        return max(1, min(job.view.limit, self._most(job, MOST_VALUES_ON_A_PAGE)))

    def apply(self, job: ListJob[F, R], command: Command) -> Outcome:
        match command:
            case Jump():
                return self._jump(job, command)
            case Find(result):
                return self.page.tab(SearchTab).find(job, self.test_for(result))
            case FindListed(index):
                target = self.seek_result(job, job.view.offset + index)
                return self.page.tab(SearchTab).find(job.with_view(tab=self.name), target)
        return Outcome(job)

    def seek_result(self, job: ListJob[F, R], index: int) -> Target:
        """How to find a listed result in the search: its place among the solutions, or a test for it."""
        return index

    def test_for(self, wanted: AnyResult) -> Callable[[AnyResult], bool]:
        identity = self.identity(wanted)
        return lambda result: self.identity(result) == identity

    def _jump(self, job: ListJob[F, R], command: Jump) -> Outcome:
        count = job.answer.count
        if count == 0:
            return Outcome(job, Notice(f"There is no {self.noun} to go to.", "no", "list"))
        if command.number is None:
            return self._to_random_result(job)
        if count is not None and command.number > count:
            return Outcome(job, Notice(f"The last result is number {brief(count)}.", "no", "list"))
        return self._to_result(job, command.number - 1)

    def _to_result(self, job: ListJob[F, R], offset: int, notice: Notice | None = None) -> Outcome:
        if self._page(job, offset, self._page_size(job))[0]:
            return Outcome(job.with_view(offset=offset, result=0), notice)
        return Outcome(job, Notice(f"Result {brief(offset + 1)} is out of reach in the time allowed.", beside="list"))

    def _to_random_result(self, job: ListJob[F, R]) -> Outcome:
        """Any but the one on show. With no count, only the first results have a number to go to."""
        count, on_show = job.answer.count, job.view.offset + job.view.result
        reach = count or len(self._page(job, 0, MOST_UNCOUNTED_TO_PICK_FROM)[0])
        if count == 1 and not on_show:
            return Outcome(job, Notice(f"There is no other {self.noun}.", beside="list"))
        if not (others := reach - (on_show < reach)):
            said = f"No other {self.noun} could be found in the time allowed."
            return Outcome(job, Notice(said, beside="list"))
        offset = Random().randrange(others)
        said = f"There is no time to list every {self.noun}, so this is one of the first {reach:,}."
        return self._to_result(job, offset + (offset >= on_show), None if count else Notice(said, beside="list"))

    def reconcile(self, job: ListJob[F, R]) -> Outcome:
        return Outcome(self.with_result_listed(job) if self.is_open(job) else job)

    def with_result_listed(self, job: ListJob[F, R]) -> ListJob[F, R]:
        """The result in the picture is one of the page's."""
        is_past_the_end = job.view.result and job.view.result >= len(
            self._page(job, job.view.offset, self._page_size(job))[0]
        )
        return job.with_view(result=0) if is_past_the_end else job

    def cover(self, job: ListJob[F, R]) -> Scene:
        # A first result is the dullest: every item, in its own order.
        return super().cover(job if job.view.result else job.with_view(offset=(job.answer.count or 0) // 3))

    def panel(self, job: ListJob[F, R]) -> Panel:
        view, answer, limit = job.view, job.answer, self._page_size(job)
        results, is_complete = self._page(job, view.offset, limit)
        values = {
            "pager": Pager(view.offset, limit, len(results), answer.count),
            "results": list(map(self.as_shown, results)),
            "thumbnails": [self.scene(job, result) for result in results] if self.has_thumbnails else None,
            "is_complete": is_complete,
        }
        scene = self.scene(job, results[view.result] if results else answer.example)
        caption = None
        if answer.example and view.offset and not results:
            wanted = f"Result {brief(view.offset + 1)} is out of reach in the time allowed."
            caption = Headline(f"{wanted} The picture shows some other {self.noun}.", "unknown")
        return Panel("tabs/results.html", values, scene, caption=caption)

    def _for_download(self, job: ListJob[F, R]) -> tuple[int, list[R], bool]:
        """Every result if the download has room, and otherwise as many as fit, from the page shown on."""
        cap, count = min(MOST_RESULTS_DOWNLOADED, self._most(job, MOST_VALUES_DOWNLOADED)), job.answer.count
        offset = 0 if count is not None and count <= cap else job.view.offset
        return offset, *self._page(job, offset, cap)

    def download(self, job: ListJob[F, R]) -> Mapping[str, object]:
        offset, results, is_complete = self._for_download(job)
        extent = {"offset": str(offset), "truncated": len(results) != job.answer.count}
        return {**extent, **self._reply(job, results, is_complete)}

    def table(self, job: ListJob[F, R]) -> Table:
        _, results, _ = self._for_download(job)
        rows = list(map(_as_row, results))
        columns = [str(place) for place in range(1, max(map(len, rows), default=0) + 1)]
        return Table(columns, rows, len(results) != job.answer.count)

    def sheet_columns(self, length: int) -> list[str]:
        """The headings over `sheet_row`, for results of up to this length."""
        return [self.heading.format(place) for place in range(1, length + 1)]

    def sheet_row(self, result: R) -> sheets.Row:
        return _as_row(result)

    def sheet(self, job: ListJob[F, R]) -> sheets.Sheet:
        offset, results, _ = self._for_download(job)
        is_cut_short = len(results) != job.answer.count
        if not results and (example := job.answer.example):
            return sheets.Sheet(
                ["Result", *self.sheet_columns(len(example))], [["example", *self.sheet_row(example)]], True
            )
        if not results:
            return sheets.of_headline(self.page.headline(job), is_cut_short)
        columns = self.sheet_columns(max(map(len, results)))
        rows = (
            [number, *row, *[None] * (len(columns) - len(row))]
            for number, row in enumerate(map(self.sheet_row, results), offset + 1)
        )
        return sheets.Sheet(["Result", *columns], rows, is_cut_short)

    def all_results(self, job: ListJob[F, R]) -> list[R] | None:
        """The whole list, if it is short enough to paste into a test."""
        count = job.answer.count
        if count is None or count > self._most(job, MOST_VALUES_AS_LEETCODE):
            return None
        results, is_complete = self._page(job, 0, count)
        return results if is_complete else None

    def listed(self, job: ListJob[F, R], index: int) -> R | Result:
        """The result at this offset. Past the end, a placeholder that equals no result."""
        results, _ = self._page(job, index, 1)
        return results[0] if results else [None]


class StringListTab(ListTab[F, str]):
    @abstractmethod
    def colours(self, result: str) -> list[int]:
        """Each character's colour in the list of results, as in the picture."""

    def scene(self, job: ListJob[F, str], result: str | None) -> Scene:
        """Each character is one move of the search."""
        return self.walkthrough(job).scene(SOLUTION, None, list(result or ""))

    def sheet_columns(self, length: int) -> list[str]:
        return [self.noun.capitalize()]

    def as_leetcode(self, job: ListJob[F, str]) -> tuple[Raw, object]:
        return job.fields.understood(), self.all_results(job)


def _as_row(result: AnyResult) -> list[Any]:
    """A string is one cell."""
    return [result] if isinstance(result, str) else result


def _take_page(job: Job[Any, ResultList[R], Any], offset: int, limit: int) -> tuple[list[R], bool]:
    """The results, and whether they are all that the page should hold."""
    answer = job.answer
    # With no count, results come from a plain search, which is not worth a long wait.
    budget = job.budget if answer.count is not None else job.budget.at_most(UNCOUNTED_SECONDS)
    results = take(answer.results(offset, budget), limit, budget)
    return results, answer.count is not None and len(results) == max(0, min(limit, answer.count - offset))
