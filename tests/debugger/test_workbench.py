"""The ways to the workbench, the ways through a run, and a run in a link."""

import html
import json
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest

from tests.debugger.debugger_pages import Shown, shared
from tests.sandbox import solutions
from tests.sandbox.reports import report_of
from tests.sandbox.solutions import SHARED_LIST, SUBSETS
from webapp.problems.registry import WORKBENCH
from webapp.text.base import compact_json

OWN_NAME = "def letters(digits):\n    return []"
RECORDINGS = json.loads((Path(__file__).parent.parent / "fixtures/recordings-format-1.json").read_text("utf-8"))
LONG = f"{SUBSETS}# {'long ' * 600}"


def arrival(reply):
    address = urlsplit(reply.location or state_of(reply)["url"])
    assert address.path == "/debug"
    return dict(parse_qsl(address.query))


def state_of(reply):
    return json.loads(html.unescape(re.search(r'data-state="([^"]*)"', reply.text)[1]))


@pytest.mark.parametrize(
    ("address", "call"),
    [
        ("/queens?n=6&tab=code", "n = 6"),
        ("/subsets?items=2,2&tab=code", "nums = [2,2]"),
        ("/boggle?board=AB&guess=BA&diagonals=false&tab=code", 'board = [["A","B"]], word = "BA"'),
        ("/boggle?board=AB&guess=BA&tab=code", None),
        ("/queens?n=many&tab=code", None),
    ],
)
def test_a_problem_s_tab_leads_here_with_its_input_if_that_suits_a_task(client, address, call):
    fields = arrival(client.get(address))
    assert (fields["problem"], fields.get("call")) == (urlsplit(address).path[1:], call)


def test_a_problem_s_link_brings_all_its_fields(client):
    brought = {
        "code": OWN_NAME,
        "language": "python2",
        "task": "17",
        "call": "letters('2')",
        "stdin": "1",
        "embed": "true",
    }
    assert arrival(client.get("/phone", query_string=brought)) == brought | {"problem": "phone"}


def test_code_that_rode_along_on_another_tab_arrives(client):
    assert 'value="def letters' in client.get("/phone", query_string={"code": OWN_NAME, "tab": "search"}).text
    assert arrival(client.post("/phone", data={"digits": "2", "code": OWN_NAME, "go": "tab=code"}))["code"] == OWN_NAME


@pytest.mark.parametrize("name", ["subsets", "debug"])
def test_long_code_opens_from_the_store(api, client, name):
    link = api(f"{name}/link", code=LONG)["url"]
    reply = client.get(link)
    assert ("code_id=" in link, "code_id" in arrival(reply), "long long" in reply.text) == (True, True, True)


def test_code_that_only_the_browser_has_is_asked_for(client):
    assert state_of(client.get("/subsets?items=1&code_draft=abc"))["missing"] == {"code": "abc"}


@pytest.mark.parametrize(
    ("fields", "task"),
    [
        ({"code": OWN_NAME, "problem": "phone"}, "17"),
        ({"code": SUBSETS, "problem": "phone"}, "78"),
        ({"code": OWN_NAME, "problem": "queens"}, ""),
        ({"code": SUBSETS, "task": "90"}, "90"),
        ({"code": SUBSETS, "task": " None", "problem": "phone"}, ""),
    ],
)
def test_the_task_is_the_chosen_one_or_the_named_one_or_the_problem_s_only_one(client, fields, task):
    assert state_of(client.get("/debug", query_string=fields))["hints"]["codeTask"] == task


@pytest.mark.parametrize("name", ["subsets", "debug"])
def test_an_unknown_task_is_refused_and_the_code_stays(client, name):
    fields = {"code": OWN_NAME, "task": 9999}
    reply = client.get(f"/{name}", query_string=fields)
    assert (reply.status_code, "There is no task" in reply.text, "def letters" in reply.text) == (422, True, True)
    assert client.post(f"/api/{name}/link", json=fields).json["error"]["field"] == "task"


def test_a_call_is_not_taken_for_the_page_s_own_fields(api):
    assert api("debug/link", call="code = 1, task = 2")["input"]["call"] == "code = 1, task = 2"


@pytest.mark.parametrize("title", WORKBENCH.examples)
def test_an_example_fits_in_its_address(api, title):
    assert "_id=" not in api("debug/link", **WORKBENCH.examples[title])["url"]


