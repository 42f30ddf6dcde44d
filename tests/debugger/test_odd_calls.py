"""Calls outside a task's constraints, which learners try first: empty, zero, ragged, or far too large."""

import pytest

from tests.debugger.debugger_pages import Shown, plan
from tests.sampling import sampled
from tests.tasks.dealt import TASKS
from webapp.text.base import compact_json


def odd_values(value):
    if type(value) is int:
        return [0, -1, 10**9]
    if isinstance(value, str):
        return ["", "é.!", value * 20]
    if not (isinstance(value, list) and value):
        return []
    return [[], value[:1], value[1:], value * 20, *([odd, *value[1:]] for odd in odd_values(value[0]))]


def verdict_on(client, task, arguments):
    """On a wrong output. None if the plan says why the call cannot be judged."""
    code, call = f"def {task.function}({', '.join(task.parameters)}): pass", task.input_line(arguments)
    about = plan(client, code, task=task.key, call=call, on_call=1)["task"]
    if about.get("obstacle"):
        return None
    report = {"code": code, "call": call, "language": "python", "task": task.key, "planned_task": task.key}
    report |= {"is_test": False, "arguments": about["case"][0], "output": compact_json("nonsense")}
    return Shown(client, report, call=call).verdict or f"no verdict on {call}"


@pytest.mark.parametrize("key", sampled(TASKS, 8))
def test_every_odd_call_gets_a_verdict_or_a_reason(make_client, key):
    client, task = make_client(budget_seconds=0.1), TASKS[key]
    example = task.examples[0]
    calls = [[*example[:at], odd, *example[at + 1 :]] for at, value in enumerate(example) for odd in odd_values(value)]
    assert {verdict_on(client, task, each) for each in [example, *calls]} - {None} == {"wrong"}


@pytest.mark.parametrize(("key", "arguments"), [(39, [[2, 3], 0]), (39, [[], 7]), (51, [0]), (131, [""])])
def test_a_base_case_that_the_page_of_its_problem_refuses_is_judged(client, key, arguments):
    assert verdict_on(client, TASKS[key], arguments) == "wrong"


@pytest.mark.parametrize(
    ("key", "call", "cause"),
    [
        (93, 's = "1.1.1.1"', "The task promises that"),
        (1799, "nums = [1,2,3]", "The task promises that"),
        (1799, f"nums = {[1] * 40}", "20"),
        (52, "n = -1", "The task promises that"),
        (1723, "jobs = [3], k = 1000000000", "too many"),
        (37, f"board = {[['.'] * 9] * 45}", "9×9"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_call_with_no_answer_is_refused_with_its_cause(client, key, call, cause):
    assert cause in plan(client, "def f(): pass", task=key, call=call, on_call=1)["task"]["obstacle"]
