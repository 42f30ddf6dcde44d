import html
import re

import pytest

from webapp.problems.registry import PROBLEMS
from webapp.settings import Settings
from webapp.tabs.results.paging import Pager
from webapp.web.serving.gate import Ticket

HTMX = {"HX-Request": "true"}
EXAMPLES = [(problem, example) for problem in PROBLEMS for example in problem.examples.values()]
TOO_LARGE_TO_COUNT = [("queens", {"n": "16"}), ("queens", {"n": "100"})]


def picture_on(page):
    """The server's own drawing. Brushes and the editor's empty layer are pictures too, and are always there."""
    return re.search(r'<div id="picture">\s*<svg class="picture[^>]*aria-label="[^"]+"', page)


@pytest.mark.parametrize(("problem", "example"), EXAMPLES, ids=lambda value: getattr(value, "name", ""))
def test_every_example_opens_with_its_answer(make_client, monkeypatch, problem, example):
    is_too_large = (problem.name, example) in TOO_LARGE_TO_COUNT
    expiries = []
    monkeypatch.setattr(Ticket, "_expire", lambda ticket: expiries.append(ticket))
    client = make_client(budget_seconds=0.3 if is_too_large else Settings.budget_seconds)
    response = client.get(f"/{problem.name}", query_string=example)
    assert response.status_code == 200
    assert picture_on(response.text)
    if is_too_large:
        assert 'class="tone-unknown"' in response.text
    else:
        assert not expiries


def test_a_page_with_an_error_has_no_picture(client):
    assert picture_on(client.get("/crush?board=12/x").text) is None


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)
def test_every_input_that_is_not_hidden_has_a_place_for_its_error(client, problem):
    page = client.get(f"/{problem.name}").text
    names = set(problem.model.model_fields) - set(problem.hidden_fields)
    assert names <= set(re.findall(r'id="error-(\w+)"', page))


@pytest.mark.parametrize("address", ["/queens?n=500", "/parentheses?n=501"])
def test_an_error_is_said_once_and_takes_the_place_of_the_main_task(client, address):
    page = client.get(address).text
    assert len(re.findall(r">[^<]*the limit is", page)) == 1
    assert re.search(r'<button[^>]*id="watch-search"', page)
    assert not re.search(r'<button[^>]*primary[^>]*id="watch-search"', page)


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)
def test_every_tab_opens_and_a_page_opens_on_a_yes(client, problem):
    assert 'class="tone-yes"' in client.get(f"/{problem.name}?utm_source=mail").text
    for name, tab in problem.tabs.items():
        sign = 'id="code-test"' if tab.is_another_page else f'name="tab" value="{name}"'
        assert sign in client.get(f"/{problem.name}?tab={name}").text


def test_a_post_gives_a_fragment_a_redirect_or_the_page_with_its_error(client):
    form = {"board": "ilaw\r\nbnge\r\niuao\r\nasrl", "guess": "bingo"}
    url = "/boggle?board=ILAW/BNGE/IUAO/ASRL&guess=BINGO"
    fragment = client.post("/boggle", data=form, headers=HTMX)
    assert (fragment.headers["HX-Replace-Url"], "<html" in fragment.text) == (url, False)
    assert "HX-Request" in fragment.headers["Vary"]
    assert client.post("/boggle", data=form).location == url
    refused = client.post("/boggle", data=form | {"board": "\nab\nc "})
    assert refused.status_code == 422
    assert ">\n\nab\nc </textarea>" in refused.text


@pytest.mark.parametrize(("count", "previous"), [(0, 0), (4, 0), (64, 50), (None, 450), (1000, 450)])
def test_the_page_before_one_past_the_end_is_the_last(count, previous):
    assert Pager(offset=500, limit=50, shown=0, count=count).previous == previous


@pytest.mark.parametrize("jump", ["1", "random"])
def test_going_to_a_result_when_there_is_none(client, jump):
    reply = client.post("/queens", data={"n": "3", "go": f"jump={jump}"}, headers=HTMX)
    assert "There is no solution to go to." in reply.text


def test_a_long_field_solves_without_scripts(client):
    response = client.post("/distribute", data={"nums": "1," * 5000 + "1", "quantity": "5001"})
    assert response.status_code == 200
    assert "Every order can be filled" in response.text


@pytest.mark.parametrize("view", ["", "&step=2", "&embed=true", "&answer=[[%22<b>x%22]]"])
def test_users_text_stays_text(client, view):
    page = client.get(f'/subsets?items=["</textarea><script>x</script>","\\"<b>x"]{view}').text
    assert "<script>x" not in page
    assert "<b>x" not in page
    assert "&lt;script&gt;x" in page


def test_an_address_is_plain_ascii_and_opens_the_same_page(client):
    items = '["a&b=c", "é #%+", "x\\ny."]'
    url = client.post("/subsets", data={"items": items}, headers=HTMX).headers["HX-Replace-Url"]
    assert url.isascii()
    assert client.get(url.replace("?", "/results.json?")).json["input"]["items"] == ["a&b=c", "é #%+", "x\ny."]


def test_a_preview_has_a_title_the_answer_and_a_picture(client):
    meta = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', client.get("/queens?n=8").text))
    assert meta["title"] == "N queens: There are 92 solutions."
    assert client.get(html.unescape(meta["image"])).mimetype == "image/png"


def test_a_challenge_gives_away_no_answer(client):
    challenge = {"board": "ILAW/BNGE/IUAO/ASRL", "beat": "3"}
    spoilers = {"is_over": "true", "found": "BINGO", "reveal": "BINGO"}
    assert "BINGO" in client.post("/boggle/play", data=challenge | {"is_over": "true"}).text
    assert "BINGO" not in client.get("/boggle/play", query_string=challenge | spoilers).text

    def picture(page, fields):
        return client.get(f"/{page}/picture.svg", query_string=fields).text

    assert '<text class="order"' in picture("boggle", challenge | {"guess": "BINGO"})
    assert '<text class="order"' not in picture("boggle/play", challenge | spoilers)


@pytest.mark.slow
def test_the_slices_of_a_count_add_up(client, api):
    board = "/".join(["Q" + "." * 15, *["." * 16] * 15])
    command = "cursor=0,0"
    while command:
        fragment = client.post("/queens", data={"board": board, "go": command}, headers=HTMX).text
        command = next(iter(re.findall(r'value="(cursor=\d+,\d+)"', fragment)), None)
    assert f"Counted to the end: {int(api('queens', board=board)['count']):,} solutions" in fragment


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("/queens/", "/queens"), ("/queens/?n=5&step=2", "/queens?n=5&step=2"), ("/boggle/new/", "/boggle/new")],
)
def test_a_slash_at_the_end_still_finds_the_page(client, typed, meant):
    assert client.get(typed).location == f"http://localhost{meant}"


def test_a_slash_at_the_end_of_no_page_finds_none(client):
    assert client.get("/nowhere/").status_code == 404
