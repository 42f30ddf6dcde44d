"""The one large sentence above the workbench's result."""

from webapp.debugger.result import CodeResult
from webapp.debugger.subject import Subject
from webapp.page.display import Headline
from webapp.text.base import plural

_FAILURES = {
    "wrong": "gives a wrong answer",
    "error": "stops with an error",
    "timeout": "does not finish",
    "unreadable": "could not be run",
}


def headline_of(result: CodeResult | None, reading: Subject) -> Headline:
    if result is None and reading.is_own:
        return Headline("Does your code agree with the reference?", "unknown")
    if result is None:
        return Headline("Is your solution right?" if reading.expected_task else "See your recursion run.", "unknown")
    report, verdict = result.report, result.judged.verdict
    if result.is_recording:
        return Headline("A recorded run.", "unknown")
    if report.compared and not report.compared.is_exercise and verdict in ("passed", "wrong"):
        agreement = Headline(f"Your code agrees with the reference on {plural(report.tried, 'input')}.")
        return agreement if verdict == "passed" else Headline("Your code and the reference differ.", "no")
    if verdict == "passed":
        return Headline(f"Your code passed {plural(report.tried, 'test')}.")
    if verdict == "ran":
        calls = report.unjudged and report.unjudged.calls
        return Headline(f"Your code ran, and made {plural(calls, 'call')}." if calls else "Your code ran.", "unknown")
    if verdict == "slow":
        return Headline("Your code is too slow on a large input.", "unknown")
    if verdict == "timeout" and report.unjudged:
        return Headline("Your code did not finish in time.", "no")
    if result.judged.needs_call:
        return Headline("Your code needs a call.", "unknown")
    if verdict == "incomplete" and report.unjudged:
        return Headline("Your code met a limit of this page.", "unknown")
    if verdict == "incomplete":
        is_right = report.arguments is not None and not report.fault
        what = "is right on this input" if is_right else "was not fully tested"
        return Headline(f"Your code {what}.", "unknown")
    if result.fails_in_the_call:
        return Headline("The call could not be run.", "no")
    return Headline(f"Your code {_FAILURES[verdict]}.", "no")
