"""What a browser asks while it tests the visitor's code. The code is read here, and never run."""

import json
from contextlib import suppress
from functools import cache
from random import Random

from flask import Blueprint, Response, jsonify
from werkzeug.exceptions import BadRequest, NotFound

from webapp.debugger import planning
from webapp.debugger.comparing import fingerprint
from webapp.debugger.fields import LONGEST_REPORT
from webapp.debugger.inputs.cases import Case, all_cases, fresh_cases, smaller_cases
from webapp.debugger.languages import RUNNABLE
from webapp.debugger.report import SentTrace, read_checked
from webapp.debugger.slowness.explaining import rating
from webapp.debugger.task import Task
from webapp.debugger.trace.trace import Trace
from webapp.page.fields import FieldError
from webapp.problems.registry import WORKBENCH
from webapp.solvers.budget import Budget, OutOfTimeError
from webapp.tasks.registry import TASKS
from webapp.text.base import compact_json
from webapp.web.routes.asking import allowed, failures_as_replies, posted
from webapp.web.screens import intake
from webapp.web.serving.bodies import form
from webapp.web.serving.dispatch import mark_unshareable
from webapp.web.serving.services import ticket

blueprint = Blueprint("debugger", __name__)

# A task's cases are made only once in each worker, so they get more time than a request would.
DEALING_SECONDS = 25
MOST_TRUTHS, LONGEST_TRUTH = 8, 20_000


@blueprint.post("/debug/plan")
def plan() -> Response:
    try:
        return jsonify(planning.plan(intake.from_form(WORKBENCH).job(), "on_call" in form()))
    except FieldError as error:
        return jsonify(obstacle=error.message)


@blueprint.post("/debug/rate")
def rate() -> Response:
    """How much a trace shows of why the code is slow. One that cannot be read in time shows nothing."""
    with suppress(ValueError, LookupError, RecursionError, OutOfTimeError):
        sent = read_checked(SentTrace, form()["trace"][:LONGEST_REPORT])
        return jsonify(rating(Trace(sent, RUNNABLE[form()["language"]].style), ticket().budget))
    return jsonify(0)


def _task(key: str) -> Task:
    if key not in TASKS:
        raise NotFound(f"There is no task {key} here.")
    return TASKS[key]


@cache
def _cases(task: Task) -> str:
    return compact_json(all_cases(task, Budget.of(DEALING_SECONDS)))


@blueprint.post("/tasks/<key>/cases")
@failures_as_replies()
def cases(key: str) -> Response:
    return Response(_cases(_task(key)), mimetype="application/json")


@cache
def _known(task: Task) -> frozenset[str]:
    return frozenset(compact_json(case[0]) for group in json.loads(_cases(task)).values() for case in group)


@blueprint.post("/tasks/<key>/fresh")
@failures_as_replies()
def fresh(key: str) -> Response:
    """New cases each time, for the proof of a fix."""
    mark_unshareable()
    task = _task(key)
    return jsonify(fresh_cases(task, Random(), _known(task), ticket().budget))


@blueprint.post("/tasks/<key>/smaller")
@failures_as_replies()
def smaller(key: str) -> Response:
    task = _task(key)
    return jsonify(smaller_cases(task, allowed(task, posted("arguments")), ticket().budget))


@blueprint.post("/tasks/<key>/truths")
@failures_as_replies()
def truths(key: str) -> Response:
    """Each input's case, and its true output unless that is long. The search for a fix sees how near an edit comes."""
    task, inputs, budget = _task(key), posted("inputs"), ticket().budget
    if not isinstance(inputs, list) or len(inputs) > MOST_TRUTHS:
        raise BadRequest(f"The inputs are not a list of at most {MOST_TRUTHS}.")
    found = []
    for arguments in inputs:
        truth = task.truth(allowed(task, arguments), budget)
        case = Case(arguments, fingerprint(truth, task.any_order_at), task.size(arguments))
        found.append((case, truth if len(compact_json(truth)) <= LONGEST_TRUTH else None))
    return jsonify(found)


@blueprint.post("/tasks/<key>/check")
@failures_as_replies()
def check(key: str) -> Response:
    """For each pair of arguments and output, whether the output is right. No fingerprint can tell, if many are."""
    task, pairs, budget = _task(key), posted("outputs"), ticket().budget
    if not isinstance(pairs, list) or not all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
        raise BadRequest("The outputs are not pairs of arguments and output.")
    verdicts = []
    for arguments, output in pairs:
        budget.check()
        verdicts.append(task.accepts(arguments, output, task.truth(allowed(task, arguments), budget)))
    return jsonify(verdicts)
