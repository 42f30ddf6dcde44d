"""Every task, the problem of each that has one, and its cases, dealt once."""

from functools import cache

import pytest

from webapp.debugger.comparing import fingerprint
from webapp.debugger.inputs.cases import all_cases
from webapp.problems.registry import WORKBENCH
from webapp.solvers.budget import Budget
from webapp.tasks import registry

HOMES = {task: tab.page for task, tab in WORKBENCH.homes.items()}
TASKS = {task.key: task for task in registry.TASKS.values()}
each_task = pytest.mark.parametrize("task", TASKS.values(), ids=lambda task: str(task.key))
each_task_with_a_page = pytest.mark.parametrize("task", HOMES, ids=lambda task: str(task.key))


@cache
def cases_of(task):
    return all_cases(task, Budget.of(60))


def is_right(task, case, output):
    if not task.validity:
        return fingerprint(output, task.any_order_at) == case.fingerprint
    return task.accepts(case.arguments, output, task.truth(case.arguments, Budget.of(60)))
