"""What a problem must say about itself. Its page, API, links and exports are made from this."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

from webapp.problems.kit import pruning, stepping
from webapp.problems.kit.display import Json, Panel, Table, status
from webapp.problems.kit.fields import FieldError, Raw, blamed_on, is_blank
from webapp.problems.kit.page import A, F, Job, Page
from webapp.problems.kit.scenes import Scene
from webapp.problems.kit.walkthrough import Walkthrough
from webapp.text.base import compact_json
from webapp.text.outputs import printed_value


@dataclass(frozen=True)
class Endpoint:
    summary: str
    reply: Callable[[Any], Json]
    # What a sample request needs beyond the problem's first example.
    sample: Raw = field(default_factory=dict)


@dataclass(frozen=True)
class Verdict:
    correct: bool | None  # None when the true answer is not known.
    message: str
    details: Json = field(default_factory=dict)
    scene: Scene | None = None


UNKNOWN = Verdict(None, "The true answer was not found in the time allowed, so yours cannot be judged.")


def compare(given: object, truth: object, why: str) -> Verdict:
    """The verdict on an answer of one value."""
    if truth is None:
        return UNKNOWN
    if given == truth:
        return Verdict(True, f"Correct: the answer is {compact_json(truth)}.")
    return Verdict(
        False, f"Your program says {compact_json(given)}, but the answer is {compact_json(truth)}. {why}".strip()
    )


class Problem(Page[F, A]):
    leetcode: ClassVar[str]
    # A short output that the check accepts as input, for the docs.
    sample_answer: ClassVar[str]
    walkthrough: ClassVar[type[Walkthrough[Any]] | None] = None
    is_animated: ClassVar[bool] = False
    result_label: ClassVar[str] = "Result"

    @abstractmethod
    def reply(self, job: Job[F, A]) -> Json:
        """The API's answer, with its `status`."""

    @abstractmethod
    def result_panel(self, job: Job[F, A]) -> Panel: ...

    @abstractmethod
    def judge(self, job: Job[F, A], printed: Any) -> Verdict:
        """Judge a program's output. A TextError here is shown beside the answer."""

    @abstractmethod
    def table(self, job: Job[F, A]) -> Table: ...

    @abstractmethod
    def as_leetcode(self, job: Job[F, A]) -> tuple[Raw, object]:
        """The input by LeetCode's names, and the output or None if it is too long or not known."""

    def download(self, job: Job[F, A]) -> Json:
        return self.reply(job)

    def animation(self, job: Job[F, A]) -> Iterator[Scene]:
        """The frames of a GIF, for a problem that `is_animated`."""
        return iter(())

    def seek_result(self, job: Job[F, A], index: int) -> int | list[Any]:
        """How to find a listed result in the trace: its place among the solutions, or the result itself."""
        return index

    def tabs(self) -> Mapping[str, str]:
        searching = {"search": "Search", "pruning": "Pruning" if self.switches else "Tree size"}
        return {"result": self.result_label} | (searching if self.walkthrough else {}) | {"check": "Check my answer"}

    def implied_tab(self, raw: Mapping[str, Any]) -> str:
        if not is_blank(raw.get("answer")):
            return "check"
        return "search" if self.walkthrough and (not is_blank(raw.get("step")) or raw.get("off")) else "result"

    def panel(self, tab: str, job: Job[F, A]) -> Panel:
        if tab == "search" and self.walkthrough:
            try:
                return stepping.panel(self.walkthrough, job, lambda index: self.seek_result(job, index))
            except stepping.ResultOutOfReachError:
                job.view.tab = "result"
                job.notes.append("The trace does not reach that result in the time allowed, so here it is on its own.")
        if tab == "pruning" and self.walkthrough:
            return pruning.panel(self.walkthrough, job, list(self.switches))
        if tab == "check":
            scene = self.result_panel(job).scene
            verdict = None if job.view.answer is None else self.verdict(job)
            return Panel("panels/verdict.html", {"verdict": verdict}, (verdict and verdict.scene) or scene)
        return self.result_panel(job)

    def verdict(self, job: Job[F, A]) -> Verdict:
        if job.view.answer is None:
            raise FieldError("answer", "Paste what your program printed.")
        with blamed_on("answer"):
            return self.judge(job, printed_value(job.view.answer, job.notes))

    def endpoints(self) -> dict[str, Endpoint]:
        """The API's routes, by what follows the problem's name."""

        def check(job: Job[F, A]) -> Json:
            verdict = self.verdict(job)
            reply = {"correct": verdict.correct, "message": verdict.message}
            return status(verdict.correct is not None) | reply | verdict.details

        endpoints = {"": Endpoint(self.summary, self.reply)}
        if walkthrough := self.walkthrough:
            endpoints["/trace"] = Endpoint(
                "The search, step by step.", lambda job: stepping.trace(walkthrough, job), {"limit": 5}
            )
        endpoints["/check"] = Endpoint("A verdict on what your program printed.", check, {"answer": self.sample_answer})
        return endpoints
