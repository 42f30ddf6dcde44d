"""Scoring several players, what a challenge's link holds, and dealing good boards."""

import html
import re
import zlib
from base64 import urlsafe_b64encode
from datetime import UTC, date, datetime, timedelta
from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sampling import sampled
from webapp.problems.boggle.dealing import board_of_the_day, good_board, goodness
from webapp.problems.boggle.new_game import DICTIONARIES
from webapp.solvers.budget import Budget
from webapp.text.base import TextError
from webapp.text.sealing import seal, unseal
from webapp.text.words.papers import read_papers

BOARD = "ILAW/BNGE/IUAO/ASRL"
POINTS = {"BINGO": 2, "LINGO": 2, "LAW": 1, "SIBLING": 5, "WAGE": 1}
FAULTS = {"IN": "short", "BINS": "not_on_board", "ILB": "not_a_word"}


def fields_of(url):
    return dict(parse_qsl(urlsplit(url).query))


def challenge(client, **fields):
    panel = client.post("/boggle/play/share", data={"board": BOARD} | fields).text
    return html.unescape(re.search(r'id="share-link"[^>]*>([^<]*)', panel)[1])


@pytest.mark.parametrize(
    "text",
    [
        "Ana: cat, dog\nMary Ann: dog",
        "\ufeffAna:\r\n1. cat\r\n2. dog\r\n\r\nMary Ann:\r\n1. dog\r\n",
        "**Ana**: cat (1) dog (1)\n- Mary\xa0Ann : dog",
        "Ana：cat dog\nMary Ann：dog",
        "Ana: cat\nMary Ann: dog\nANA: dog",
        "Ana:\ncat: 1\ndog: 1\nMary Ann:\ndog: 1",
    ],
)
def test_papers_read_alike_however_they_are_written(text):
    assert read_papers(text, [], 99, {"cat", "dog"}.__contains__) == [("Ana", ["cat", "dog"]), ("Mary Ann", ["dog"])]


@pytest.mark.parametrize(
    ("text", "papers"),
    [
        ("Ana: cat dog Bo: dog", [("Ana", ["cat", "dog"]), ("Bo", ["dog"])]),
        ("Ana: cat\ndog Bo: dog", [("Ana", ["cat", "dog"]), ("Bo", ["dog"])]),
        ("Player 1: cat; Player 2:", [("Player 1", ["cat"]), ("Player 2", [])]),
        ("cat\nBo: dog", [("", ["cat"]), ("Bo", ["dog"])]),
        ("1: cat\n2: dog", [("", ["cat", "dog"])]),
        ("cat: 1, dog: 1", [("", ["cat", "dog"])]),
    ],
)
def test_a_name_is_told_from_the_words_around_it(text, papers):
    assert read_papers(text, [], 99, {"cat", "dog"}.__contains__) == papers


@given(st.lists(st.lists(st.sampled_from([*POINTS, *FAULTS]), max_size=6), min_size=1, max_size=4))
def test_a_word_scores_only_for_its_one_finder(api, lists):
    def verdict(words, place):
        word = words[place]
        if word != "IN" and word in words[:place]:
            return "repeated"
        return FAULTS.get(word) or ("shared" if sum(word in other for other in lists) > 1 else "scored")

    paper = "\n".join(f"P{number}: {' '.join(words).lower()}" for number, words in enumerate(lists))
    players = api("boggle/score", board=BOARD, paper=paper)["players"]
    for player, words in zip(players, lists, strict=True):
        verdicts = [verdict(words, place) for place in range(len(words))]
        assert [each["verdict"] for each in player["words"]] == verdicts
        assert player["score"] == sum(
            POINTS[word] for word, said in zip(words, verdicts, strict=True) if said == "scored"
        )
        assert player["rank"] == 1 + sum(other["score"] > player["score"] for other in players)


def test_two_spellings_of_a_french_word_are_shared(api):
    reply = api("boggle/score", board="COEL/SRUA/ETIN/MADE", dictionary="french", paper="A: cœurs B: COEURS")
    assert [player["words"][0]["verdict"] for player in reply["players"]] == ["shared", "shared"]


@given(st.text(max_size=200))
def test_sealed_text_comes_back_and_a_part_of_it_is_refused(text):
    assert unseal(seal(text)) == text
    with pytest.raises(TextError, match="cut short"):
        unseal(seal(text)[:-3])


def test_a_small_link_cannot_unpack_into_a_huge_text(client):
    bomb = urlsafe_b64encode(zlib.compress(b"A\t" + b"CAT " * 300_000)).decode().rstrip("=")
    assert client.get("/boggle/play", query_string={"board": BOARD, "players": f"~{bomb}z"}).status_code == 422


def test_a_challenge_holds_eight_players_with_names_that_differ(client):
    fields = {}
    for _ in range(9):
        fields = fields_of(challenge(client, **fields, found="law", name="Ana"))
    assert re.findall(r"(?m)^(.*?)\t", unseal(fields["players"])) == [
        "Ana",
        *(f"Ana {number}" for number in range(2, 9)),
    ]
    assert "Eight people have played" in client.get("/boggle/play", query_string=fields).text


def test_neither_the_words_found_nor_one_s_own_list_are_in_the_link(client):
    link = challenge(client, words="bingo, lingo", found="bingo")
    assert "INGO" not in link.upper()
    assert "2 words, worth 4 points" in client.post("/boggle/play", data=fields_of(link) | {"is_over": "true"}).text


def test_a_made_up_word_in_a_link_scores_nothing(client):
    form = {"board": BOARD, "players": seal("Ana\tZZZZZZZZ"), "found": "law", "is_over": "true"}
    assert "Player 2 wins with 1 point" in client.post("/boggle/play", data=form).text


@pytest.mark.parametrize("dictionary", sampled(DICTIONARIES, 4))
def test_no_board_is_a_poor_one(dictionary):
    days = [board_of_the_day(date(2027, 1, 1) + timedelta(days), dictionary) for days in range(15)]
    larger = [good_board(dictionary, Random(0), side, side, Budget.of(600)) for side in (5, 6)]
    assert min(goodness(board, dictionary, Budget.of(600)) for board in days + larger) >= 1
    assert len(set(map(str, days))) == len(days)


def test_the_day_is_the_visitor_s_own_if_it_is_near_and_goes_with_its_board(client):
    today = datetime.now(UTC).date()
    asked = {"tomorrow": today + timedelta(1), "far": today + timedelta(9), "garbled": "soon"}
    games = {name: fields_of(client.get(f"/boggle/daily?day={day}").location) for name, day in asked.items()}
    assert games["tomorrow"]["day"] == str(asked["tomorrow"])
    assert f"Board of the day: {today.day}" in client.get("/boggle/play", query_string=games["far"]).text
    assert games["far"] == games["garbled"] != games["tomorrow"]
    assert "day" in fields_of(client.post("/boggle/play", data=games["far"]).location)
    assert "day" not in fields_of(client.post("/boggle/play", data=games["far"] | {"board": BOARD}).location)


def test_a_size_that_is_not_offered_is_named(client):
    reply = client.get("/boggle/deal?size=500")
    assert reply.status_code == 400
    assert "Choose from: 4, 5, 6" in reply.text


@pytest.mark.parametrize("dictionary", ["full", "german"])
def test_a_board_is_dealt_even_with_no_time_left(dictionary):
    assert [len(row) for row in good_board(dictionary, Random(0), 4, 4, Budget.of(0))] == [4, 4, 4, 4]
