"""The list of tasks, and each task's own solution."""

from itertools import groupby

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from webapp.debugger.course import matches, next_after, words_of
from webapp.debugger.task import Task
from webapp.problems.finding import LONGEST_QUERY
from webapp.problems.registry import WORKBENCH
from webapp.tasks.registry import TASKS
from webapp.web.routes.pages import at_its_address
from webapp.web.screens.intake import Intake
from webapp.web.screens.screen import Screen

blueprint = Blueprint("practice", __name__)


@blueprint.app_template_global()
def task_after(task: Task) -> Task | None:
    return next_after(task, WORKBENCH.course)


@blueprint.app_template_global()
def task_numbered(key: int | str) -> Task:
    return TASKS[str(key)]


@blueprint.get("/practice")
def tasks() -> str:
    query, difficulty = request.args.get("q", "").strip()[:LONGEST_QUERY], request.args.get("difficulty", "")
    return render_template(
        "practice/page.html",
        themes=[
            (theme, list(members)) for theme, members in groupby(WORKBENCH.course, lambda task: task.theme) if theme
        ],
        shown=[task for task in WORKBENCH.course if matches(task, query) and difficulty in ("", task.difficulty)],
        query=query,
        difficulty=difficulty,
        words_of=words_of,
    )


@blueprint.get("/practice/<key>/solution")
def solution(key: str) -> ResponseReturnValue:
    task = TASKS.get(key)
    if not (task and task.ordinary):
        raise NotFound(f"There is no task {key} here.")
    fields = {"code": task.ordinary.source, "task": key, "call": task.input_line(task.examples[0])}
    return at_its_address(Screen.build(Intake(WORKBENCH, fields)))
