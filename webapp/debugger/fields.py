"""The workbench's fields."""

from collections.abc import Collection
from typing import Annotated

from pydantic import Field

from webapp.debugger.languages import RUNNABLE
from webapp.page import codecs
from webapp.page.fields import Fields, Model, Raw
from webapp.page.views import View
from webapp.text.base import Notes
from webapp.text.scalars import LARGEST_NUMBER, read_number

LONGEST_CODE = 20_000
LONGEST_CALL = 20_000
LONGEST_STDIN = 100_000
LONGEST_REPORT = 2_500_000
# In `task`: run the code without judging it, whatever its functions are called.
NO_TASK = "none"
# In `task`: compare the code with `reference`.
OWN_TASK = "own"
LONGEST_EXERCISE = 600_000

_NAME = codecs.text(80)


def _read_task(value: object, notes: Notes) -> int | str:
    if isinstance(value, str) and not value.strip().isdecimal():
        return str(_NAME.read(value, notes)).strip().lower()
    return read_number(value, "The task", 1, LARGEST_NUMBER)


_TASK = codecs.Codec(_read_task, {"type": "integer"})


class Reference(Model):
    reference: Annotated[str | None, codecs.text(LONGEST_CODE)] = Field(
        None, description="Page: a solution that works. It stands in for a task, and `call` then lists the examples."
    )
    constraints: Annotated[str | None, codecs.text(LONGEST_CALL)] = Field(
        None, description="Page: the limits on the arguments of `reference`, one a line, as LeetCode writes them."
    )


class Comparing(Model):
    """How code is compared with `reference`."""

    any_order: Annotated[str | None, codecs.one_of(["results", "within"])] = Field(
        None, description="Page: ignore the order of an output's `results`, or the order `within` each one too."
    )
    ruled_out: Annotated[str | None, codecs.text(LONGEST_CALL)] = Field(
        None, description="Page: inputs that are not to be tried, one a line."
    )
    checker: Annotated[str | None, codecs.text(LONGEST_CODE)] = Field(
        None, description="Page: a function of an output and the arguments, which tells whether that output is right."
    )


class Written(Model):
    code: Annotated[str | None, codecs.text(LONGEST_CODE)] = Field(None, description="Page: your own code.")


# A model lists the fields of its last base first.
class Code(Reference, Written):
    """What to run. A problem's page takes these too, and hands them on to the workbench."""

    language: Annotated[str | None, codecs.one_of(RUNNABLE)] = Field(
        None, description="Page: the language of `code`. Left out, it is guessed."
    )
    task: Annotated[int | str | None, _TASK] = Field(
        None,
        description="Page: the LeetCode number or the slug that `code` solves, if its function's name does not tell. "
        f"With `{NO_TASK}` it is only run, and with `{OWN_TASK}` it is compared with `reference`.",
    )
    call: Annotated[str | None, codecs.text(LONGEST_CALL)] = Field(
        None, description="Page: what to run, such as `fib(10)` or a LeetCode input line."
    )
    stdin: Annotated[str | None, codecs.text(LONGEST_STDIN)] = Field(None, description="Page: what `code` reads.")


class Stepped(View):
    position = ["moment"]

    moment: Annotated[int | None, codecs.number("The step", 0)] = Field(
        None, description="Page: the step of your own code's run."
    )


class HandedOn(Code, Stepped):
    persistent = [*Code.model_fields, "moment"]


class WorkbenchFields(Comparing, Code, Fields):
    persistent = ["language", "problem"]
    clears = dict.fromkeys([*Code.model_fields, *Comparing.model_fields], ("recording",))

    exercise: Annotated[str | None, codecs.text(LONGEST_EXERCISE)] = Field(
        None, description="Page: a teacher's exercise, as the page `/exercise` makes it. It stands in for a task."
    )
    student: Annotated[str | None, _NAME] = Field(None, description="Page: the name of who hands in `code`.")
    problem: Annotated[str | None, _NAME] = Field(
        None, description="Page: the problem whose task `code` is for, if neither it nor `task` tells."
    )
    recording: Annotated[str | None, codecs.text(LONGEST_REPORT)] = Field(
        None, description="Page: a run of `code`, as Share recorded it."
    )

    @classmethod
    def expand_input_line(cls, raw: Raw, notes: Notes, chosen: Collection[str] = ()) -> Raw:
        """An input line in `call` names the code's parameters, and not these fields."""
        return {}


class WorkbenchView(Stepped):
    persistent = ["moment", "embed"]

    embed: Annotated[bool, codecs.truth()] = Field(False, description="Page: the code and its run alone.")
    # What the browser saw when it ran `code`, as JSON.
    run: Annotated[str | None, codecs.text(LONGEST_REPORT).private()] = None
    # How its search for a fix stands, as JSON, and which step of the help has been asked for.
    fix: Annotated[str | None, codecs.text(LONGEST_REPORT).private()] = None
    hint: Annotated[str | None, codecs.one_of(["where", "why", "edit"]).private()] = None
