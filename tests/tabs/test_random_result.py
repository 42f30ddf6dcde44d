"""The button "A random one" goes to another result, or says why it cannot."""

import html
import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.samples import open_grid
from webapp.tabs.results import list_tab


def press(client, name, **fields):
    reply = client.post(f"/{name}", data=fields | {"go": "jump=random"}, headers={"HX-Request": "true"})
    query = dict(parse_qsl(urlsplit(reply.headers["HX-Replace-Url"]).query))
    notice = re.search(r'id="notice-list"[^>]*>(.*?)</div>', reply.text, re.S)[1]
    return int(query.get("offset", 0)), html.unescape(notice), reply.text


@pytest.mark.parametrize("counted", [{}, {"go": "cursor=1000000,14772512"}], ids=["uncounted", "counted in slices"])
def test_with_no_count_it_is_one_of_those_in_reach(make_client, monkeypatch, counted):
    monkeypatch.setattr(list_tab, "UNCOUNTED_SECONDS", 60)
    monkeypatch.setattr(list_tab, "MOST_UNCOUNTED_TO_PICK_FROM", 300)
    # The blocked corner spoils the symmetry by which the empty board can be counted in time.
    board = "/".join(["#" + "." * 15, *["." * 16] * 15])
    client, fields = make_client(budget_seconds=5), {"n": "16", "board": board}
    if counted:
        fields["counted"] = re.search(
            r'name="counted" value="([^"]+)"', client.post("/queens", data=fields | counted).text
        )[1]
    offset, notice, page = press(client, "queens", **fields)
    reach = int(re.search(r"one of the first ([\d,]+)", notice)[1].replace(",", ""))
    assert 0 < offset < reach
    assert f"Show result {offset + 1:,} in the picture" in page


@pytest.mark.parametrize(("name", "fields"), [("queens", {"n": "100"}), ("paths", {"grid": open_grid(21, 21)})])
def test_with_none_in_reach_it_says_so(make_client, name, fields):
    offset, notice, _ = press(make_client(budget_seconds=1), name, **fields)
    assert offset == 0
    assert "could be found in the time allowed" in notice


def test_it_is_never_the_one_on_show(client):
    assert {press(client, "queens", n="4")[0] for _ in range(12)} == {1}
    assert {press(client, "queens", n="4", result="1")[0] for _ in range(12)} == {0}
    assert "no other solution" in press(client, "queens", n="1")[1]
