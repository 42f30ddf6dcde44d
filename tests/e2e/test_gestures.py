"""Each gesture does the one thing that it looks like doing."""

import pytest
from playwright.sync_api import expect

from tests.e2e.boards import GAME, PLAYABLE
from tests.sampling import sampled


def mode_of(user):
    return user.page.locator("[data-mode][aria-pressed=true]").text_content()


def test_backspace_rubs_out_the_cell_last_typed_or_clicked(visit):
    user = visit("/crush?board=12/34")
    user.takes_brush("Type")
    user.picks((1, 0))
    user.keys("5", "6", "Backspace")
    assert user.query == {"board": "12/50"}
    user.keys("Backspace")
    assert user.query == {"board": "12/00"}
    user.picks((0, 1))
    user.keys("Backspace")
    assert user.query == {"board": "10/00"}


def test_backspace_in_a_game_takes_one_letter(visit):
    user = visit(GAME)
    user.page.locator("#keys").focus()
    user.keys(*"bingx", "Backspace")
    user.box_holds("attempt", "bing")


def test_text_refused_in_a_cell_gets_a_message(visit):
    user = visit("/crush?board=12/34")
    user.page.locator("#keys").focus()
    user.keys("x")
    user.sees("“x” cannot go in a cell. Use a whole number", "#notice-board")
    user.keys("Enter", *"abc", "Enter")
    user.sees("“abc” cannot go in a cell", "#notice-board")
    assert user.query == {"board": "12/34"}


@pytest.mark.slow
def test_a_dealt_board_and_a_link_with_a_pick_open_in_play(visit):
    user = visit("/crush")
    assert mode_of(user) == "Edit"
    user.opens("Examples")
    user.presses("Deal a board to play: no runs, at least one move")
    assert mode_of(visit(user.address)) == "Play"
    assert mode_of(visit(f"{PLAYABLE}&pick=1,1")) == "Play"


def test_on_a_phone_a_swipe_scrolls_and_a_short_drag_swaps(visit, api):
    user = visit(f"{PLAYABLE}&mode=play", "touch")
    move = api("crush/moves", board=user.query["board"])["moves"][0]["swap"]
    user.page.locator("#stage").scroll_into_view_if_needed()
    before = user.page.evaluate("scrollY")
    user.drags(*((row, move[0][1]) for row in range(7, 1, -1)))
    assert user.page.evaluate("scrollY") > before
    assert user.query.keys() == {"board", "mode"}
    user.presses("Zoom in")
    user.page.evaluate(
        "([row, column]) => stage.scrollTo((column - 2) * stage.scrollWidth / 8, (row - 2) * stage.scrollHeight / 8)",
        move[0],
    )
    user.drags(*move)
    assert user.query["swaps"] == "-".join(f"{row},{column}" for row, column in move)


@pytest.mark.parametrize("clicked", sampled(["[data-tab=search]", "#node-1", "#seek-backtrack"], 3))
def test_space_plays_after_a_click(visit, clicked):
    user = visit("/queens?n=8&step=0")
    user.page.locator(clicked).click()
    user.waits()
    user.keys("Space")
    expect(user.page.locator("#frame-play")).to_have_attribute("aria-label", "Pause")


@pytest.mark.slow
def test_capital_letters_seek_too(visit):
    small, capital = visit("/queens?n=6&step=1"), visit("/queens?n=6&step=1")
    for key in "BON":
        before = small.query["step"]
        small.keys(key.lower())
        capital.keys(f"Shift+{key}")
        assert capital.query["step"] == small.query["step"] != before


@pytest.mark.parametrize(("address", "key"), [("/queens", "N"), ("/crush", "Ctrl+Z"), (GAME, "Backspace")])
def test_a_page_shows_its_keys(visit, address, key):
    user = visit(address)
    user.opens("Keys")
    expect(user.page.locator("kbd").get_by_text(key, exact=True)).to_be_visible()


@pytest.mark.parametrize("page", sampled(["boggle/play", "boggle"], 2))
def test_the_path_traced_is_the_path_lit(visit, page):
    lit = []
    for last in ((0, 2), (1, 2)):
        user = visit(f"/{page}?board=CAT/XXT&mode=play")
        user.drags((0, 0), (0, 1), last)
        lit.append(user.page.locator("#picture").inner_html())
        user.reloads()
        assert user.page.locator("#picture").inner_html() == lit[-1]
    assert lit[0] != lit[1]
