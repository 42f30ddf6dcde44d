"""What a browser says about a run of the visitor's code, held to a size and a shape."""

import re
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from webapp.debugger.fields import LONGEST_CALL, LONGEST_CODE, LONGEST_STDIN
from webapp.debugger.task import Arguments

# A little over what static/sandbox/ ever records.
MOST_EVENTS = 50_000
MOST_VALUES = 200_000
MOST_PRINTS = 10_000
LONGEST_PRINTS = 100_000
MOST_STORES = 100_000
MOST_RECALLS = 21_000
MOST_FUNCTIONS = 5000
MOST_INDEXES = 100
MOST_LISTS = 200_000
MOST_POINTS = 24

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')

Text = Annotated[str, Field(max_length=2100)]
Printed = Annotated[str, Field(max_length=LONGEST_PRINTS)]
CallText = Annotated[str, Field(max_length=3 * LONGEST_CALL)]
Number = Annotated[int, Field(ge=-1, lt=2**31)]
Count = Annotated[int, Field(ge=0, lt=2**53)]
Item = TypeVar("Item")
# Otherwise an error is kept for every bad item, at 700 bytes each.
List = Annotated[list[Item], Field(fail_fast=True)]


class Checked(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


Sent = TypeVar("Sent", bound=Checked)


class Fault(Checked):
    # A "limit" is ours, and no fault of the code's.
    kind: Literal["unreadable", "error", "timeout", "memory", "limit"]
    message: Text
    line: Number | None = None


class Measured(Checked):
    """The work that the code did on an input that it got right."""

    arguments: Arguments
    calls: Count
    steps: Count


class Slowness(Checked):
    # On smaller inputs like the one that was too slow.
    points: List[Measured] = Field(max_length=MOST_POINTS)
    # On that one, when it was stopped. They are not known if it could not be interrupted.
    calls: Count | None
    steps: Count | None
    ran_out_of: Literal["steps", "time", "memory"]


class SentTrace(Checked):
    """One call, event by event. docs/workbench.md gives the format, and trace/ checks that it makes sense."""

    values: list[Any] = Field(max_length=MOST_VALUES)
    events: List[Annotated[List[Number], Field(min_length=3, max_length=200)]] = Field(max_length=MOST_EVENTS)
    prints: List[tuple[Number, Printed]] = Field(max_length=MOST_PRINTS)
    stores: List[tuple[Number, Number, Number]] = Field(max_length=MOST_STORES)
    functions: List[tuple[Number, Text, Text]] = Field([], max_length=MOST_FUNCTIONS)
    indexes: List[Annotated[List[Text | None], Field(min_length=3, max_length=4)]] = Field([], max_length=MOST_INDEXES)
    recalls: List[tuple[Number, Number, Number, Number]] = Field([], max_length=MOST_RECALLS)
    has_lines: bool = Field(alias="hasLines")
    is_cut: bool = Field(alias="isCut")
    # After earlier calls: a variable that starts otherwise than on a fresh start.
    leftover: Text | None = None


class Unjudged(Checked):
    """A run of a script or a call, with no task to judge it."""

    # The call that was made, which is empty for a script, and one that could be made of the code's main function.
    call: CallText = ""
    offer: CallText = ""
    # The code came with no call, so that one was made.
    is_offered: bool = False
    # Of the code's own named functions.
    calls: Annotated[int, Field(ge=0)] | None = None
    # The output as the language writes it. If there was none: the first argument, if the call changed it.
    shown: Text = ""
    changed: Text = ""
    has_more_prints: bool = False


class Compared(Checked):
    """A visitor's reference, or a teacher's exercise, stood in for a task. The server knows no true output of those."""

    title: Text
    function: Text
    parameters: List[Text] = Field(min_length=1, max_length=20)
    any_order: Literal["results", "within"] | None
    is_exercise: bool
    has_checker: bool
    # On the report's input: the true output as JSON, unless it is long, and whether the code's was as good.
    truth: str | None = Field(None, max_length=100_000)
    is_right: bool = False
    # How many inputs were dropped, because the reference failed on them.
    dropped: Number = 0


class Report(Checked):
    # When it was made, which tells it from any other.
    at: int = 0
    # What was run, which the editor may no longer hold.
    code: str = Field(max_length=LONGEST_CODE)
    call: CallText = ""
    stdin: str = Field("", max_length=LONGEST_STDIN)
    # A key of RUNNABLE.
    language: Text
    # How the code was taken. Text between backticks is code.
    notes: List[Text] = Field([], max_length=10)
    # The task that judged it, the one that was meant to, and the one that it may be about though it did not.
    task: Number | Text | None = None
    planned_task: Number | Text | None = None
    near_task: Number | Text | None = None
    # Why that one did not, and whether it would have if the visitor had chosen it.
    doubt: Text = ""
    is_judged_if_chosen: bool = False
    unjudged: Unjudged | None = None
    compared: Compared | None = None
    # False for one run on the call.
    is_test: bool = True
    # How many inputs were tried. If none failed: how many gave the right output, and how many others there are.
    tried: Number = 0
    untested: Number = 0
    # The input that failed or met a limit of ours, or the call's.
    arguments: Arguments | None = None
    # Or else a small one that is only there to be watched, since none failed.
    is_sample: bool = False
    fault: Fault | None = None
    # The output as JSON, unless it was too long to send.
    output: str | None = Field(None, max_length=100_000)
    fingerprint: int | None = None
    prints: Printed = ""
    # False if the search for a smaller input was cut short.
    is_smallest: bool = False
    # If it fails only after other calls: their inputs.
    earlier: List[Arguments] = Field([], max_length=50)
    # An input that a program which is otherwise right did not finish, and how its work grows.
    too_slow_on: Arguments | None = None
    slowness: Slowness | None = None
    # After a pass: its work on a few inputs, to set beside the ordinary solution's.
    work: List[Measured] = Field([], max_length=MOST_POINTS)
    trace: SentTrace | None = None


def read_checked(model: type[Sent], text: str) -> Sent:
    """Raises ValueError if it is none. Lists are counted first, since parsing takes 130 bytes for each."""
    bare = _STRING.sub("", text)
    if bare.count("[") + bare.count("{") > MOST_LISTS:
        raise ValueError("No report has so many lists.")
    return model.model_validate_json(text)
