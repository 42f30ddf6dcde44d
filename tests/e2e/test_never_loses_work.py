"""Undo, Back, reload and a broken line all keep what was done.

These are whole journeys with the real server. tests/js/store/ tries the rules behind them in many more orders.
"""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.e2e.boards import BOGGLE, GAME, INCOMPRESSIBLE_WORD_LIST, LONG_CANDIES, LONG_WORD_LIST, PLAYABLE

FRAME_MILLISECONDS = 650


def plays_best_move(user):
    user.presses("Best moves")
    user.uses(user.page.locator("#move-1"))
    user.waits()
    user.presses("Last")
    return user.query["swaps"]


def enters_word(user, word):
    user.box("attempt").fill(word)
    user.keys("Enter")


@pytest.mark.slow
def test_undo_brings_swaps_back_and_takes_those_of_a_link_one_by_one(visit):
    user = visit(PLAYABLE)
    one, two = plays_best_move(user), plays_best_move(user)
    board = user.query["board"]
    for change in ("Start again", "Random", "Edit"):
        user.presses(change)
        if change == "Edit":
            user.picks((0, 0))
        assert "swaps" not in user.query
        user.presses("Undo")
        assert (user.query["board"], user.query["swaps"]) == (board, two)
        user.sees("After 2 swaps", "#panel")
    user.reloads()
    for button, swaps in (("Undo", one), ("Undo", None), ("Redo", one)):
        user.presses(button)
        assert user.query.get("swaps") == swaps
    user.keys("ControlOrMeta+y")
    assert (user.query["board"], user.query["swaps"]) == (board, two)


@pytest.mark.slow
def test_each_paste_and_file_is_an_undo_step_and_so_is_a_command_with_no_reply(visit):
    user = visit("/crush?board=12/21")
    with user.in_haste():
        user.pastes("13/31")
        user.pastes("14/41")
        user.presses("Random")
        user.presses("Undo")
    for text in ("15/51", "16/61"):
        file = {"name": "board.txt", "mimeType": "text/plain", "buffer": text.encode()}
        user.page.locator("[data-into=board]").set_input_files(file)
        user.address_has(f"board={text}")
    for board in ("15/51", "14/41", "13/31", "12/21"):
        user.presses("Undo")
        assert user.query == {"board": board}


def test_a_file_that_is_not_utf8_text_leaves_the_board_alone(visit):
    user = visit("/crush?board=12/21")
    picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
    for content in (picture, "É,T,É\nA,B,C".encode("cp1252"), "1,2\n2,1".encode("utf-16-le")):
        user.page.locator("#error-board").evaluate("error => error.replaceChildren()")
        file = {"name": "board.csv", "mimeType": "text/csv", "buffer": content}
        user.page.locator("[data-into=board]").set_input_files(file)
        user.sees("not UTF-8 text", "#error-board")
        assert user.query == {"board": "12/21"}


def test_a_new_n_keeps_the_pins_that_fit_and_names_the_rest(visit):
    user = visit("/queens?board=.Q..../....../....../....../....../....Q.")
    user.box("n").select_text()
    user.keys("1")
    user.keys("0")
    assert user.query["board"].count("Q") == 2
    user.box("n").blur()
    user.types("n", "4")
    user.sees("Dropped 1 pinned queen", "#notice-board")
    user.presses("Undo")
    user.box_holds("n", "10")
    assert user.query["board"].count("Q") == 2


def test_a_paste_is_the_answer_on_the_check_tab_and_a_number_goes_in_its_cell(visit):
    user = visit("/crush?board=111/234")
    user.presses("Check my answer")
    user.pastes("[[0,0,0],[2,3,4]]")
    user.sees("Correct", "#panel")
    assert user.query["board"] == "111/234"
    user.goes_back()
    user.goes_back()
    user.takes_brush("Type")
    user.picks((1, 0))
    user.pastes("110")
    assert user.query == {"board": "1,1,1/110,3,4"}


@pytest.mark.slow
def test_a_long_board_outlives_a_lost_request_a_bad_row_and_reloads(visit):
    user = visit("/crush?board=12/34")
    user.line.spoil_next(*["dropped"] * 9)
    user.pastes(LONG_CANDIES)
    user.line.mend()
    user.reloads()
    user.box_holds("board", LONG_CANDIES)
    user.sees("already stable")
    user.pastes(f"{LONG_CANDIES}\n1 2")
    user.reloads()
    user.sees("needs a fix")
    user.box_holds("board", f"{LONG_CANDIES}\n1 2")
    user.goes_back()
    user.box_holds("board", LONG_CANDIES)
    user.sees("already stable")


@pytest.mark.slow
def test_a_stored_board_keeps_its_id_through_a_failure_and_can_be_painted(visit):
    user = visit("/crush")
    user.pastes(LONG_CANDIES)
    assert "board_id=" in user.shares()
    user.address_has("board_id=")
    user.reloads()
    user.line.spoil_next("busy")
    user.presses("Check my answer")
    user.waits_out_failures()
    assert user.query.keys() == {"board_id", "tab"}
    user.presses("Rounds")
    user.takes_brush("Candy 8")
    user.drags((3, 0), (3, 38))
    user.address_has("board_draft=")
    assert user.box("board").input_value().count("8") == 39


