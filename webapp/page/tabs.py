"""A tab, and the page that lists some. The page hands each job on to the tab that it concerns."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, TypeVar

from webapp.page.commands import Command
from webapp.page.display import Headline, Panel
from webapp.page.fields import Raw
from webapp.page.job import A, AnyJob, F, Job, Outcome
from webapp.page.page import Page
from webapp.page.replies import Reply
from webapp.page.sheets import Sheet
from webapp.page.views import ClassroomView, Mode, View
from webapp.pictures.scenes import Scene
from webapp.solvers.budget import Budget
from webapp.text.base import Notes

J = TypeVar("J", bound=AnyJob)
T = TypeVar("T")


@dataclass(frozen=True)
class Endpoint:
    summary: str
    reply: Callable[[Any], Mapping[str, object]]
    # What a sample request needs beyond the problem's first example.
    sample: Raw = field(default_factory=dict)
    reply_type: type = Reply


@dataclass(frozen=True)
class Figure:
    """A picture to download, besides the page's own."""

    name: str
    title: str
    draw: Callable[[AnyJob], Scene]


class Tab(ABC, Generic[J]):
    """`J` is the job as this tab sees it. Its view holds the other tabs' fields too."""

    name: ClassVar[str]
    label: str
    view: type[View] = View
    commands: ClassVar[Sequence[type[Command]]] = ()
    # Templates for the boxes and buttons above and below the panel. No reply replaces them.
    controls: ClassVar[str | None] = None
    footer: ClassVar[str | None] = None
    # The field of the box among its controls. A paste outside any box goes there.
    box: ClassVar[str | None] = None
    # Fields that it says nothing about, so that editing one leads to the result; and fields that its button clears.
    ignores: ClassVar[Sequence[str]] = ()
    clears: ClassVar[Sequence[str]] = ()
    # Where an address implies several tabs, the highest opens, and of those the last.
    precedence: ClassVar[int] = 0
    # What a press on the board does, when the address does not say.
    mode: ClassVar[Mode] = "edit"
    can_hide: ClassVar[bool] = True
    # Whether, with the answer hidden, it prints as a search to fill in.
    has_worksheet: ClassVar[bool] = True
    is_in_embeds: ClassVar[bool] = False
    # Without one, the board's Play button opens it.
    has_button: ClassVar[bool] = True
    # Its button leaves the page.
    is_another_page: ClassVar[bool] = False
    page: "AnyTabbedPage"

    @abstractmethod
    def panel(self, job: J) -> Panel: ...

    def is_open(self, job: AnyJob) -> bool:
        return bool(job.view.tab == self.name)

    def is_implied(self, raw: Mapping[str, Any]) -> bool:
        """Whether an address with these fields opens this tab without naming it."""
        return False

    def validated(self, job: J) -> J:
        """Raises FieldError for a field of this tab that is well formed, but makes no sense on this page."""
        return job

    def apply(self, job: J, command: Command) -> Outcome:
        """Carry out one of `commands`."""
        return Outcome(job)

    def reconcile(self, job: J) -> Outcome:
        """As for the page. It is called whether or not the tab is open."""
        return Outcome(job)

    def for_link(self, job: J) -> J:
        """Without what a shared link cannot bring back."""
        return job

    def hidden_panel(self, job: J) -> Panel:
        """The panel with the answer kept back."""
        return Panel("tabs/hidden.html", {}, self.page.unsolved_scene(job))

    def question(self, job: J) -> str:
        """Stands in the headline's place while the answer is hidden."""
        return f"{self.page.rules(job)} {self.page.question(job)}".strip()

    def sheet(self, job: J) -> Sheet:
        """What the panel lists, for table.csv and table.json. A tab that lists nothing gives the first tab's."""
        return self.page.first_tab.sheet(job)

    def figure(self, job: J) -> Figure | None:
        return None

    def endpoints(self) -> Mapping[str, Endpoint]:
        """The API's routes, by what follows the page's name."""
        return {}


