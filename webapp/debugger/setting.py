"""The page on which a teacher sets an exercise. Its own address is the teacher's copy, and holds the reference."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from webapp.debugger.fields import LONGEST_CALL, LONGEST_CODE, Comparing, Reference
from webapp.debugger.own.problem import OwnProblem
from webapp.debugger.own.publishing import Wording, require_no_answer_in
from webapp.debugger.subject import problem_in
from webapp.page import codecs
from webapp.page.display import Headline, Panel
from webapp.page.fields import FieldError, Fields, Model, Raw
from webapp.page.job import Job
from webapp.page.page import Page
from webapp.page.views import View
from webapp.pictures.scenes import Chips
from webapp.solvers.budget import Budget
from webapp.text.base import Notes

LONGEST_TITLE = 120


class Words(Model):
    title: Annotated[str | None, codecs.text(LONGEST_TITLE)] = Field(None, description="Page: the exercise's title.")
    statement: Annotated[str | None, codecs.text(LONGEST_CODE)] = Field(None, description="Page: what it asks for.")


class ExerciseFields(Comparing, Reference, Words, Fields):
    call: Annotated[str | None, codecs.text(LONGEST_CALL)] = Field(None, description="Page: the examples, one a line.")
    stub: Annotated[str | None, codecs.text(LONGEST_CODE)] = Field(
        None,
        description="Page: the code that students start from. Left out, it is made from the reference's first line.",
    )
    fixes: Annotated[bool, codecs.truth()] = Field(True, description="Page: whether students are offered fixes.")

    @classmethod
    def expand_input_line(cls, raw: Raw, notes: Notes, chosen: Collection[str] = ()) -> Raw:
        """An input line in `call` names the reference's parameters, and not these fields."""
        return {}

    @property
    def wording(self) -> Wording:
        return Wording(self.title or "", self.statement or "", self.stub or "", self.fixes)


@dataclass(frozen=True)
class Draft:
    problem: OwnProblem | None = None
    obstacle: FieldError | None = None


class ExercisePage(Page[ExerciseFields, Draft]):
    name = "exercise"
    title = "Set an exercise"
    summary = "A teacher's own copy of an exercise. It holds the solution, and is not for students."
    model = ExerciseFields
    view_model = View
    commands = ()
    has_stage = False

    def __init__(self, examples: dict[str, Raw]) -> None:
        self.examples = examples

    @property
    def first_example(self) -> Raw:
        return {}

    def solve(self, fields: ExerciseFields, budget: Budget) -> Draft:
        try:
            problem = problem_in(fields)
            require_no_answer_in(fields.wording, problem)
        except FieldError as error:
            return Draft(obstacle=error)
        return Draft(problem)

    def has_picture(self, job: Job[ExerciseFields, Draft]) -> bool:
        return False

    def headline(self, job: Job[ExerciseFields, Draft]) -> Headline:
        return Headline("Ready for students." if job.answer.problem else "Not ready yet.", "unknown")

    def panel(self, job: Job[ExerciseFields, Draft]) -> Panel:
        obstacle = job.answer.obstacle
        error = obstacle if obstacle and getattr(job.fields, obstacle.field) else None
        scene = Chips(rows={"Teacher's copy": [("?", "plain")]}, description="The solution is not shown")
        return Panel("exercise/panel.html", vars(job.answer), scene, error=error)
