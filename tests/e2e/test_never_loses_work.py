"""Undo, Back, reload and a broken line all keep what was done."""

import pytest
from playwright.sync_api import expect

from tests.e2e.boards import BOGGLE, GAME, INCOMPRESSIBLE_WORD_LIST, LONG_CANDIES, LONG_WORD_LIST, PLAYABLE


def plays_best_move(user):
    user.presses("Best moves")
    user.uses(user.page.locator("#move-1"))
    user.waits()
    user.presses("Last")
    return user.query["swaps"]


def enters_word(user, word):
    user.box("attempt").fill(word)
    user.keys("Enter")


@pytest.mark.parametrize("change", ["paint", "Random", "Start again"])
def test_undo_brings_swaps_back(visit, change):
    user = visit(PLAYABLE)
    plays_best_move(user)
    plays_best_move(user)
    played = user.query
    if change == "paint":
        user.presses("Edit")
        user.picks((0, 0))
    else:
        user.presses(change)
    assert "swaps" not in user.query
    user.presses("Undo")
    assert (user.query["board"], user.query["swaps"]) == (played["board"], played["swaps"])
    user.sees("After 2 swaps", "#panel")


def test_redo_replays_a_swap_and_never_an_older_edit(visit):
    user = visit(PLAYABLE)
    user.picks((0, 0))
    user.presses("Undo")
    swaps, board = plays_best_move(user), user.query["board"]
    user.keys("ControlOrMeta+y")
    assert (user.query["board"], user.query["swaps"]) == (board, swaps)
    user.presses("Undo")
    assert "swaps" not in user.query
    user.presses("Redo")
    assert (user.query["board"], user.query["swaps"]) == (board, swaps)


def test_swaps_from_a_link_are_undone_one_by_one(visit):
    user = visit(PLAYABLE)
    one, two = plays_best_move(user), plays_best_move(user)
    user = visit(user.page.url)
    for button, swaps in (("Undo", one), ("Undo", None), ("Redo", one), ("Redo", two)):
        user.presses(button)
        assert user.query.get("swaps") == swaps


def test_undo_before_the_reply_takes_back_random(visit):
    user = visit("/crush?board=123/312/211")
    with user.in_haste():
        user.presses("Random")
        user.presses("Undo")
    assert user.query == {"board": "123/312/211"}


def test_each_paste_and_each_file_is_its_own_undo_step(visit):
    user = visit("/crush?board=12/21")
    with user.in_haste():
        user.pastes("13/31")
        user.pastes("14/41")
    for text in ("15/51", "16/61"):
        file = {"name": "board.txt", "mimeType": "text/plain", "buffer": text.encode()}
        user.page.locator("[data-into=board]").set_input_files(file)
        user.address_has(f"board={text}")
    for board in ("15/51", "14/41", "13/31", "12/21"):
        user.presses("Undo")
        assert user.query == {"board": board}


@pytest.mark.parametrize(
    "content",
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "É,T,É\nA,B,C".encode("cp1252"), "1,2\n2,1".encode("utf-16-le")],
    ids=["picture", "Windows-1252", "UTF-16"],
)
def test_a_file_that_is_not_utf8_text_leaves_the_board_alone(visit, content):
    user = visit("/crush?board=12/21")
    file = {"name": "board.csv", "mimeType": "text/csv", "buffer": content}
    user.page.locator("[data-into=board]").set_input_files(file)
    user.sees("not UTF-8 text", "#error-board")
    assert user.query == {"board": "12/21"}


def test_a_new_n_keeps_the_pins_that_fit_and_names_the_rest(visit):
    user = visit("/queens?board=.Q..../....../....../....../....../....Q.")
    user.box("n").select_text()
    user.box("n").press_sequentially("10", delay=150)
    user.waits()
    assert user.query["board"].count("Q") == 2
    user.box("n").blur()
    user.types("n", "4")
    user.sees("Dropped 1 pinned queen", "#notice-board")
    user.presses("Undo")
    user.box_holds("n", "10")
    assert user.query["board"].count("Q") == 2


def test_a_paste_on_the_check_tab_is_the_answer(visit):
    user = visit("/crush?board=111/234")
    user.presses("Check my answer")
    user.pastes("[[0,0,0],[2,3,4]]")
    user.sees("Correct", "#panel")
    assert user.query["board"] == "111/234"


def test_a_number_pasted_on_a_cell_goes_in_the_cell(visit):
    user = visit("/crush?board=12/34")
    user.takes_brush("Type")
    user.picks((1, 0))
    user.pastes("110")
    assert user.query == {"board": "1,2/110,4"}


def test_back_after_a_long_stroke_on_a_long_board(visit):
    user = visit("/crush")
    user.pastes(LONG_CANDIES)
    user.presses("Check my answer")
    user.presses("Rounds")
    user.takes_brush("Candy 8")
    user.drags(*((3, column) for column in range(39)))
    assert user.box("board").input_value().count("8") == 39
    user.reloads()
    user.goes_back()
    user.sees("already stable")
    user.box_holds("board", LONG_CANDIES)


