"""Anything with a form, an address and a picture: the problems, and the Boggle game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from webapp.lazy import lazy
from webapp.problems.kit.codecs import Codec
from webapp.problems.kit.display import Headline, Panel
from webapp.problems.kit.fields import FieldError, Fields, Raw, View
from webapp.solvers.budget import Budget
from webapp.text.base import Notes, show

F = TypeVar("F", bound=Fields)
A = TypeVar("A")


@dataclass
class Job(Generic[F, A]):
    """One request's work. Building a panel may settle the view, as when "next solution" becomes a step."""

    fields: F
    view: View
    budget: Budget
    notes: Notes
    solver: Callable[[F, Budget], A]
    # One-off commands from the page, which never stay in the address: frame, seek, swap, jump.
    actions: Mapping[str, str] = field(default_factory=dict)

    @lazy
    def answer(self) -> A:
        return self.solver(self.fields, self.budget)


class Page(ABC, Generic[F, A]):
    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    model: type[F]
    # By title. The first is what the page opens on.
    examples: ClassVar[Mapping[str, Raw]]
    # Each optimisation of the traced search, with why it is safe.
    switches: ClassVar[Mapping[str, str]] = {}

    # Fields with no box of their own, which buttons and the server set. An edit clears those in `passing_fields`.
    passing_fields: ClassVar[Sequence[str]] = ("offset", "result", "step", "round", "phase", "pick", "cursor")
    lasting_fields: ClassVar[Sequence[str]] = ("limit", "embed")

    @property
    def hidden_fields(self) -> Sequence[str]:
        return [*self.passing_fields, *self.lasting_fields]

    @property
    def field_names(self) -> Sequence[str]:
        return [*self.model.model_fields, *View.model_fields]

    @property
    def first_example(self) -> Raw:
        return dict(next(iter(self.examples.values())))

    def codec(self, name: str) -> Codec:
        return (self.model if name in self.model.model_fields else View).codec(name)

    def job(self, raw: Raw, budget: Budget, notes: Notes, actions: Mapping[str, str] | None = None) -> Job[F, A]:
        fields, view = self.model.read(raw, notes), View.read(raw, notes)
        for name in view.off:
            if not isinstance(name, str) or name not in self.switches:
                known = ", ".join(self.switches) or "none"
                raise FieldError("off", f"There is no optimisation {show(name)}. This search has: {known}.")
        view.off = [name for name in self.switches if name in view.off]
        return Job(fields, view, budget, notes, self.solve, actions or {})

    def randoms(self) -> Mapping[str, str]:
        """Labels for the kinds of random input beside the plain one."""
        return {}

    def tabs(self) -> Mapping[str, str]:
        """Labels by name."""
        return {"result": "Result"}

    def implied_tab(self, raw: Mapping[str, Any]) -> str:
        """The tab that an address opens when it names none."""
        return "result"

    def prepare_link(self, job: Job[F, A]) -> None:
        """Change what a shared link will hold."""

    @abstractmethod
    def solve(self, fields: F, budget: Budget) -> A: ...

    @abstractmethod
    def headline(self, job: Job[F, A]) -> Headline: ...

    @abstractmethod
    def panel(self, tab: str, job: Job[F, A]) -> Panel: ...

    @abstractmethod
    def random(self, fields: F, kind: str, random: Random) -> Raw:
        """New values for some fields, about the size of the present ones."""
