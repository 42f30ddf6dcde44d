"""The API's description, made from the field models."""

import shlex
from dataclasses import dataclass
from functools import cache
from typing import Any

from webapp import __version__
from webapp.problems.kit.display import Json
from webapp.problems.kit.fields import Raw, View
from webapp.problems.kit.problem import Problem
from webapp.problems.registry import PROBLEMS
from webapp.text.base import compact_json

_STRING = {"type": "string"}
_SCHEMAS = {
    "Reply": {
        "type": "object",
        "description": "Each route adds its own keys. In a partial reply, those not known are null.",
        "required": ["status", "input", "notes"],
        "properties": {
            "status": {"enum": ["complete", "partial"]},
            "input": {"type": "object", "description": "The fields as they were understood."},
            "notes": {"type": "array", "items": _STRING},
        },
    },
    "Error": {
        "type": "object",
        "required": ["error"],
        "properties": {
            "error": {"type": "object", "properties": {"field": {"type": ["string", "null"]}, "message": _STRING}}
        },
    },
}
_RESPONSES = {
    "200": "The answer.",
    "400": "Malformed JSON.",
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

    def curl(self, url: str) -> str:
        return f"curl {shlex.quote(url)} --json {shlex.quote(compact_json(self.sample))}"


def routes_of(problem: Problem[Any, Any]) -> list[Route]:
    base, example = f"/api/{problem.name}", problem.first_example
    routes = [Route(base + suffix, end.summary, example | end.sample) for suffix, end in problem.endpoints().items()]
    return [*routes, Route(f"{base}/link", "The page for these fields, in at most 2,000 characters.", example)]


def _reference(name: str) -> Json:
    return {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}


def _request_schema(problem: Problem[Any, Any]) -> Json:
    schema: Json = problem.model.model_json_schema()
    schema["properties"] |= View.model_json_schema()["properties"]
    schema["patternProperties"] = {"_id$": _STRING | {"description": "A stored field's id, in place of the field."}}
    # A pasted input line or an id may stand in for a required field, so none is required by name.
    for name in schema.pop("required", []):
        schema["properties"][name]["description"] += " Required."
    return schema


def _operation(problem: Problem[Any, Any], route: Route) -> Json:
    body = _reference(problem.name)
    body["application/json"]["example"] = route.sample
    responses = _RESPONSES | (_LINK_RESPONSES if route.path.endswith("/link") else {})
    return {
        "operationId": route.path.removeprefix("/api/").replace("/", "-"),
        "summary": route.summary,
        "tags": [problem.name],
        "requestBody": {"required": True, "content": body},
        "responses": {
            code: {"description": text, "content": _reference("Reply" if code == "200" else "Error")}
            for code, text in responses.items()
        },
    }


@cache
def description() -> Json:
    return {
        "openapi": "3.1.0",
        "info": {"title": "Gridtrace", "version": __version__},
        "paths": {r.path: {"post": _operation(problem, r)} for problem in PROBLEMS for r in routes_of(problem)},
        "components": {"schemas": _SCHEMAS | {problem.name: _request_schema(problem) for problem in PROBLEMS}},
    }
