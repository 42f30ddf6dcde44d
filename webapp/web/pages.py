"""Each page: whole on a GET, and as a fragment for htmx."""

from typing import Any

from flask import Blueprint, g, redirect, render_template, request
from flask.typing import ResponseReturnValue
from htmx_flask import make_response
from markupsafe import Markup

from webapp.problems.kit.display import Panel
from webapp.problems.kit.page import Page
from webapp.problems.registry import PAGES
from webapp.web import intake
from webapp.web.routing import for_each
from webapp.web.screen import Screen
from webapp.web.services import htmx

blueprint = Blueprint("pages", __name__)


@blueprint.app_template_global()
def render_panel(panel: Panel, **context: object) -> Markup:
    return Markup(render_template(panel.template, scene=panel.scene, **panel.values, **context))


@for_each(blueprint, PAGES, "GET", "/{}")
def show(page: Page[Any, Any]) -> ResponseReturnValue:
    return _whole(Screen.build(intake.from_query(page)))


@for_each(blueprint, PAGES, "POST", "/{}")
def edit(page: Page[Any, Any]) -> ResponseReturnValue:
    posted = intake.from_form(page)
    if not htmx():
        screen = Screen.build(posted)
        would_lose_something = screen.drafts or (screen.panel and screen.panel.is_passing)
        return _whole(screen) if would_lose_something or not screen.url else redirect(screen.url, 303)

    screen = Screen.build(posted, request.form.get("answered", ""))
    screen.has_editor = "has_editor" in request.form
    fragment = render_template("fragment.html", page=page, screen=screen)
    if screen.error:
        return make_response(fragment, 422)
    is_new_entry = "new_entry" in request.form and not (htmx().current_url or "").endswith(screen.url or "")
    if is_new_entry:
        return make_response(fragment, push_url=screen.url)
    return make_response(fragment, replace_url=screen.url)


def _whole(screen: Screen) -> ResponseReturnValue:
    page = screen.intake.page
    g.is_embed = "embed" in page.field_names and screen.text("embed").lower() in ("true", "1")
    template = "embed.html" if g.is_embed else f"{page.name}/page.html"
    return render_template(template, page=page, screen=screen), 422 if screen.error else 200
