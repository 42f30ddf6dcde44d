"""A page's whole state as a URL of at most 2,000 characters."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote_plus

from flask import request

from webapp.lazy import lazy
from webapp.page.job import AnyJob
from webapp.page.page import AnyPage
from webapp.store.links import content_id

LONGEST_URL = 2000
# Kept free for what sharing adds: "&embed=true", or a download's file name.
RESERVED = 20
_REFERENCE_LENGTH = len("_draft=") + len(content_id(""))


def query_string(texts: Mapping[str, str]) -> str:
    """
    >>> query_string({"code": "def f(a,b): return a,b"}), query_string({"items": "1,2"})
    ('code=def+f%28a,b%29%3A+return+a%2Cb', 'items=1,2')
    """
    query = "&".join(f"{name}={quote_plus(text, safe='/,')}" for name, text in texts.items())
    before, comma, end = query.rpartition(",")
    # Unquoted in a CSV, the plain end of some code would pass for the next column.
    if comma and "%28" in before.rpartition("&")[2] and not ("%" in end or "&" in end):
        query = f"{before}%2C{end}"
    # Chat apps take a final full stop for the end of the sentence.
    return query[:-1] + "%2E" if query.endswith(".") else query


@dataclass(frozen=True)
class Address:
    path: str
    texts: dict[str, str]

    @classmethod
    def of(cls, page: AnyPage, job: AnyJob) -> "Address":
        return cls(f"{request.script_root}/{page.name}", page.for_url(job))

    @classmethod
    def as_typed(cls, page: AnyPage, raw: Mapping[str, Any]) -> "Address":
        """For input that cannot be read, so that a reload does not lose it."""
        # An address that names no input opens the first example, so one field is named even when it is blank.
        first = next(iter(page.model.model_fields))
        texts = {first: ""} | {
            name: text.replace("\r\n", "\n")
            for name, text in raw.items()
            if text not in ("", page.model_of(name).default_text(name)) and name not in page.private_fields
        }
        return cls(f"{request.script_root}/{page.name}", texts)

    @lazy
    def long_ids(self) -> dict[str, str]:
        """The fields that must stand as ids for the rest to fit, longest first."""
        sizes = {name: len(query_string({name: text[: LONGEST_URL + 1]})) + 1 for name, text in self.texts.items()}
        excess = len(request.host_url) + len(self.path) + sum(sizes.values()) + RESERVED - LONGEST_URL
        ids = {}
        for name in sorted(sizes, key=lambda name: -sizes[name]):
            if excess > 0:
                excess -= sizes[name] - len(name) - _REFERENCE_LENGTH - 1
                ids[name] = content_id(self.texts[name])
        return ids

    def drafts(self, stored: Mapping[str, str]) -> dict[str, str]:
        """The long fields that are not in the store."""
        return {name: field_id for name, field_id in self.long_ids.items() if stored.get(name) != field_id}

    def url(self, stored: Mapping[str, str], suffix: str = "") -> str:
        drafts, query = self.drafts(stored), {}
        for name, text in self.texts.items():
            key = f"{name}_draft" if name in drafts else f"{name}_id" if name in self.long_ids else name
            query[key] = self.long_ids.get(name, text)
        return f"{self.path}{suffix}?{query_string(query)}"


def absolute(url: str) -> str:
    return request.host_url.removesuffix("/") + url
