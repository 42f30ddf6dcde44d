"""How templates are read, what every one of them may use, and drawing a scene with its own."""

import re
from collections.abc import Callable, Hashable
from functools import lru_cache

from flask import Flask, current_app
from jinja2.ext import Extension
from markupsafe import Markup

from webapp.page.display import brief
from webapp.pictures import geometry
from webapp.pictures.scenes import Scene
from webapp.problems.registry import GROUPS, PROBLEMS
from webapp.solvers.grid import cell_name
from webapp.text.base import compact_json, plural
from webapp.web.screens.address import absolute, query_string
from webapp.web.workbench_globals import WORKBENCH_GLOBALS

MOST_REMEMBERED = 800
# The line break stays, so the tags are still as far apart. Inside <pre>, indentation is part of the text.
_BEFORE_A_TAG = re.compile(r"(<pre\b.*?</pre>)|^ +(?=<)", re.MULTILINE | re.DOTALL)


class Unindent(Extension):
    """Leaves the templates' indentation out of the pages."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return _BEFORE_A_TAG.sub(r"\1", source)


def install(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.add_extension(Unindent)
    jinja.filters |= {"brief": brief, "compact_json": compact_json}
    jinja.globals |= {"problems": PROBLEMS, "groups": GROUPS, "geometry": geometry} | WORKBENCH_GLOBALS
    jinja.globals |= {
        helper.__name__: helper for helper in (draw, remembered, absolute, query_string, cell_name, plural)
    }


def load_all(app: Flask) -> None:
    """Call this once every global is registered."""
    for template in map(app.jinja_env.get_template, app.jinja_env.list_templates()):
        # Jinja's live view of the globals is slow to read, and it reads them all at each import.
        template.globals = dict(template.globals)


@lru_cache(MOST_REMEMBERED)
def remembered(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    """For the parts that one step has in common with the next. The macro may depend on nothing but its arguments."""
    return macro(*arguments)


def draw(scene: Scene, detail: geometry.Detail = "full") -> Markup:
    template = current_app.jinja_env.get_template(f"pictures/{scene.template}.html")
    return Markup(template.render(scene=scene, detail=detail))