def test_a_long_board_with_a_bad_row_outlives_a_reload(visit):
    user = visit("/crush")
    user.pastes(f"{LONG_CANDIES}\n1 2")
    user.reloads()
    user.sees("needs a fix")
    user.box_holds("board", f"{LONG_CANDIES}\n1 2")


def test_an_edit_made_offline_is_sent_when_the_network_returns(visit):
    user = visit("/queens?n=4")
    user.line.cut()
    user.types("n", "5")
    user.sees("cannot be reached", "#toast")
    user.line.mend()
    user.sees("There are 10 solutions")


@pytest.mark.parametrize("board", ["111/234", LONG_CANDIES], ids=["short", "long"])
def test_an_edit_that_never_arrived_outlives_a_reload(visit, board):
    user = visit("/crush?board=12/34")
    user.line.spoil_next(*["dropped"] * 9)
    user.pastes(board)
    user.line.mend()
    user.reloads()
    user.box_holds("board", board)
    user.sees("3 candies" if board == "111/234" else "already stable")


def test_a_retried_copy_link_holds_the_edit(visit):
    user = visit("/queens?n=4")
    user.line.spoil_next(*["dropped"] * 9)
    user.types("n", "5")
    user.presses("Copy link")
    user.line.mend()
    user.page.locator("#toast button").dispatch_event("click")
    user.sees("Copied", "#copy-link")
    assert user.page.evaluate("navigator.clipboard.readText()").endswith("/queens?n=5")


@pytest.mark.parametrize("mishap", ["dropped", "busy"])
def test_a_stored_board_keeps_its_id_through_a_failure(visit, mishap):
    user = visit("/crush")
    user.pastes(LONG_CANDIES)
    user = visit(user.shares())
    user.line.spoil_next(mishap)
    user.presses("Check my answer")
    user.waits_out_failures()
    assert user.query.keys() == {"board_id", "tab"}


@pytest.mark.parametrize("mishaps", [[], ["dropped"]], ids=["restored at once", "restoring fails"])
def test_a_game_with_a_long_word_list_outlives_a_reload(visit, mishaps):
    user = visit(BOGGLE)
    user.opens("Rules and word list")
    user.types("words", INCOMPRESSIBLE_WORD_LIST)
    user.presses("Play this board")
    user.address_has("/play.*words_draft")
    user.opens("Timer")
    user.box("seconds").select_option("180")
    user.presses("Start the clock")
    enters_word(user, "bingo")
    user.line.spoil_next(*mishaps)
    user.reloads()
    enters_word(user, "lingo")
    user.sees("4 points from 2 words")
    expect(user.page.locator("#game-start")).to_be_hidden()
    user.sees("2:", "#clock")


def test_words_entered_offline_before_the_bell_count(visit):
    user = visit(f"{GAME}&seconds=5")
    user.presses("Start the clock")
    user.line.cut()
    enters_word(user, "bingo")
    enters_word(user, "lingo")
    expect(user.box("attempt")).to_be_disabled()
    user.page.wait_for_timeout(2500)  # Past the grace that a word with no time of its own is given.
    user.line.mend()
    user.sees("Game over: 4 points from 2 words")


def test_a_count_in_slices_lasts_for_the_tab_and_no_further(visit, api):
    board = "/".join(["Q" + "." * 14, *["." * 15] * 14])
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
    visit(user.page.url).sees("There are")


def test_a_step_follows_a_seek_that_has_not_been_answered(visit):
    user = visit("/queens?n=6&step=0")
    with user.in_haste():
        user.keys("n", "ArrowRight")
    assert user.query["step"] == "198"


def test_a_click_on_the_tree_stops_playing_there(visit):
    user = visit("/queens?n=4&step=0")
    user.page.locator("#frame-speed").select_option("4")
    user.presses("Play")
    user.address_has(r"step=[3-9]")
    # Each frame replaces the node, so it is found and measured within one script.
    box = user.page.evaluate("document.getElementById('node-1').getBoundingClientRect().toJSON()")
    user.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=400)
    user.waits()
    assert user.query["step"] == "1"
    expect(user.page.locator("#frame-play")).to_have_attribute("aria-label", "Play")


@pytest.mark.parametrize(
    ("address", "tab", "name"), [("/subsets?items=1", "Check my answer", "answer"), (BOGGLE, "Score a game", "paper")]
)
def test_a_long_answer_or_paper_reopens_on_its_tab(visit, address, tab, name):
    user, text = visit(address), "[1]\n" * 900 if name == "answer" else LONG_WORD_LIST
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


def test_back_returns_to_the_text_before_typing_that_began_with_the_same_character(visit):
    user = visit("/subsets?items=1")
    user.box("items").select_text()
    user.page.keyboard.type("1,2")
    user.sees("There are 4 subsets")
    user.goes_back()
    user.box_holds("items", "1")
