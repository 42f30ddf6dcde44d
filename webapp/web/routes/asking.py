"""What the routes that a test asks have in common: reading what it posts, and saying why there is no answer."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from werkzeug.exceptions import BadRequest, ServiceUnavailable

from webapp.debugger.task import Arguments, Task
from webapp.solvers.budget import OutOfTimeError
from webapp.text.base import TextError
from webapp.web.serving.bodies import form

LONGEST_JSON = 1_500_000


def posted(name: str) -> Any:
    try:
        return json.loads(form().get(name, "")[:LONGEST_JSON])
    except (ValueError, RecursionError) as error:
        raise BadRequest(f"The {name} are not valid JSON.") from error


def allowed(task: Task, arguments: Any) -> Arguments:
    if not task.fits(arguments) or task.broken_constraint(arguments):
        raise BadRequest(f"These are not arguments that task {task.key} allows.")
    return list(arguments)


@contextmanager
def failures_as_replies() -> Iterator[None]:
    try:
        yield
    except TextError as error:
        raise BadRequest(str(error)) from error
    except OutOfTimeError as error:
        raise ServiceUnavailable("The server is too busy to work on the tests.", retry_after=5) from error
