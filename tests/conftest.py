import gc
from itertools import count

import pytest
from flask import Flask
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

from webapp import create_app
from webapp.settings import Settings
from webapp.solvers import budget
from webapp.web.screens import frames_ahead
from webapp.web.serving import services

# About how long a solver works between two looks at its budget, and how long a large frame takes to render.
POLL_SECONDS, FRAME_SECONDS = 1 / 4096, 1 / 80
# The settings that shape the app itself, and not only its services.
BUILT_IN = {"proxies", "address_header", "is_hosted"}

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    # The tests and the modules last to the end, so the collector need not walk them again and again.
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def counted_clocks():
    """In this process time passes only as it is read, so what fits in a limit is the same on any machine."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(budget, "monotonic", count(0, POLL_SECONDS).__next__)
        patch.setattr(frames_ahead, "monotonic", count(0, FRAME_SECONDS).__next__)
        yield


@pytest.fixture(scope="session", autouse=True)
def templates_compiled_once(tmp_path_factory):
    """Compiling them is most of the time that making an app takes."""
    with pytest.MonkeyPatch.context() as patch:
        cache = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))
        patch.setattr(Flask, "jinja_options", {"bytecode_cache": cache})
        yield


@pytest.fixture(scope="session")
def spare_apps():
    return []


@pytest.fixture
def make_client(tmp_path, spare_apps):
    """A client with these settings and a new store, cache and gate. The routes and templates are an earlier test's."""
    borrowed = []

    def make(**changes):
        chosen = Settings(**{"database_url": f"sqlite:///{tmp_path}/links.db", "budget_seconds": 60} | changes)
        if changes.keys() & BUILT_IN:
            return create_app(chosen).test_client()
        app = spare_apps.pop() if spare_apps else create_app(chosen)
        borrowed.append(app)
        services.install(holder := Flask(__name__), chosen)
        app.extensions |= holder.extensions
        return app.test_client()

    yield make
    spare_apps += borrowed


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    """It has no cache, so that no test is given another's reply."""
    database = tmp_path_factory.mktemp("store") / "links.db"
    return create_app(
        Settings(database_url=f"sqlite:///{database}", budget_seconds=60, cache_megabytes=0)
    ).test_client()


@pytest.fixture(scope="session")
def api(client):
    """Post fields to a route and return its reply, which must be a success."""

    def post(route, **fields):
        response = client.post(f"/api/{route}", json=fields)
        assert response.status_code == 200, response.json
        return response.json

    return post
