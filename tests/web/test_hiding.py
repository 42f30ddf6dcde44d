import re

import pytest

from tests.sampling import sampled
from webapp.problems.registry import PROBLEMS

each_problem = pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)


def headline(page):
    return re.search(r'id="headline".*?<p[^>]*>(.*?)</p>', page, re.S)[1]


@each_problem
def test_no_tab_gives_the_answer_away(client, problem):
    # My code says nothing of the answer until the visitor runs something, and Play has only the player's own digits.
    for tab in problem.tabs.keys() - {"code", "play"}:
        answer = headline(client.get(f"/{problem.name}?tab={tab}").text)
        page = client.get(f"/{problem.name}?tab={tab}&hide=true").text
        assert headline(page).endswith("?")
        assert answer not in page
        assert not re.search(
            r'class=\\?"(result|pager|chart|node ahead|node solution|marked|route|queen|lit)\b(?!" d="")', shown(page)
        )


def shown(page):
    """Less the frames that are rendered ahead, which only a step brings out, and a walk that has not begun."""
    return re.sub(r'<div id="state"[^>]*>|<path class="route" d="M\d+ \d+ "/>|class="lit-tiles"', "", page)


@pytest.mark.parametrize("problem", sampled(PROBLEMS, 3), ids=lambda problem: problem.name)
def test_the_preview_and_the_share_panel_keep_it_back_too(client, problem):
    assert re.search(r'og:title" content="[^"]*\?"', client.get(f"/{problem.name}?hide=true").text)
    for file in ("preview.png", "picture.svg"):
        assert client.get(f"/{problem.name}/{file}?hide=true").data != client.get(f"/{problem.name}/{file}").data
    panel = client.post(f"/{problem.name}/share", data=problem.first_example | {"hide": "true"}).text
    assert "hide=true" in panel
    assert "Output:" not in panel
    assert "table.csv" not in panel


def test_the_tree_grows_as_the_search_goes(client):
    for n in (4, 8):
        page = client.get(f"/queens?n={n}&step=4&hide=true").text
        assert re.findall(r'id="node-(\d+)"', page) == ["0", "1", "2", "3", "4"]
        assert "<small>Step 4</small>" in page
        assert client.get(f"/queens/tree.svg?n={n}&hide=true").text.count('class="node') == 1


def test_a_cascade_can_be_stepped_without_its_totals(client):
    assert "<small>Round 2: fallen</small>" in client.get("/crush?round=2&hide=true").text


def test_a_check_says_only_right_or_not(client):
    wrong, right = (client.get(f"/queens?n=8&answer={count}&hide=true").text for count in (90, 92))
    assert "Not right." in wrong
    assert not re.search(r"\b92\b", re.search(r'id="panel".*?class="worksheet"', wrong, re.S)[0])
    assert "Correct." in right


def worksheet(client, query):
    return re.search(r'class="worksheet".*?"root-name".*?</svg>', client.get(f"/queens?{query}&hide=true").text, re.S)[
        0
    ]


def test_the_worksheet_has_an_empty_box_for_each_call(client):
    tree = worksheet(client, "n=4").partition("ring the solutions")[2]
    assert tree.count("z") == 17
    assert re.findall(r">([^<>]+)</text>", tree) == ["no queens"]
    assert "as far as this page has room" in worksheet(client, "n=8")


def test_the_question_holds_the_rules(client):
    assert headline(client.get("/combinations?n=6&k=2&hide=true").text) == "How many ways are there to choose 2 of 6?"
    boggle = client.get("/boggle?board=AB/CD&guess=AD&diagonals=false&hide=true").text
    assert headline(boggle) == "Diagonals are off. Is AD on the board?"
    assert "Enter a guess to see the search for it." in client.get("/boggle?board=AB/CD&predict=true").text


def test_the_size_of_the_drawing_does_not_tell_what_is_to_come(client):
    def view_box(items):
        page = client.get(f"/subsets?items={items}&step=2&hide=true").text
        return re.search(r'id="tree".*?viewBox="([^"]*)"', page, re.S)[1]

    assert view_box("1,2,3") == view_box("1,2,3,4")


def test_the_worksheet_shows_the_input_whatever_the_step(client):
    assert len({worksheet(client, f"n=4&step={step}") for step in (0, 31)}) == 1


def test_the_check_box_gives_no_answer_away(client):
    assert "769284531" not in client.get("/sudoku?hide=true&tab=check").text
