"""From a request to raw fields: a query, a form or a JSON body, with stored fields fetched."""

import json
import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl

from flask import request
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import BadRequest, NotFound, RequestEntityTooLarge, ServiceUnavailable

from webapp.problems.kit.fields import FieldError, Raw
from webapp.problems.kit.page import Job, Page
from webapp.store import StoreDownError
from webapp.text.base import Notes, TextError, show
from webapp.text.brackets import require_few_lists
from webapp.text.scalars import MOST_DIGITS
from webapp.web.services import services, ticket

LARGEST_BODY = 8 * 1024 * 1024
MOST_MEGABYTES_DISCARDED = 64
# Reading this much text takes more than the allowance, and the readers do not poll.
LARGE_TEXT = 300_000

_ENDLESS_NUMBER = re.compile(rf"(?<!\d)\d{{{MOST_DIGITS}}}")


@dataclass
class Intake:
    page: Page[Any, Any]
    raw: Raw
    # The ids that stand for stored fields, and for fields that only the sender's browser has.
    ids: dict[str, str] = field(default_factory=dict)
    drafts: dict[str, str] = field(default_factory=dict)
    actions: dict[str, str] = field(default_factory=dict)
    # Fields whose boxes no longer say what was solved, because a button or a pasted line set them.
    rewritten: set[str] = field(default_factory=set)

    def job(self) -> Job[Any, Any]:
        notes: Notes = []
        spread = self.page.model.spread(self.raw, notes)
        if len(spread) > 1:
            self.rewritten |= spread.keys()
        job = self.page.job(self.raw | spread, ticket().budget, notes, self.actions)
        if job.view.tab not in self.page.tabs():
            job.view.tab = self.page.implied_tab(self.raw | spread)
        return job

    def fetch_stored(self) -> "Intake":
        for name, field_id in self.ids.items():
            if self.raw.get(name) is None:
                self.raw[name] = _fetch(name, field_id)
        return self


def from_query(page: Page[Any, Any]) -> Intake:
    ticket()
    intake = _from_pairs(page, request.args)
    intake.raw = {name: text for name, text in intake.raw.items() if not page.codec(name).is_private}
    intake.drafts = {
        name: request.args[f"{name}_draft"] for name in page.field_names if f"{name}_draft" in request.args
    }
    if not page.model.model_fields.keys() & {*intake.raw, *intake.drafts}:
        intake.raw = page.first_example | intake.raw
    return intake


def from_form(page: Page[Any, Any]) -> Intake:
    _receive()
    form = request.form
    intake = _from_pairs(page, form)
    if "switches" in form:
        intake.raw["off"] = ",".join(name for name in page.switches if name not in form.getlist("on"))
    # A button's value is a query string: fields to set and actions to take. A blank action takes its box's text.
    for name, value in parse_qsl(form.get("go", "")[:LARGE_TEXT], keep_blank_values=True):
        if name in page.field_names:
            intake.raw[name] = value
            intake.rewritten.add(name)
        elif text := value or form.get(name):
            intake.actions[name] = text
    return intake


def from_json(page: Page[Any, Any]) -> Intake:
    try:
        text = _receive().decode("utf-8-sig")
        require_few_lists(text)
        body = json.loads(text, parse_int=_int_or_digits if _ENDLESS_NUMBER.search(text) else None)
    except TextError as error:
        raise FieldError("body", str(error)) from error
    except (ValueError, RecursionError) as error:
        raise BadRequest(f"The body is not valid JSON: {error}") from error
    if not isinstance(body, dict):
        raise BadRequest("The body must be a JSON object of fields.")
    intake = Intake(page, {})
    for name, value in body.items():
        if name in page.field_names:
            intake.raw[name] = value
        elif name.removesuffix("_id") in page.field_names:
            intake.ids |= {name.removesuffix("_id"): str(value)} if value else {}
        else:
            known = ", ".join(page.model.model_fields)
            raise FieldError(
                name.encode(errors="replace").decode(), f"There is no field {show(name)}. The input is: {known}."
            )
    return intake.fetch_stored()


def _int_or_digits(digits: str) -> int | str:
    """A number too long for Python stays as text, so that its field's reader names the limit."""
    return int(digits) if len(digits) <= MOST_DIGITS else digits


def _from_pairs(page: Page[Any, Any], pairs: MultiDict[str, str]) -> Intake:
    # The last value wins, which lets a checkbox follow a hidden "false".
    raw: Raw = {name: pairs.getlist(name)[-1] for name in page.field_names if name in pairs}
    if "off" in raw:
        raw["off"] = ",".join(filter(None, pairs.getlist("off")))
    ids = {name: pairs[f"{name}_id"] for name in page.field_names if pairs.get(f"{name}_id")}
    return Intake(page, raw, ids).fetch_stored()


def _receive() -> bytes:
    """The body comes first, so that a slow upload spends no budget and holds no slot."""
    # Werkzeug cuts a chunked body off at its limit without a word, so that limit is one byte past ours.
    request.max_content_length = request.max_form_memory_size = LARGEST_BODY + 1
    if (request.content_length or 0) > LARGEST_BODY or len(body := request.get_data()) > LARGEST_BODY:
        _discard_rest_of_body()
        raise RequestEntityTooLarge("That is too much to send at once; the limit is 8 MB.")
    issued = ticket()
    if len(body) > LARGE_TEXT:
        issued.claim_slot()
    return body


def _discard_rest_of_body() -> None:
    """A client that is still sending when the connection closes sees a broken pipe, and never the 413."""
    if request.environ.get("wsgi.input_terminated"):
        for _ in range(MOST_MEGABYTES_DISCARDED):
            if not request.environ["wsgi.input"].read(1 << 20):
                return


def _fetch(name: str, field_id: str) -> str:
    try:
        text = services().store.get(field_id)
    except StoreDownError as error:
        message = f"This link's {name} is in a database that cannot be reached just now. Try again shortly."
        raise ServiceUnavailable(message, retry_after=10) from error
    if text is None:
        raise NotFound(
            f"This link's {name} is not stored here. The link may have been cut short, or made on another server. "
            "Ask its sender to share it again."
        )
    if len(text) > LARGE_TEXT:
        ticket().claim_slot()
    return text
