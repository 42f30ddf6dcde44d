"""Putting the app together."""

import logging

from flask import Flask
from htmx_flask import Htmx

from webapp import wordlists
from webapp.settings import Settings
from webapp.web import assets, templating
from webapp.web.routes import api, comparing, debugger, downloads, entrances, marking, pages, practice, sharing, site
from webapp.web.serving import dispatch, errors, headers, services


def build_app(settings: Settings) -> Flask:
    app = Flask("webapp", root_path=str(assets.ROOT), static_url_path=f"/static/{assets.version()}")
    app.json.sort_keys = False  # type: ignore[attr-defined]
    Htmx(app)
    services.install(app, settings)
    headers.install(app, settings)
    errors.install(app)
    templating.install(app)
    for module in (site, pages, entrances, sharing, downloads, debugger, comparing, marking, practice, api):
        app.register_blueprint(module.blueprint)
    dispatch.install(
        app,
        shared=("pages.", "exports.", "debugger.", "comparing.", "practice.solution", "api."),
        unshared=("sharing.", "entrances.", "comparing.publish", "marking.", "api.link"),
    )

    # Done now so that no visitor's allowance is spent on it.
    wordlists.load("full")
    wordlists.load("common")
    templating.load_all(app)
    if settings.links_may_vanish:
        logging.getLogger(__name__).warning("DATABASE_URL is not set, so long links may not outlive a restart.")
    return app
