"""Arbitrary text, JSON and query strings on every route: never a 500, and never past the budget."""

import json

import pytest
from hypothesis import strategies as st

from tests.sampling import given_sampled
from tests.work_clock import stopped_after
from webapp import create_app
from webapp.problems.registry import IN_THE_API, PAGES
from webapp.settings import Settings

BUDGET_TICKS, SPARE_TICKS = 60, 40
# Dealing a Sudoku is bounded by the board, and not by the budget.
DEALING_TICKS = 2000
PIECES = [
    *"0123456789 ,;/\n\t[]{}()\"'.-#=:QSEqu",
    "Input: ",
    "n = ",
    "1,1",
    "0,0-0,1",
    "[[",
    "]]",
    "true",
    "9" * 4400,
    "ß",
    "\u0301",
]
WORDS = ["search", "pruning", "check", "words", "paper", "moves", "last", "over", "solution", "undo", "random", "memo"]
texts = st.one_of(
    st.lists(st.sampled_from(PIECES), max_size=12).map("".join),
    st.text(max_size=12),
    st.sampled_from(WORDS),
    st.integers(0, 12).map(str),
)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.integers() | st.floats() | texts | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=10,
)
each_page = pytest.mark.parametrize("subject", PAGES, ids=lambda subject: subject.name)


@pytest.fixture(scope="module")
def survives(tmp_path_factory):
    database = tmp_path_factory.mktemp("store") / "links.db"
    app = create_app(Settings(database_url=f"sqlite:///{database}", budget_seconds=BUDGET_TICKS))
    app.testing = True

    def request(path, method, **options):
        deals = path.startswith("/sudoku") and options.get("data", {}).get("go", "").startswith("random")
        with stopped_after(BUDGET_TICKS + SPARE_TICKS + deals * DEALING_TICKS):
            response = app.test_client().open(path, method=method, **options)
            assert response.data or response.status_code == 303
        is_kept_back = response.status_code == 403 and "give away the answer" in response.text
        assert response.status_code in (200, 303, 400, 404, 422) or is_kept_back

    request.routes = lambda subject, method: sorted(
        rule.rule
        for rule in app.url_map.iter_rules()
        if method in rule.methods
        and (rule.endpoint.endswith(f":{subject.name}") or f"{rule.rule}/".startswith(f"/api/{subject.name}/"))
    )
    return request


def changed(subject, strategy):
    names = st.sampled_from([*subject.field_names, "tab", "board_id", "board_draft", "stranger"])
    return st.dictionaries(names, strategy, max_size=3).map(lambda changes: subject.first_example | changes)


@each_page
@given_sampled(10, 80, data=st.data())
def test_query_strings(survives, subject, data):
    survives(
        data.draw(st.sampled_from(survives.routes(subject, "GET"))),
        "GET",
        query_string=data.draw(changed(subject, texts)),
    )


@each_page
@given_sampled(20, 150, data=st.data())
def test_forms(survives, subject, data):
    path = data.draw(
        st.sampled_from([path for path in survives.routes(subject, "POST") if not path.startswith("/api")])
    )
    form = {"tab": data.draw(st.sampled_from(list(getattr(subject, "tabs", ["result"]))))} | data.draw(
        changed(subject, texts)
    )
    commands = [command.name for command in subject.commands_heard()] or subject.field_names
    form["go"] = f"{data.draw(st.sampled_from(sorted(commands)))}={data.draw(texts)}"
    form |= data.draw(st.dictionaries(st.sampled_from(["frames", "was", "with_frames"]), texts, max_size=1))
    survives(path, "POST", data=form, headers={"HX-Request": data.draw(st.sampled_from(["true", "false"]))})


@pytest.mark.parametrize("subject", IN_THE_API, ids=lambda subject: subject.name)
@given_sampled(20, 200, data=st.data())
def test_json(survives, subject, data):
    path = data.draw(st.sampled_from([path for path in survives.routes(subject, "POST") if path.startswith("/api")]))
    body = {"answer": data.draw(values)} | data.draw(changed(subject, values))
    survives(path, "POST", data=data.draw(st.sampled_from([json.dumps(body)] * 9 + [json.dumps(body)[:-2]])))
