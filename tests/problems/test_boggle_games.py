"""A game's limits, its new boards and its daily result."""

import html
import json
import re
from itertools import islice, product
from string import ascii_uppercase
from urllib.parse import parse_qsl, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.text.sealing import seal

BOARD = "ILAW/BNGE/IUAO/ASRL"


def play(client, go="", **fields):
    """The reply, and the state that it gives the page."""
    reply = client.post("/boggle/play", data={"board": BOARD, "go": go} | fields, headers={"HX-Request": "true"})
    return reply, json.loads(html.unescape(re.search(r'data-state="([^"]*)"', reply.text)[1]))


def made_up_words(count, letters=ascii_uppercase, length=4):
    return list(map("".join, islice(product(letters, repeat=length), count)))


def test_too_many_found_words_are_refused_with_the_limit(client):
    reply, state = play(client, found=" ".join(made_up_words(5001)))
    assert reply.status_code == 422
    assert state["error"]["field"] == "found"
    assert state["error"]["message"] == "There are too many words; the limit is 5,000."


@pytest.mark.parametrize(("count", "status"), [(5001, 200), (40_001, 422)])
def test_a_stored_challenge_is_limited_only_by_its_size(client, count, status):
    reply, _ = play(client, players=seal("Ana\t" + " ".join(made_up_words(count))))
    assert reply.status_code == status


def test_a_full_game_takes_no_more_words_and_stays_open(make_client):
    # With no time to check them, the words stand as they are.
    words = made_up_words(5000)
    reply, state = play(make_client(budget_seconds=0), "attempt=bingo", found=" ".join(words))
    assert "a game holds up to 5,000 words" in reply.text
    assert (reply.status_code, state["fill"]["found"].split()) == (200, words)


def test_a_busy_server_drops_no_word_that_was_found(make_client):
    assert play(make_client(budget_seconds=0), found="BINGO LAW")[1]["fill"]["found"].split() == ["BINGO", "LAW"]


def test_no_challenge_is_made_that_could_not_be_opened(client):
    fields = {"players": seal("Ana\t" + "A" * 199_990), "found": "BINGO", "is_over": "true"}
    reply, state = play(client, "pass_on=now", **fields)
    assert "a challenge holds 200,000 bytes" in reply.text
    assert state["fill"]["found"] == "BINGO"
    assert client.post("/boggle/play/share", data={"board": BOARD} | fields).status_code == 422


@pytest.mark.parametrize("name", ["A" * 41, "Ana\x00"])
def test_a_name_that_needs_a_fix_stops_only_what_would_hold_it(client, name):
    _, state = play(client, "attempt=bingo", name=name)
    assert (state["error"]["field"], state["fill"]["found"]) == ("name", "BINGO")
    reply, state = play(client, "pass_on=now", name=name, found="BINGO", is_over="true")
    assert "Your name needs a fix" in reply.text
    assert (state["fill"]["found"], state["fill"]["players"]) == ("BINGO", "")
    assert client.post("/boggle/play/share", data={"board": BOARD, "name": name, "found": "BINGO"}).status_code == 422


def test_a_name_is_never_read_as_an_input_line(client):
    assert play(client, name="seconds = 5")[1]["url"] == f"/boggle/play?board={BOARD}"


def words_on_a_new_board(client, api, **rules):
    _, state = play(client, "random=any", **rules)
    return int(api("boggle/words", **rules | {"board": state["cells"]})["count"])


@given(
    st.sampled_from(["abcxyz", "кит", "éœß", "कखग", "ñqu", "ıiİş", "םמא"]).flatmap(
        lambda letters: st.lists(st.text(letters, min_size=3, max_size=8), min_size=1, max_size=5)
    ),
    st.sampled_from(["true", "false"]),
    st.sampled_from(["full", "french", "german"]),
    st.sampled_from([BOARD, "İLAW/BNGE/IUAO/ASRL"]),
)
def test_a_new_board_holds_a_word_of_one_s_own_list(client, api, words, diagonals, dictionary, board):
    rules = {"board": board, "words": ",".join(words), "diagonals": diagonals, "dictionary": dictionary}
    assert words_on_a_new_board(client, api, **rules)


@pytest.mark.parametrize(
    "rules",
    [
        {"words": "incomprehensible", "diagonals": "false"},
        {"words": "किताब"},
        {"min_length": "12"},
        {"board": "ABC", "dictionary": "common"},
    ],
    ids=str,
)
def test_a_new_board_holds_a_word_under_hard_rules(client, api, rules):
    assert words_on_a_new_board(client, api, **rules)


def test_where_no_word_fits_the_game_stays_and_says_so(client):
    reply, state = play(client, "random=any", board="CA/TS", words="cat,elephant", min_length="5")
    assert "No word that counts in this game fits" in reply.text
    assert state["cells"] == [["C", "A"], ["T", "S"]]


@pytest.mark.parametrize("dictionary", ["full", "spanish"])
def test_a_daily_result_s_link_opens_its_board_on_any_later_day(client, api, dictionary):
    address = client.get(f"/boggle/daily?day=2024-02-29&dictionary={dictionary}").location
    game = dict(parse_qsl(urlsplit(address).query))
    word = api("boggle/words", board=game["board"], dictionary=dictionary)["results"][0]["word"]
    reply, _ = play(client, found=word, is_over="true", **game)
    link = html.unescape(re.search(r"2024-02-29.*?(http\S+)</p>", reply.text, re.DOTALL)[1])
    assert client.get(link).location == address
