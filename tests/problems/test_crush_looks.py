"""How candies are drawn, and a swap that is dragged before the board has settled."""

import html
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.problems.crush.looks import looks_of
from webapp.text.boards.symbols import Lettered

kinds = st.sets(st.integers(1, 2000), min_size=1, max_size=64).map(sorted)
letters = st.sets(st.integers(1, 26), min_size=1).map(sorted)


@given(st.one_of(kinds.map(lambda row: [row]), letters.map(lambda row: Lettered([row]))))
def test_kinds_never_look_alike_while_there_are_looks_to_spare(board):
    looks = [looks_of(board).of(kind) for kind in board[0]]
    assert len({(look.shape, look.colour) for look in looks}) == len(looks)
    if len(looks) <= 8:
        assert len({look.shape for look in looks}) == len({look.colour for look in looks}) == len(looks)


def test_an_initial_has_its_colour_beside_any_other_letters():
    red, yellow = 18, 25
    looks, usual = looks_of(Lettered([[1, 2, 3, 4, red, yellow]])), looks_of([[1, 3]])
    assert (looks.of(red), looks.of(yellow)) == (usual.of(1)._replace(label="R"), usual.of(3)._replace(label="Y"))


def test_letters_stay_letters_on_the_page_and_in_links_and_are_numbers_in_replies(client, api):
    assert api("crush", board="RGB/YPO")["board"] == [[18, 7, 2], [25, 16, 15]]
    link = client.post("/crush", data={"board": "R G B\nY P O"}).location
    assert parse_qs(urlsplit(link).query)["board"] == ["RGB/YPO"]
    picture = client.get("/crush/picture.svg?board=RGB/YPO").text
    assert set(re.findall(r">(\w+)</text>", picture)) >= set("RGBYPO")
    assert "18" not in re.findall(r">(\w+)</text>", picture)


def test_a_list_of_lettered_rows_may_end_in_an_empty_row(api):
    rows = ["RGB", "GBR", "..."]
    boards = [api("crush", board=board)["board"] for board in ("/".join(rows), rows, list(map(list, rows)))]
    assert boards == [boards[0]] * 3


def dragged_early(client, board, swap):
    fields = {"board": board, "mode": "play", "frame": "0", "go": f"swap={swap}&early=true"}
    return html.unescape(client.post("/crush", data=fields, headers={"HX-Request": "true"}).text)


@pytest.mark.parametrize(
    ("swap", "played"),
    [
        # The top row falls by one, and the two candies with it.
        ("0,2-0,3", "1,2-1,3"),
        # These two are crushed, so it is those that take their places.
        ("1,2-1,3", "1,2-1,3"),
    ],
)
def test_a_drag_on_an_unsettled_board_is_played_once_it_has_settled(client, swap, played):
    assert f"swaps={played}" in dragged_early(client, "1121/5555/2343", swap)


def test_an_early_drag_that_makes_no_run_says_so_on_the_settled_board(client):
    reply = dragged_early(client, "1121/5555/2343", "2,0-2,1")
    assert "The board settles first, and then that swap is not allowed" in reply
    assert "swaps=" not in reply


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("RGB\n...\n...", [[18, 7, 2], [0, 0, 0], [0, 0, 0]]),
        ("R G B\n. . .", [[18, 7, 2], [0, 0, 0]]),
        ("Level one\n. . .\n. . .", [[0, 0, 0], [0, 0, 0]]),
    ],
)
def test_letters_in_the_top_row_alone_are_told_from_a_title(api, text, board):
    assert api("crush", board=text)["input"]["board"] == board
