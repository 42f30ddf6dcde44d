"""A class's marks. The teacher's browser runs every submission, and nothing of them is kept here."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from webapp.debugger.judging import judge
from webapp.debugger.languages import RUNNABLE
from webapp.debugger.own.compared import reported_task
from webapp.debugger.report import Checked, List, Number, Report, Text
from webapp.debugger.task import Task
from webapp.page.sheets import Sheet
from webapp.solvers.budget import Budget
from webapp.text.base import compact_json, shortened

MOST_SUBMISSIONS = 500
LONGEST_CELL = 1000
# In the order of the table, where failures on an input come first.
OUTCOMES = {
    "wrong": "Wrong answer",
    "error": "Error",
    "timeout": "Does not finish",
    "slow": "Too slow",
    "incomplete": "Not fully tested",
    "ran": "Not judged",
    "unreadable": "Could not be run",
    "unmarked": "Not marked",
    "passed": "Passed",
}


class Mark(Checked):
    verdict: Literal[tuple(OUTCOMES)]  # type: ignore[valid-type]
    language: Text = ""
    # The smallest input found on which it fails, as a line, with its output and the true one.
    input: Text = ""
    output: Text = ""
    expected: Text = ""
    # An error's message, or why it has no verdict.
    remark: Text = ""
    passed: Number = 0


class Row(Checked):
    # What the page knows the submission by.
    id: Text
    name: Text
    mark: Mark


class Marks(Checked):
    rows: Annotated[List[Row], Field(max_length=MOST_SUBMISSIONS)]


@dataclass(frozen=True)
class Group:
    """Submissions that fail on one input, or that have one outcome and no such input."""

    input: str
    expected: str
    rows: Sequence[Row]


def mark_of(report: Report, tasks: Iterable[Task], budget: Budget) -> Mark:
    """Raises ValueError for a report that the page's scripts would never send."""
    task = reported_task(report) if report.compared else next((each for each in tasks if each.key == report.task), None)
    judged, fault = judge(task, report, budget), report.fault
    arguments = report.too_slow_on or (report.arguments if judged.has_failed else None)
    is_known = judged.has_failed and report.arguments and (not report.compared or report.compared.truth)
    remark = f"{f'Line {fault.line}: ' if fault.line else ''}{fault.message}" if fault else ""
    if report.earlier:
        remark = "It fails only after an earlier call."
    return Mark(
        verdict="ran" if report.unjudged and judged.verdict != "unreadable" else judged.verdict,
        language=RUNNABLE[report.language].title if judged.verdict != "unreadable" else "",
        input=shortened(task.input_line(arguments), LONGEST_CELL) if task and arguments else "",
        output=shortened(report.output or "", LONGEST_CELL) if judged.verdict == "wrong" else "",
        expected=shortened(compact_json(judged.truth), LONGEST_CELL) if is_known else "",
        remark=shortened(report.doubt.replace("`", "") or remark, LONGEST_CELL),
        passed=report.tried if judged.verdict == "passed" else 0,
    )


def grouped(rows: Sequence[Row]) -> list[Group]:
    """The commonest failing input first."""
    groups: dict[tuple[str, str], list[Row]] = {}
    for row in sorted(rows, key=lambda row: row.name.casefold()):
        groups.setdefault((row.mark.input, "" if row.mark.input else row.mark.verdict), []).append(row)

    def place(key: tuple[str, str]) -> tuple[int, int, int, str]:
        return list(OUTCOMES).index(key[1]) + 1 if key[1] else 0, -len(groups[key]), len(key[0]), key[0]

    return [
        Group(key[0], max(row.mark.expected for row in groups[key]), groups[key]) for key in sorted(groups, key=place)
    ]


def tally(rows: Sequence[Row]) -> dict[str, int]:
    counts = Counter(row.mark.verdict for row in rows)
    return {verdict: counts[verdict] for verdict in ("passed", *OUTCOMES) if counts[verdict]}


def sheet(rows: Sequence[Row]) -> Sheet:
    columns = ["Name", "Outcome", "Language", "Smallest failing input", "Their output", "Expected", "Remark"]
    marks = sorted(((row.name, row.mark) for row in rows), key=lambda pair: pair[0].casefold())
    return Sheet(
        columns,
        [[name, OUTCOMES[m.verdict], m.language, m.input, m.output, m.expected, m.remark] for name, m in marks],
    )
