"""The home page, the course, the API's documentation, and liveness."""

from functools import cache
from itertools import count
from urllib.parse import parse_qsl

from flask import Blueprint, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from webapp.debugger import course
from webapp.page.display import Panel
from webapp.page.job import AnyJob
from webapp.pictures.scenes import Scene
from webapp.problems.base.problem import AnyProblem
from webapp.problems.finding import LONGEST_QUERY, find, task_named
from webapp.problems.registry import IN_THE_API, PROBLEMS, WORKBENCH
from webapp.solvers.budget import Budget
from webapp.tabs.search.tab import SearchTab
from webapp.web.routes import openapi
from webapp.web.screens.address import query_string

blueprint = Blueprint("site", __name__)

EXAMPLE_SECONDS = 60


@cache
def _cover(problem: AnyProblem) -> Scene:
    return problem.results.cover(problem.job(problem.first_example, Budget.of(EXAMPLE_SECONDS), []))


@blueprint.get("/")
def gallery() -> ResponseReturnValue:
    query = request.args.get("q", "").strip()[:LONGEST_QUERY]
    matches = find(query)
    # A near miss is shown and not opened, so that nobody takes it for the task that they asked for.
    if len(matches) == 1 and matches[0].is_named:
        address = url_for(f"pages.show:{matches[0].problem.name}")
        return redirect(f"{address}?{query_string(matches[0].fields)}".removesuffix("?"))
    if task := task_named(query):
        return redirect(url_for("pages.show:debug", task=task.key))
    found = [match.problem for match in matches]
    tasks = [task for task in WORKBENCH.course if course.matches(task, query)]
    return render_template(
        "home/page.html", cover=_cover, search_steps=_search_steps, query=query, found=found, tasks=tasks
    )


@blueprint.app_template_global()
def page_url(address: str) -> str:
    """The URL for an address such as `queens?n=4&step=2`, wherever the site is mounted."""
    name, _, query = address.partition("?")
    return f"{url_for(f'pages.show:{name}')}?{query}"


@blueprint.app_template_global()
def step_link(text: str, address: str, shows: str) -> Markup:
    """A link to one step. A test follows it, and fails unless the caption there contains `shows`."""
    return Markup('<a href="{}" data-shows="{}">{}</a>').format(page_url(address), shows, text)


def _job_at(address: str) -> tuple[AnyProblem, AnyJob]:
    name, _, query = address.partition("?")
    problem = next(problem for problem in PROBLEMS if problem.name == name)
    return problem, problem.job(dict(parse_qsl(query)), Budget.of(EXAMPLE_SECONDS), [])


@cache
def _search_at(address: str) -> Panel:
    problem, job = _job_at(address)
    return problem.tab(SearchTab).panel(problem.carry_out(job).job)


@cache
def _search_steps(address: str) -> list[Markup]:
    """The home page's drawing of every step up to the first solution."""
    drawn = []
    for step in count():
        panel = _search_at(f"{address}&step={step}")
        drawn.append(Markup(render_template("home/step.html", panel=panel)))
        if panel.values["solutions"]:
            break
    return drawn


@cache
def _node_count(address: str) -> int:
    problem, job = _job_at(address)
    by_depth = problem.tab(SearchTab).walkthrough(job).tree_size(job.budget).by_depth
    assert by_depth, f"{address} has no exact count"
    return sum(by_depth)


@blueprint.get("/learn")
def learn() -> str:
    return render_template("learn/course.html", search_at=_search_at, node_count=_node_count)


@blueprint.get("/api")
def api_docs() -> str:
    return render_template("api.html", pages=IN_THE_API, routes_of=openapi.routes_of)


@blueprint.get("/api/openapi.json")
def api_description() -> ResponseReturnValue:
    return jsonify(openapi.description())


@blueprint.get("/healthz")
def health() -> ResponseReturnValue:
    return jsonify(status="ok")


@blueprint.get("/favicon.ico")
def icon() -> ResponseReturnValue:
    return redirect(url_for("static", filename="icon.svg"))
