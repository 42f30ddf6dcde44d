import re

import pytest

from webapp.problems.registry import PROBLEMS

each_problem = pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)


def headline(page):
    return re.search(r'id="headline".*?<p[^>]*>(.*?)</p>', page, re.S)[1]


@each_problem
def test_no_tab_gives_the_answer_away(client, problem):
    for tab in problem.tabs():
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


@each_problem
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


def test_the_worksheet_has_an_empty_box_for_each_call(client):
    def worksheet(query):
        return re.search(r'class="worksheet".*?</svg>', client.get(f"/queens?{query}&hide=true").text, re.S)[0]

    assert worksheet("n=4").count("z") == 17
    assert re.findall(r">([^<>]+)</text>", worksheet("n=4")) == ["no queens"]
    assert "as far as this page has room" in worksheet("n=8")