def test_an_edit_made_offline_is_sent_when_the_network_returns_and_is_in_a_retried_link(visit):
    user = visit("/queens?n=4")
    user.line.cut()
    user.types("n", "6")
    user.sees("cannot be reached", "#toast")
    user.line.mend()
    user.sees("There are 4 solutions")
    user.line.spoil_next(*["dropped"] * 9)
    user.types("n", "5")
    user.presses("Share")
    user.line.mend()
    user.page.locator("#toast button").dispatch_event("click")
    assert user.page.locator("#share-link").input_value().endswith("/queens?n=5")


@pytest.mark.slow
def test_a_game_with_a_long_word_list_outlives_a_reload(visit):
    user = visit(BOGGLE)
    user.opens("Rules and word list")
    user.types("words", INCOMPRESSIBLE_WORD_LIST)
    user.presses("Play this board")
    user.address_has("/play.*words_draft")
    user.opens("Timer")
    user.box("seconds").select_option("180")
    user.presses("Start the clock")
    enters_word(user, "bingo")
    user.line.spoil_next("dropped")
    user.reloads()
    enters_word(user, "lingo")
    user.sees("4 points from 2 words")
    expect(user.page.locator("#game-start")).to_be_hidden()
    user.sees("2:", "#clock")


def test_words_entered_offline_before_the_bell_count(visit):
    user = visit(f"{GAME}&seconds=180")
    user.line.cut()
    # The game is played an hour ago by the server's clock, so its words arrive long after any grace.
    now = datetime.now(UTC)
    user.page.clock.set_fixed_time(now - timedelta(hours=1))
    user.presses("Start the clock")
    enters_word(user, "bingo")
    enters_word(user, "lingo")
    user.page.clock.set_fixed_time(now)
    expect(user.box("attempt")).to_be_disabled()
    user.line.mend()
    user.sees("Game over: 4 points from 2 words")


@pytest.mark.slow
def test_a_count_in_slices_outlives_a_reload_and_judges_an_answer(visit, api):
    board = "/".join(["Q" + "." * 14, "..Q" + "." * 12, *["." * 15] * 13])
    count = int(api("queens", board=board)["count"])
    user = visit(f"/queens?board={board}&limit=1")
    # The server can count this board in one go, so it offers no button of its own.
    user.page.locator("#random").evaluate("button => { button.value = 'cursor=0,0'; button.click(); }")
    user.sees(f"Counted to the end: {count:,}")
    user.presses("Check my answer")
    user.reloads()
    user.types("answer", str(count))
    user.sees("Correct", "#panel")
    user.sees("Counted to the end")
    assert user.query.keys() == {"board", "limit", "answer"}


def test_a_click_on_the_tree_stops_playing_there(visit):
    user = visit("/queens?n=4&step=0")
    user.page.clock.pause_at(datetime.now(UTC) + timedelta(hours=1))
    user.presses("Play")
    for _ in range(2):
        user.page.clock.run_for(FRAME_MILLISECONDS)
        user.waits()
    assert user.query["step"] == "3"
    user.page.locator("#node-1").hover()
    user.page.mouse.down()
    # A frame that came now would replace the node, and the click would be lost.
    user.page.clock.run_for(FRAME_MILLISECONDS)
    user.page.mouse.up()
    user.page.clock.resume()
    user.waits()
    assert user.query["step"] == "1"
    expect(user.page.locator("#frame-play")).to_have_attribute("aria-label", "Play")


@pytest.mark.parametrize(
    ("address", "tab", "name"), [("/subsets?items=1", "Check my answer", "answer"), (BOGGLE, "Score a game", "paper")]
)
def test_a_long_answer_or_paper_reopens_on_its_tab(visit, address, tab, name):
    user, text = visit(address), "[1], " * 900 if name == "answer" else LONG_WORD_LIST
    user.presses(tab)
    user.types(name, text)
    user.reloads()
    user.sees(tab, "[data-tab][aria-current=true]")
    user.box_holds(name, text)


@pytest.mark.parametrize("address", ["/subsets?items=1,2,3,4,5,6,7", "/queens?n=8"])
def test_the_list_keeps_its_place(visit, address):
    user = visit(address)
    user.presses("Next page")
    user.page.locator("#result-17").click()
    user.sees("Step", "#caption")
    user.presses("Results")
    expect(user.page.locator("#panel [aria-current=true]")).to_have_text("67")
    expect(user.page.locator("#result-17")).to_be_in_viewport()


def test_a_hung_request_says_so_and_can_be_sent_again(visit):
    user, hung = visit("/queens?n=4"), []
    user.page.clock.install()
    user.page.route("**/queens", lambda route: hung.append(route), times=1)
    with user.page.expect_request("**/queens"):
        user.box("n").fill("6")
    user.page.clock.run_for(4500)
    user.sees("has not answered yet", "#toast")
    user.presses("Retry")
    user.sees("There are 4 solutions")
    expect(user.page.locator("#toast")).to_be_hidden()
