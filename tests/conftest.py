import pytest
from flask import Flask
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

from webapp import create_app
from webapp.settings import Settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def templates_compiled_once(tmp_path_factory):
    """Compiling them is most of the time that making an app takes, and hundreds of tests make one."""
    with pytest.MonkeyPatch.context() as patch:
        cache = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))
        patch.setattr(Flask, "jinja_options", {"bytecode_cache": cache})
        yield


@pytest.fixture
def make_client(tmp_path):
    def make(**changes):
        usual = {"database_url": f"sqlite:///{tmp_path}/links.db", "budget_seconds": 60}
        return create_app(Settings(**usual | changes)).test_client()

    return make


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