class TabbedPage(Page[F, A]):
    # From left to right. The page opens on the first.
    tab_list: ClassVar[Sequence[Tab[Any]]]
    has_player = True

    def __init__(self) -> None:
        self.tabs = {tab.name: tab for tab in self.tab_list}
        self.first_tab = next(iter(self.tabs.values()))
        views: list[type[View]] = [*(tab.view for tab in self.tabs.values()), ClassroomView]
        # Python refuses a base that comes before one of its own subclasses.
        bases = [view for view in dict.fromkeys(views) if not any(view in other.__mro__[1:] for other in views)]
        self.view_model = type(f"{type(self).__name__}View", tuple(reversed(bases)), {"__module__": __name__})
        for tab in self.tabs.values():
            tab.page = self

    @abstractmethod
    def unsolved_scene(self, job: Job[F, A]) -> Scene:
        """The input, with nothing of the answer."""

    def question(self, job: Job[F, A]) -> str:
        """What the headline answers."""
        return "What is the answer?"

    def rules(self, job: Job[F, A]) -> str:
        """Sentences on the options that the answer depends on. They go before the question."""
        return ""

    @property
    def tab_facts(self) -> Mapping[str, Mapping[str, object]]:
        return {name: {"box": tab.box, "ignores": tab.ignores, "clears": tab.clears} for name, tab in self.tabs.items()}

    def tab(self, kind: type[T]) -> T:
        """For a tab that builds on another, which the page must list too."""
        return next(tab for tab in self.tabs.values() if isinstance(tab, kind))

    def open_tab(self, job: AnyJob) -> Tab[Any]:
        return self.tabs[job.view.tab]

    def tab_named_in(self, raw: Mapping[str, Any]) -> str:
        if isinstance(name := raw.get("tab"), str) and name in self.tabs:
            return name
        implied = [tab for tab in reversed(self.tabs.values()) if tab.is_implied(raw)]
        return max(implied, key=lambda tab: tab.precedence, default=self.first_tab).name

    def job(self, raw: Raw, budget: Budget, notes: Notes) -> Job[F, A]:
        job = super().job(raw, budget, notes)
        for tab in self.tabs.values():
            job = tab.validated(job)
        return job.with_view(hide=job.view.hide or job.view.predict)

    def commands_heard(self, job: AnyJob | None = None) -> Sequence[type[Command]]:
        return [*self.commands, *self._hearers(job)]

    def _hearers(self, job: AnyJob | None) -> dict[type[Command], Tab[Any]]:
        """The tab that would carry out each command."""
        return {
            kind: tab
            for tab in self.tabs.values()
            for kind in tab.commands
            if job is None or kind.works_on_any_tab or tab.is_open(job)
        }

    def apply(self, job: Job[F, A], command: Command) -> Outcome:
        tab = self._hearers(job).get(type(command))
        return tab.apply(job, command) if tab else super().apply(job, command)

    def reconcile(self, job: Job[F, A]) -> Outcome:
        outcome = Outcome(job)
        for tab in self.tabs.values():
            outcome = outcome.then(tab.reconcile(outcome.job))
        return outcome

    def panel(self, job: Job[F, A]) -> Panel:
        tab = self.open_tab(job)
        if job.view.hide and tab.can_hide:
            return replace(tab.hidden_panel(job), headline=Headline(tab.question(job), "unknown"))
        return tab.panel(job)

    def for_link(self, job: Job[F, A]) -> Job[F, A]:
        for tab in self.tabs.values():
            job = tab.for_link(job)
        return job

    def implied_mode(self, job: Job[F, A]) -> Mode:
        return self.open_tab(job).mode

    def figures(self, job: Job[F, A]) -> dict[str, Figure]:
        return {figure.name: figure for tab in self.tabs.values() if (figure := tab.figure(job))}

    def endpoints(self) -> dict[str, Endpoint]:
        return {path: endpoint for tab in self.tabs.values() for path, endpoint in tab.endpoints().items()}


AnyTabbedPage = TabbedPage[Any, Any]
