"""The docs' examples, run."""

import dataclasses
import json
import re
import shlex
import shutil
from urllib.parse import urlencode

import pytest

from tests.servers import ROOT, fetch, procfile_command, serving
from webapp import wordlists
from webapp.debugger.own.problem import Description, read_problem
from webapp.problems.registry import PAGES, PROBLEMS, WORKBENCH
from webapp.settings import Settings

DOCS = {path.stem: path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md")}


@pytest.mark.parametrize(("command", "shown"), re.findall(r"^\$ (curl .*)\n(.*)", DOCS["api"], re.MULTILINE))
def test_api_examples(client, command, shown):
    _, url, _, body = shlex.split(command)
    assert client.post(url, data=body).json.items() >= json.loads(shown).items()


@pytest.mark.parametrize(
    ("name", "field", "text", "value"),
    re.findall(r"^\| `(\w+)` \| `(\w+)` \| `(.*)` \| `(.*)` \|$", DOCS["boards"], re.MULTILINE),
)
def test_pasted_text_examples(api, name, field, text, value):
    assert api(f"{name}/link", **{field: text.replace("⏎", "\n")})["input"][field] == json.loads(value)


def test_every_setting_is_documented_with_its_default():
    documented = dict(re.findall(r"^\| `([A-Z_]+)` \| ?(\S*) \|", DOCS["deploying"], re.MULTILINE))
    settings = {field.metadata["variable"]: field.default for field in dataclasses.fields(Settings) if field.metadata}
    defaults = {name: f"{value:g}" if value != "" else "" for name, value in settings.items()}
    assert documented == defaults | {"PORT": "8000", "WEB_CONCURRENCY": "1"}
    assert procfile_command() in DOCS["deploying"]


def test_every_public_field_and_switch_is_documented():
    names = {name for page in PAGES for name in page.field_names if not page.codec(name).is_private}
    names |= {name for problem in PROBLEMS if problem.search for name in problem.search.switches}
    assert [name for name in names if f"`{name}`" not in DOCS["api"] + DOCS["boards"] + DOCS["playing"]] == []


def test_the_word_counts_are_the_lists_own():
    assert all(f"{len(wordlists.load(name)):,}" in DOCS["boards"] for name in wordlists.NAMES)


@pytest.mark.parametrize("page", [ROOT / "README.md", *(ROOT / "docs").glob("*.md")], ids=lambda path: path.name)
def test_links_lead_somewhere(page):
    for file, heading in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w-]", "", title.lower().replace(" ", "-")) for title in titles]


def files_in(section):
    """The path and the text of each file that it shows."""
    return re.findall(r"```\w+\n\{?# (\S+).*\n((?s:.*?))```", section)


@pytest.mark.slow
def test_adding_a_problem_takes_only_what_the_docs_show(tmp_path):
    for name in ("webapp", "templates", "static"):
        shutil.copytree(ROOT / name, tmp_path / name)
    files = files_in(DOCS["architecture"].split("\n## Adding a problem\n")[1].split("\n## ")[0])
    assert len(files) == 3
    for path, code in files:
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(code)
    registry = tmp_path / "webapp/problems/registry.py"
    listed = registry.read_text().replace("MaxScore()", "MaxScore(), Pascal()")
    registry.write_text(f"from webapp.problems.pascal import Pascal\n{listed}")

    with serving(tmp_path, cwd=tmp_path) as server:
        assert b"The row adds up to 32" in fetch(f"{server.url}/pascal?n=5")[1]
        assert json.loads(fetch(f"{server.url}/api/pascal/check", {"n": 2, "answer": "1 2 1"})[1])["correct"]
        assert fetch(f"{server.url}/api/pascal", {"n": 31})[0] == 422
        for path in ("/", "/api", "/api/openapi.json"):
            assert b"pascal" in fetch(server.url + path)[1]
        for file in ("picture.png", "results.csv"):
            assert fetch(f"{server.url}/pascal/{file}?n=3")[0] == 200
        assert json.loads(fetch(f"{server.url}/pascal/table.json?n=2")[1])["rows"] == [[0, 1], [1, 2], [2, 1]]
        assert b'"Verdict","correct"' in fetch(f"{server.url}/pascal/table.csv?n=1&answer=1,1")[1]


@pytest.mark.slow
def test_adding_a_task_takes_only_what_the_docs_show(tmp_path):
    for name in ("webapp", "templates", "static"):
        shutil.copytree(ROOT / name, tmp_path / name)
    ((path, code),) = files_in(DOCS["adding-a-task"])
    (tmp_path / path).write_text(code)

    with serving(tmp_path, cwd=tmp_path) as server:

        def post(route, **fields):
            body = urlencode({name: json.dumps(value) for name, value in fields.items()}).encode()
            return json.loads(fetch(f"{server.url}/tasks/932/{route}", body)[1])

        sizes = [n for group in post("cases").values() for (n,), *_ in group]
        assert sorted(sizes) == [*range(1, 9), 999, 1000]
        assert [n for (n,), *_ in post("smaller", arguments=[4])] == [1, 2, 3]
        outputs = [[1, 3, 2, 4], [2, 1, 4, 3], [1, 2, 3, 4], [], "1324"]
        assert post("check", outputs=[[[4], output] for output in outputs]) == [True, True, False, False, False]


def test_the_count_of_tasks_is_true():
    assert f"the {len(WORKBENCH.tasks)} tasks" in DOCS["debugging"]
    assert f"one of {len(WORKBENCH.tasks)}" in (ROOT / "README.md").read_text("utf-8")


def test_the_constraints_that_are_shown_are_understood():
    table = DOCS["debugging"].split("| A constraint on |")[1].split("\n\n")[0]
    call = 'nums = [1], target = 1, k = 1, s = "a", grid = [["0", "1"]], edges = [[0, 1]], root = [1]'
    reference = "def f(nums, target, k, s, grid, edges, root: TreeNode): pass"
    lines = read_problem(Description(reference, call, "\n".join(re.findall("`(.*?)`", table)))).lines
    assert len(lines) > 10
    assert [line.text for line in lines if line.cause] == []


def test_every_task_is_listed():
    assert [task.key for task in WORKBENCH.tasks if f"{task.key} `{task.function}`" not in DOCS["adding-a-task"]] == []