def test_a_line_leads_to_each_of_its_runs_in_turn_and_round_again(client):
    report, moments = report_of(78, SUBSETS, [5, 6]), [""]
    for _ in range(4):
        shown = Shown(client, report, moment=moments[-1], go="line=7")
        assert shown.state["hints"]["currentLine"] == 7
        moments.append(shown.state["player"]["index"])
    assert moments[1] < moments[2] < moments[3] > moments[4] == moments[1]
    assert "No recorded step is on line 1." in Shown(client, report, go="line=1").text


def test_lines_are_marked_only_in_the_code_that_was_run(client):
    report = report_of(78, SUBSETS.replace("nums[i]", "nums[i + 1]"), [1])
    assert Shown(client, report).state["hints"]["faultLines"] == [7]
    assert not {"faultLines", "currentLine"} & Shown(client, report, code=SUBSETS).state["hints"].keys()


def test_an_error_opens_where_it_was_raised_with_its_calls_still_under_way(client):
    shown = Shown(client, report_of(78, SUBSETS.replace("nums[i]", "nums[i + 1]"), [1, 2]))
    assert (shown.state["hints"]["currentLine"], shown.html.count('id="stack-')) == (7, 3)


def test_a_step_does_not_send_the_verdict_again(client):
    report = report_of(78, SHARED_LIST, [1])
    first = Shown(client, report)
    assert (first.verdict, Shown(client, report, go="frame=1", answered=first.state["answered"]).verdict) == (
        "wrong",
        None,
    )


def test_a_shared_run_opens_at_its_step_with_no_verdict_and_can_be_saved(client):
    link, files = shared(client, report_of(78, SHARED_LIST, [1, 2]) | {"tried": 987}, moment="9")
    for address in (link, f"{link}&embed=true"):
        reply = client.get(address)
        assert state_of(reply)["player"]["index"] == 9
        assert ('id="tree"' in reply.text, "data-verdict" in reply.text, "987" in reply.text) == (True, False, False)
    svg, png = (client.get(file).data for file in files)
    assert (b"grow" in svg, png[1:4]) == (True, b"PNG")


def test_a_recording_does_not_hold_what_was_taken_out_of_the_boxes(client):
    link, _ = shared(client, report_of(78, SHARED_LIST, [1, 2]) | {"stdin": "my secret", "call": "my secret"})
    page = client.get(link).text
    assert ('id="tree"' in page, "secret" in page) == (True, False)


@pytest.mark.parametrize("kept", RECORDINGS, ids=lambda kept: kept["name"])
def test_a_recording_in_format_1_opens_at_its_step(client, kept):
    """Add fixtures for later formats; never change this one."""
    page = client.post("/debug", data=kept["fields"], headers={"HX-Request": "true"}).text
    text = " ".join(html.unescape(re.sub(r"<[^>]*>", "", page)).split())
    assert [words for words in kept["shows"] if words not in text] == []


def test_one_run_has_one_link_whenever_it_was_made(client):
    report = report_of(78, SHARED_LIST, [1, 2])
    assert shared(client, report | {"at": 1}) == shared(client, report | {"at": 2})


def test_a_run_of_other_code_is_not_shared(client):
    link, files = shared(client, report_of(78, solutions.SHARED_LIST, [1]), code=SUBSETS, moment="3")
    assert (dict(parse_qsl(urlsplit(link).query)), files) == ({"code": SUBSETS}, [])


def test_a_link_cannot_claim_a_pass(client):
    forged = compact_json({"code": SUBSETS, "language": "python", "task": 78, "tried": 9})
    page = client.get(f"/debug?{urlencode({'code': SUBSETS, 'recording': forged})}").text
    assert [claim for claim in ("data-verdict", "passed", "verdict good", "Every output") if claim in page] == []


def test_a_page_with_several_tasks_leads_to_the_statement_of_its_stub(client):
    assert "Return every subset of" in client.get("/subsets?tab=code").text


def test_a_student_s_name_is_in_the_title_and_in_no_link_to_a_task(client):
    assert "<title>Kim: 78. Subsets" in client.get("/debug?task=78&student=Kim").text
    panel = client.post(
        "/debug/share", data={"task": 78, "code": "x", "student": "Kim"}, headers={"HX-Request": "true"}
    )
    assert "task=78" in panel.text
    assert "student=" not in panel.text
