"""The example in docs/workbench.md, from the plan to the replay."""

import re
import shutil
from dataclasses import replace

import pytest

from tests.debugger.debugger_pages import Shown, plan
from tests.sandbox.boxes import Box, NodePage
from tests.servers import ROOT
from webapp.debugger.languages import JAVASCRIPT, RUNNABLE
from webapp.web import workbench_globals
from webapp.web.assets import STATIC

SECTION = (ROOT / "docs/workbench.md").read_text().split("## Adding a language")[1].split("\n## ")[0]


def example(language):
    return re.search(rf"```{language}\n(.*?)```", SECTION, re.DOTALL)[1]


@pytest.fixture
def box(tmp_path, monkeypatch):
    ((key, language),) = eval(f"{{{example('python')}}}", {"replace": replace, "JAVASCRIPT": JAVASCRIPT}).items()
    monkeypatch.setitem(RUNNABLE, key, language)
    monkeypatch.setattr(workbench_globals, "_stubs_of_tasks", workbench_globals._stubs_of_tasks.__wrapped__)
    static = shutil.copytree(STATIC, tmp_path / "static", ignore=shutil.ignore_patterns("pyodide"))
    adapter = tmp_path / example("js").split()[1]
    adapter.parent.mkdir()
    adapter.write_text(example("js"))
    return Box(NodePage(static), language.adapter)


def test_the_example_language_is_offered_run_judged_and_replayed(client, box):
    code = example("text")
    page = client.get("/queens", query_string={"n": "4", "tab": "code", "language": "formulas"}).text
    assert 'data-adapter="formulas"' in page
    assert "totalNQueens(n) = " in page

    program = plan(client, code, language="formulas", task="52")["task"]["program"]
    assert box.ask("load", program)["name"] == "totalNQueens"
    sent = {"output": box.call(4)["output"], "trace": box.ask("trace", [4], {"seconds": 60})}
    report = {"code": code, "language": "formulas", "task": 52, "arguments": [4], **sent}
    assert (sent["output"], Shown(client, report).verdict) == ("24", "wrong")
    shown = Shown(client, report, moment="0", go="seek=backtrack")
    assert "ways(0) returns 1 at line 1" in shown.text
    assert "ways(0) → 1" in shown.text
