"""The server's part in a teacher's exercise and in marking."""

import html
import json
import re
from pathlib import Path

import pytest

from tests.debugger.debugger_pages import Shown
from tests.sampling import sampled
from tests.sandbox.fixing import seek_fix
from webapp.problems.registry import WORKBENCH
from webapp.web.serving.services import Services

FORMAT_1 = (Path(__file__).parents[2] / "fixtures" / "exercise-format-1.json").read_text("utf-8").strip()
FIELDS = {"title": "Twice", "reference": "def double(n):\n    return n + n  # secret", "call": "n = 3"}
HTMX = {"HX-Request": "true"}


def solved(*tests, **others):
    groups = {"examples": [[[3], 1, 3, "6", 1]], "tiny": list(tests), "larger": [], "largest": []}
    return json.dumps({"tests": groups, "is_in_place": False, "returns_truth": False} | others)


def published(client, solved_text=None, **changes):
    return client.post("/exercise/publish", data=FIELDS | changes | {"solved": solved_text or solved()}, headers=HTMX)


def exercise_in(client, response):
    link = html.unescape(re.search(r'id="share-students"[^>]*>([^<]*)', response.text)[1])
    return json.loads(html.unescape(re.search(r'name="exercise" value="([^"]*)"', client.get(link).text)[1]))


def test_the_students_link_has_the_tests_and_a_stub_for_each_language_but_no_reference(client):
    response = published(client, solved([[2], 1, 2, "4000000000", 1]))
    exercise = exercise_in(client, response)
    assert "secret" not in response.text + json.dumps(exercise)
    assert exercise["tests"]["tiny"] == [[[2], 1, 2, "4000000000", 1]]
    assert "def double(self, n: int) -> int:" in exercise["stubs"]["python"]
    assert "public long double(int n)" in exercise["stubs"]["java"]


def test_the_teachers_own_stub_comes_first(client):
    stub = "function double(n) {\n  // your code\n}"
    assert next(iter(exercise_in(client, published(client, stub=stub))["stubs"].items())) == ("javascript", stub)


@pytest.mark.parametrize("field", ["stub", "statement"])
def test_a_reference_in_a_field_that_students_get_is_refused(client, field):
    response = published(client, **{field: f"Like this:\n{FIELDS['reference']}".replace("    ", "\t")})
    assert (response.status_code, response.json["error"]["field"]) == (422, field)


@pytest.mark.parametrize("text", ["{", solved([["x"], 1, 1, "2", 1]), solved([[1], 1, 1, "{", 1]), solved(tests={})])
def test_tests_that_are_not_of_the_problem_are_refused(client, text):
    assert published(client, text).status_code == 400


@pytest.mark.parametrize("text", ["{", "[]", FORMAT_1.replace('"format":1', '"format":2'), FORMAT_1[:-9]])
def test_a_damaged_exercise_says_so(client, text):
    response = client.post("/debug", data={"exercise": text}, headers=HTMX)
    assert (response.status_code, "exercise cannot be read" in response.text) == (422, True)


def test_an_exercise_of_format_1_still_judges_and_shrinks(client):
    right = "function split(total) { return total > 1 ? [total - 1, 1] : []; }"
    assert seek_fix(right, "", "", 0, exercise=FORMAT_1)["verdict"] == "passed"
    code = right.replace("> 1", "> 2")
    found = seek_fix(code, "", "", 60, exercise=FORMAT_1)
    shown = Shown(client, found["report"] | {"code": code}, task="", exercise=FORMAT_1)
    assert shown.verdict == "wrong"
    assert "total = 2 Your output [] One right output [1,1]" in shown.text
    assert "Cut total in two." in shown.text
    assert found["fix"]["state"] == "found"


def test_a_link_holds_no_reference_that_is_out_of_sight(client):
    panel = client.post("/debug/share", data=FIELDS | {"code": "x", "task": "78"}, headers=HTMX).text
    assert "secret" not in panel
    assert "holds your reference" in client.post("/debug/share", data=FIELDS | {"code": "x"}, headers=HTMX).text


def test_nothing_of_a_submission_is_kept(make_client):
    client = make_client()
    plan = client.post("/mark/plan", data={"code": "def subsets(nums): pass", "task": "78"}).json
    report = {"code": "", "language": "python", "task": 78, "arguments": [[0]], "output": "null"}
    mark = client.post("/mark/judge", data={"run": json.dumps(report)}).json
    table = client.post("/mark/table", data={"marks": json.dumps({"rows": [{"id": "0", "name": "<b>", "mark": mark}]})})
    assert (plan["adapter"], mark["verdict"], mark["input"]) == ("python", "wrong", "nums = [0]")
    assert "&lt;b&gt;" in table.text
    services: Services = client.application.extensions["gridtrace"]
    assert services.cache.clear() == 0


@pytest.mark.parametrize(
    ("code", "remark"),
    [
        ("#include <vector>\nint f() {}", "looks like C++"),
        ("Sorry!", "does not look like"),
        ("def f(): " + "x" * 20_000, "too long"),
    ],
)
def test_a_file_that_cannot_run_is_not_marked_and_says_why(client, code, remark):
    reply = client.post("/mark/plan", data={"code": code, "task": "78"}, headers=HTMX).json
    assert remark in (reply["mark"]["remark"] if "mark" in reply else reply["error"]["message"])


@pytest.mark.parametrize("route", ["judge", "table", "marks.csv"])
def test_marks_that_make_no_sense_are_refused(client, route):
    assert client.post(f"/mark/{route}", data={"run": "{}", "marks": "[]"}).status_code == 400


@pytest.mark.parametrize("query", ["link=https://example.org/", "task=own", "link=/exercise?reference=x"])
def test_marking_needs_an_exercise_or_a_task(client, query):
    assert "not to an exercise or a task" in client.get(f"/mark?{query}").text


@pytest.mark.parametrize("task", sampled(WORKBENCH.tasks, 8), ids=lambda task: str(task.key))
def test_a_tasks_page_has_its_statement_examples_and_a_limit_for_each_parameter(client, task):
    page = client.get(f"/debug?task={task.key}").text
    text = html.unescape(re.sub(r"<[^>]*>", "", page[page.index('id="statement"') : page.index('id="own-problem"')]))
    assert task.statement.split("\n")[0].replace("`", "") in text
    assert task.input_line(task.examples[0])[:600] in text
    assert all(f"<li><code>{name}</code> " in page.partition("Limits")[2] for name in task.parameters)
    assert task.function in client.get(f"/practice/{task.key}/solution", follow_redirects=True).text
