"""A request is parsed, applied, solved once and rendered, and the state that it shows is the state in its address."""

import dataclasses
import html
import json
import re

import pytest
from pydantic import ValidationError

from tests.sampling import crossed
from webapp.problems.boggle import lexicon
from webapp.problems.registry import PAGES, PROBLEMS
from webapp.solvers.budget import Budget

HTMX = {"HX-Request": "true"}
TABS = [(page, tab) for page in PAGES for tab in getattr(page, "tabs", ["result"])]


def name_of(value):
    return " ".join(map(name_of, value)) if isinstance(value, tuple) else getattr(value, "name", value)


def state_in(fragment):
    return json.loads(html.unescape(re.search(r"data-state=(['\"])(.*?)\1", fragment)[2]))


@pytest.mark.parametrize(("page", "tab"), TABS, ids=name_of)
def test_rendering_leaves_the_state_as_it_was_and_needs_no_order(page, tab):
    def carried_out():
        budget = Budget.of(60, on_expiry=lambda: pytest.fail("Time ran out, so there is nothing to compare"))
        return page.carry_out(page.job(page.first_example | {"tab": tab}, budget, [])).job

    job, other = carried_out(), carried_out()
    address = page.for_url(job)
    headline, panel = page.headline(job), page.panel(job)
    assert (page.panel(other).scene, page.headline(other)) == (panel.scene, headline)
    assert page.for_url(job) == address
    with pytest.raises(dataclasses.FrozenInstanceError):
        job.view = other.view
    with pytest.raises(ValidationError, match="frozen"):
        job.view.tab = "check"


@pytest.mark.parametrize(("view", "go"), crossed(TABS, ["", "move=1", "jump=2", "swap=undo"]), ids=name_of)
def test_a_request_solves_once_and_the_debugger_s_never(client, monkeypatch, view, go):
    page, tab = view
    # The list of all words has a solver of its own.
    owner, name = (lexicon, "find_words") if tab == "words" else (type(page), "solve")
    solved, solve = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: solved.append(given) or solve(*given))
    form = page.first_example | {"tab": tab, "go": go, "with_frames": "1"}
    assert client.post(f"/{page.name}", data=form, headers=HTMX).status_code == 200
    # Taking back a swap plays the board, whichever tab is open. A paper game has no use for the guess.
    assert len(solved) == (tab not in ("code", "paper") or (page.name, go) == ("crush", "swap=undo"))


def test_a_problem_has_only_its_own_view_fields_and_the_api_refuses_the_others(client):
    strangers = {"paper": "cat", "phase": "marked", "round": 2, "pick": [0, 0], "filter": "a", "cursor": 3}
    subsets = next(problem for problem in PROBLEMS if problem.name == "subsets")
    assert not strangers.keys() & set(subsets.field_names)
    assert client.post("/api/subsets", json={"items": [1, 2]} | strangers).status_code == 422


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)
def test_a_frame_in_a_window_is_the_reply_that_asking_for_it_brings(client, problem):
    def without_the_clock(fragment):
        return state_in(fragment) | {"now": 0}, fragment.strip().partition("\n")[2]

    form = problem.first_example | {"tab": "search" if problem.search else "result"}
    form["answered"] = state_in(client.post(f"/{problem.name}", data=form, headers=HTMX).text)["answered"]
    frames = client.post(f"/{problem.name}/frames", data=form | {"frames": "2,0,1"}).json["frames"]
    asked = [client.post(f"/{problem.name}", data=form | {"go": f"frame={n}"}, headers=HTMX).text for n in (2, 0, 1)]
    assert list(map(without_the_clock, frames)) == list(map(without_the_clock, asked))


def test_a_window_has_a_limit(client):
    reply = client.post("/queens/frames", data={"n": "8", "tab": "search", "frames": ",".join(["1"] * 65)})
    assert reply.status_code == 422


def test_a_count_is_taken_from_the_tab_and_never_from_a_link(make_client):
    client = make_client(budget_seconds=0.3)
    counted = state_in(client.post("/queens", data={"n": "16", "go": "cursor=0,0"}, headers=HTMX).text)["fill"][
        "counted"
    ]
    _, end, _, checksum = counted.replace(" ", "").split(",")
    fields = {"n": "16", "counted": f"{end},{end},14772512,{checksum}", "answer": "14772512"}
    in_the_tab = client.post("/queens", data=fields, headers=HTMX)
    assert "Correct: the count is 14,772,512" in in_the_tab.text
    assert "counted" not in state_in(in_the_tab.text)["url"]
    assert "14,772,512" not in client.get("/queens", query_string=fields).text
    assert "14,772,512" not in client.post("/queens", data=fields | {"n": "15"}, headers=HTMX).text


@pytest.mark.parametrize(("name", "box"), [("max-score", "answer"), ("boggle", "paper")])
def test_unreadable_text_in_a_tab_stops_no_command(client, name, box):
    fields = next(page for page in PAGES if page.name == name).first_example | {box: "[x" + " x" * 2001}
    before, after = (
        state_in(client.post(f"/{name}", data=fields | {"go": go}, headers=HTMX).text) for go in ("", "random=any")
    )
    assert before["error"]["field"] == after["error"]["field"] == box
    assert before["inputKey"] != after["inputKey"]
