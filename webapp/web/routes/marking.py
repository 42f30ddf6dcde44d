"""Marking a class. No response here is cached, so nothing that a student wrote outlasts its request."""

from typing import Any
from urllib.parse import parse_qsl

from flask import Blueprint, Response, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadRequest

from webapp.debugger import marking, planning
from webapp.debugger.fields import LONGEST_CODE, LONGEST_REPORT
from webapp.debugger.languages import BY_EXTENSION, RUNNABLE
from webapp.debugger.report import Report, read_checked
from webapp.problems.registry import WORKBENCH
from webapp.web import assets
from webapp.web.exports import writing
from webapp.web.routes.asking import failures_as_replies
from webapp.web.screens import intake
from webapp.web.screens.address import query_string
from webapp.web.serving.bodies import form
from webapp.web.serving.services import ticket

blueprint = Blueprint("marking", __name__)

# The fields of a student's link that say what is to be solved.
NAMING = ("exercise", "exercise_id", "task")
NOT_CODE = "This does not look like a function in Python, JavaScript, TypeScript or Java."
NOT_AN_EXERCISE = (
    "That link is not to an exercise or a task. Paste the one that you gave to students, not your own copy."
)


@blueprint.get("/mark")
def page() -> ResponseReturnValue:
    link = request.args.get("link", "").strip()
    if named := {name: text for name, text in parse_qsl(link.partition("?")[2].partition("#")[0]) if name in NAMING}:
        return redirect(f"{url_for('.page')}?{query_string(named)}")
    problem = {name: request.args[name] for name in NAMING if request.args.get(name) and not link}
    subject = intake.from_query(WORKBENCH).job().answer if problem else None
    task = subject.task if subject and not subject.is_own else None
    error = NOT_AN_EXERCISE if (link or problem) and not task else ""
    values = {
        "tasks": WORKBENCH.tasks,
        "most": marking.MOST_SUBMISSIONS,
        "file_rules": {"longestCode": LONGEST_CODE, "languages": list(BY_EXTENSION.items())},
        "link": link,
        "error": error,
    }
    return render_template("marking/page.html", task=task, problem=problem, **values), 422 if error else 200


@blueprint.post("/mark/plan")
def plan() -> Response:
    """As the workbench's, or else the submission's mark."""
    job = intake.from_form(WORKBENCH).job()
    is_code = job.answer.guess or job.fields.language
    found: dict[str, Any] = planning.plan(job, is_on_call=False) if is_code else {"obstacle": NOT_CODE}
    if "program" not in found:
        cause = found.get("refusal") or found["obstacle"]
        return jsonify(
            mark=marking.Mark(verdict="unmarked", remark=f"{cause.partition('. ')[0].rstrip('.')}.").model_dump()
        )
    language = RUNNABLE[found["program"]["language"]]
    return jsonify(found | {"adapter": language.adapter, "name": language.name})


@blueprint.post("/mark/judge")
@failures_as_replies()
def judge() -> Response:
    try:
        report = read_checked(Report, form().get("run", "")[:LONGEST_REPORT])
        return jsonify(marking.mark_of(report, WORKBENCH.tasks, ticket().budget).model_dump())
    except (ValueError, LookupError, RecursionError) as error:
        raise BadRequest("The outcome of its run could not be read.") from error


def _rows() -> list[marking.Row]:
    try:
        return read_checked(marking.Marks, form().get("marks", "")[:LONGEST_REPORT]).rows
    except ValueError as error:
        raise BadRequest("The marks could not be read.") from error


@blueprint.post("/mark/table")
def table() -> str:
    rows = _rows()
    return render_template(
        "marking/table.html", groups=marking.grouped(rows), tally=marking.tally(rows), outcomes=marking.OUTCOMES
    )


@blueprint.post("/mark/marks.csv")
def sheet() -> Response:
    return Response(writing.table_csv(marking.sheet(_rows()), ticket().budget).body, mimetype=assets.TYPES[".csv"])
