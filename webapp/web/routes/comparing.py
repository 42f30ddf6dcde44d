"""What a browser asks about a visitor's own reference, and about a teacher's exercise. Neither is ever run here."""

from random import Random

from flask import Blueprint, Response, jsonify, render_template
from werkzeug.exceptions import BadRequest

from webapp.debugger.fields import LONGEST_EXERCISE, LONGEST_REPORT
from webapp.debugger.own import inputs, plans
from webapp.debugger.own.exercise import Solved
from webapp.debugger.own.problem import OwnProblem
from webapp.debugger.own.publishing import exercise_text
from webapp.debugger.report import read_checked
from webapp.debugger.setting import Draft
from webapp.debugger.subject import Subject
from webapp.problems.registry import EXERCISE, WORKBENCH
from webapp.web.routes.asking import allowed, failures_as_replies, posted
from webapp.web.routes.sharing import store_long_fields
from webapp.web.screens import intake
from webapp.web.screens.address import Address
from webapp.web.serving.bodies import form
from webapp.web.serving.dispatch import mark_unshareable
from webapp.web.serving.services import services, ticket

blueprint = Blueprint("comparing", __name__)


def _problem_of(answer: Subject | Draft) -> OwnProblem:
    if answer.obstacle:
        raise answer.obstacle
    if not isinstance(answer.problem, OwnProblem):
        raise BadRequest("There is no reference here.")
    return answer.problem


@blueprint.post("/compared/inputs")
@failures_as_replies()
def all_inputs() -> Response:
    subject = intake.from_form(WORKBENCH).job().answer
    if subject.exercise:
        return Response(subject.exercise.tests.model_dump_json(), mimetype="application/json")
    return jsonify(inputs.all_inputs(_problem_of(subject), ticket().budget))


@blueprint.post("/compared/smaller")
@failures_as_replies()
def smaller() -> Response:
    problem = _problem_of(intake.from_form(WORKBENCH).job().answer)
    return jsonify(inputs.smaller_inputs(problem, allowed(problem.task, posted("arguments")), ticket().budget))


@blueprint.post("/compared/fresh")
@failures_as_replies()
def fresh() -> Response:
    mark_unshareable()
    problem = _problem_of(intake.from_form(WORKBENCH).job().answer)
    return jsonify(inputs.fresh_inputs(problem, Random(), ticket().budget))


@blueprint.post("/exercise/plan")
def plan() -> Response:
    return jsonify(plans.for_problem(_problem_of(intake.from_form(EXERCISE).job().answer)))


@blueprint.post("/exercise/publish")
def publish() -> str:
    """Stores the students' exercise, and nothing of the teacher's own copy."""
    job = intake.from_form(EXERCISE).job()
    problem = _problem_of(job.answer)
    try:
        solved = read_checked(Solved, form().get("solved", "")[:LONGEST_REPORT])
        text = exercise_text(job.fields.wording, problem, solved)
    except ValueError as error:
        raise BadRequest("The reference's outputs could not be read.") from error
    if len(text) > LONGEST_EXERCISE:
        raise BadRequest(f"The tests come to over {LONGEST_EXERCISE:,} characters. Allow only smaller inputs.")
    address = Address.of(WORKBENCH, WORKBENCH.job({"exercise": text}, job.budget, []))
    store_long_fields(address)
    return render_template(
        "exercise/links.html",
        url=address.url(address.long_ids),
        title=job.fields.title or problem.task.function,
        tests=len(solved.tests.all),
        dropped=form().get("dropped", 0, type=int),
        may_vanish=services().settings.links_may_vanish,
    )
