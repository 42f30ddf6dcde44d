"""The API's description, made from the field models and the types of the replies."""

import shlex
from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter

from webapp.page.display import Json
from webapp.page.fields import Raw
from webapp.page.page import AnyPage
from webapp.page.replies import LinkReply
from webapp.problems.base.problem import Problem
from webapp.problems.registry import IN_THE_API
from webapp.text.base import compact_json
from webapp.version import VERSION

_STRING = {"type": "string"}
_REFERENCE = "#/components/schemas/{model}"
_SCHEMAS = {
    "Envelope": {
        "type": "object",
        "description": "What every reply holds besides its own keys.",
        "required": ["input", "notes"],
        "properties": {
            "input": {"type": "object", "description": "The fields as they were understood."},
            "notes": {"type": "array", "items": _STRING},
        },
    },
    "Error": {
        "type": "object",
        "required": ["error"],
        "properties": {
            "error": {
                "type": "object",
                "properties": {
                    "field": {"type": ["string", "null"]},
                    "message": _STRING,
                    "lines": {"type": "array", "items": {"type": "integer"}},
                },
            }
        },
    },
}
_RESPONSES = {
    "200": "The answer.",
    "400": "Malformed JSON, or a body that is not UTF-8.",
    "404": "A field's id is not in the store.",
    "413": "A body over 8 MB.",
    "422": "Bad input.",
    "503": "Busy, or the store cannot be reached. See Retry-After.",
}
_LINK_RESPONSES = {"429": "Too many new links from this client.", "507": "The store is full."}


@dataclass(frozen=True)
class Route:
    path: str
    summary: str
    sample: Raw
    reply_type: type

    def curl(self, url: str) -> str:
        return f"curl {shlex.quote(url)} --json {shlex.quote(compact_json(self.sample))}"


def routes_of(page: AnyPage) -> list[Route]:
    base, example = f"/api/{page.name}", dict(next(iter(page.examples.values())))
    endpoints = page.endpoints() if isinstance(page, Problem) else {}
    routes = [
        Route(base + suffix, end.summary, example | end.sample, end.reply_type) for suffix, end in endpoints.items()
    ]
    return [
        *routes,
        Route(f"{base}/link", "The page for these fields, in at most 2,000 characters.", example, LinkReply),
    ]


def _reference(name: str) -> Json:
    return {"$ref": _REFERENCE.format(model=name)}


def _content(schema: Json) -> Json:
    return {"application/json": {"schema": schema}}


def _reply_schemas() -> Json:
    types = {route.reply_type: None for page in IN_THE_API for route in routes_of(page)}
    _, schemas = TypeAdapter.json_schemas(
        [(kind, "serialization", TypeAdapter(kind)) for kind in types], ref_template=_REFERENCE
    )
    return dict(schemas["$defs"])


def _request_schema(page: AnyPage) -> Json:
    schema: Json = page.model.model_json_schema()
    views = page.view_model.model_json_schema()["properties"]
    schema["properties"] |= {name: view for name, view in views.items() if name not in page.private_fields}
    for field in schema["properties"].values():
        # A default has to be a value of the field's type.
        if field.get("default") in (None, {}):
            field.pop("default", None)
    schema["patternProperties"] = {"_id$": _STRING | {"description": "A stored field's id, in place of the field."}}
    # A pasted input line or an id may stand in for a required field, so none is required by name.
    for name in schema.pop("required", []):
        schema["properties"][name]["description"] += " Required."
    return schema


def _operation(page: AnyPage, route: Route) -> Json:
    body = _content(_reference(page.name))
    reply = {"allOf": [_reference(route.reply_type.__name__), _reference("Envelope")]}
    body["application/json"]["example"] = route.sample
    responses = _RESPONSES | (_LINK_RESPONSES if route.path.endswith("/link") else {})
    return {
        "operationId": route.path.removeprefix("/api/").replace("/", "-"),
        "summary": route.summary,
        "tags": [page.name],
        "requestBody": {"required": True, "content": body},
        "responses": {
            code: {"description": text, "content": _content(reply if code == "200" else _reference("Error"))}
            for code, text in responses.items()
        },
    }


@cache
def description() -> Json:
    return {
        "openapi": "3.1.0",
        "info": {"title": "Gridtrace", "version": VERSION},
        "paths": {r.path: {"post": _operation(page, r)} for page in IN_THE_API for r in routes_of(page)},
        "components": {
            "schemas": _SCHEMAS | _reply_schemas() | {page.name: _request_schema(page) for page in IN_THE_API}
        },
    }
