"""What a problem must say about itself. Its page, API, links and downloads come from this and its tabs."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from webapp.debugger.tab import DebuggerTab
from webapp.debugger.task import Task
from webapp.debugger.task_fields import TaskFields
from webapp.page.display import Panel
from webapp.page.fields import Raw
from webapp.page.job import A, F, Job
from webapp.page.tabs import TabbedPage
from webapp.pictures.scenes import Chips, Scene
from webapp.tabs.results.tab import ResultTab
from webapp.tabs.search.tab import SearchTab


class Problem(TabbedPage[F, A]):
    """Its first tab is a `ResultTab`."""

    @abstractmethod
    def random(self, fields: F, kind: str, random: Random) -> Raw:
        """New values for some fields, drawn from `random`."""

    def random_input(self, job: Job[F, A], kind: str) -> Raw:
        return self.random(job.fields, kind, Random())

    def goal(self, job: Job[F, A]) -> str:
        """What a worksheet asks for. It is not the question, which the shape of the empty tree would answer."""
        return "Find the answer."

    @property
    def results(self) -> ResultTab[Any]:
        return self.tab(ResultTab)

    @property
    def search(self) -> SearchTab | None:
        return next((tab for tab in self.tab_list if isinstance(tab, SearchTab)), None)

    @property
    def tasks(self) -> Mapping[Task, TaskFields]:
        return next((tab.own_tasks for tab in self.tab_list if isinstance(tab, DebuggerTab)), {})

    def unsolved_scene(self, job: Job[F, A]) -> Scene:
        if self.search:
            return self.search.start_scene(job)
        return Chips(rows={"Answer": [("?", "plain")]}, description="The answer is hidden")

    def panel(self, job: Job[F, A]) -> Panel:
        panel, tab = super().panel(job), self.open_tab(job)
        if job.view.hide and tab.has_worksheet and self.search and self.search.has_search(job):
            return replace(panel, worksheet=job.once(self.search.recorded(job).blank_tree))
        return panel


AnyProblem = Problem[Any, Any]
