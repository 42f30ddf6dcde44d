"""A problem's My code tab. It lends the problem's picture to its tasks, and leads to the workbench."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from webapp.debugger.fields import LONGEST_CALL, HandedOn
from webapp.debugger.reading import read_code
from webapp.debugger.state.their_board import Look
from webapp.debugger.task import Task
from webapp.debugger.task_fields import TaskFields
from webapp.page.commands import Command
from webapp.page.display import Headline, Panel
from webapp.page.fields import is_blank
from webapp.page.job import AnyJob, Outcome
from webapp.page.tabs import Tab
from webapp.tabs.search.tab import SearchTab
from webapp.text.base import TextError


class OpenListing(Command):
    """Put the code that stands beside the search into the editor."""

    name = "listing"
    works_on_any_tab = True


class DebuggerTab(Tab[AnyJob]):
    name = "code"
    label = "My code"
    view = HandedOn
    commands = (OpenListing,)
    precedence = 1
    is_another_page = True
    can_hide = has_worksheet = False

    def __init__(self, tasks: Mapping[Task, TaskFields], look: Look | None = None) -> None:
        self.tasks, self.look = tasks, look

    @property
    def own_tasks(self) -> Mapping[Task, TaskFields]:
        """Those that the page is listed under, by their LeetCode numbers. The others only borrow its picture."""
        return {task: fields for task, fields in self.tasks.items() if isinstance(task.key, int)}

    def is_implied(self, raw: Mapping[str, Any]) -> bool:
        return not is_blank(raw.get("code"))

    def apply(self, job: AnyJob, command: Command) -> Outcome:
        search = self.page.tabs.get(SearchTab.name)
        is_shown = isinstance(search, SearchTab) and search.is_open(job) and search.has_search(job)
        return Outcome(self._with_listing(job) if is_shown else job)

    def _with_listing(self, job: AnyJob) -> AnyJob:
        """The editor holding the listing that is shown, as it is written for its task's own rules."""
        view = job.view

        def listing(fields: Any) -> str:
            lines = self.page.tab(SearchTab).chosen(job)(fields, view.off).code(view.listing_language)
            return "".join(f"{line.text}\n" for line in lines if not line.is_off)

        task = read_code(listing(job.fields), view.language, self.tasks).task or next(iter(self.tasks))
        for example in task.examples:
            code = listing(self.page.model.read(self.tasks[task].write(*example), []))
            if read_code(code, view.language, self.tasks).task is task:
                break
        return job.with_view(tab=self.name, code=code, language=None, task=None, call=None)

    def call_for(self, job: AnyJob) -> str:
        """The page's input as an input line of the code's task, or of any of the page's. Empty if it suits none."""
        meant = read_code(job.view.code or "", job.view.language, self.tasks, job.view.task).task
        for task in [meant] if meant else self.own_tasks:
            with suppress(TextError):
                line = task.input_line(self.tasks[task].read(job.fields, job.view))
                return line if len(line) <= LONGEST_CALL else ""
        return ""

    def panel(self, job: AnyJob) -> Panel:
        """It is seen only in a download, and solves nothing."""
        return Panel("tabs/hidden.html", {}, self.page.unsolved_scene(job), headline=Headline(self.label, "unknown"))
