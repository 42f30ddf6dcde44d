import pytest
from playwright.sync_api import expect

from tests.samples import big_candies, big_tiles, spelled_on
from tests.servers import wait_until


def test_painting_undo_and_redo(visit, by):
    user = visit("/crush?board=123/231/312", by)
    user.takes_brush("Candy 4")
    user.drags((1, 0), (1, 1), (1, 2))
    user.box_holds("board", "1 2 3\n4 4 4\n3 1 2")
    user.sees("3 candies crushed")
    user.presses("Undo")
    user.sees("already stable")
    user.presses("Redo")
    user.sees("3 candies crushed")


def test_resizing_clearing_and_random(visit, by):
    user = visit("/paths?grid=S../.%23./..E", by)
    for button, grid in [
        ("More columns", "S...\n.#..\n..E."),
        ("Fewer rows", "S...\n.#.E"),
        ("Clear", "S...\n...E"),
    ]:
        user.presses(button)
        user.box_holds("grid", grid)
    user.presses("Random")
    user.sees("There")
    expect(user.page.locator("#headline")).not_to_contain_text("no walk")
    user.presses("Undo")
    user.box_holds("grid", "S...\n...E")


def test_the_start_moves_and_a_wall_rubs_out(visit, by):
    user = visit("/paths?grid=S../.%23./..E", by)
    user.picks((1, 1))
    user.takes_brush("Start")
    user.picks((0, 2))
    user.box_holds("grid", "..S\n...\n..E")


def test_pins_and_n_stay_in_step(visit, by):
    user = visit("/queens?n=4", by)
    user.picks((0, 1))
    user.sees("There is 1 solution")
    assert user.query == {"board": ".Q../..../..../...."}
    user.presses("Larger board")
    user.box_holds("n", "5")
    user.types("n", "6")
    assert user.query == {"board": "/".join([".Q....", *["......"] * 5])}


def test_typing_advances_and_q_is_qu(visit, by):
    user = visit("/boggle?board=AAA/AAA", by)
    user.picks((0, 0))
    user.page.keyboard.type("bqcq")
    user.page.keyboard.press("Backspace")
    user.page.keyboard.press("Enter")
    user.page.keyboard.type("th\nя")
    user.box_holds("board", "B QU C\nQ TH Я")


def test_enter_opens_a_cell_for_a_large_number(visit):
    user = visit("/crush?board=12/34", "keyboard")
    user.moves_to((1, 0))
    user.page.keyboard.type("\n110\n")
    user.address_has("board=1,2/110,4")


def test_a_tile_may_be_as_long_as_the_server_allows(visit):
    user = visit("/boggle?board=ab/cd", "keyboard")
    user.moves_to((1, 0))
    user.page.keyboard.type("\nABCDEFGHIJKL\n")
    user.address_has("ABCDEFGHIJKL")


def test_text_pastes_and_files_reach_the_cells(visit):
    user = visit("/crush")
    cells = user.page.locator("#cells text")
    user.types("board", "1 2\n3 4")
    expect(cells).to_have_text(list("1234"))
    user.page.locator("#keys").focus()
    user.pastes("[[5,6,7]]")
    expect(cells).to_have_text(list("567"))
    file = {"name": "level.csv", "mimeType": "text/csv", "buffer": "\ufeffLevel one;\r\n8;\r\n9;1\r\n".encode()}
    user.page.locator("[data-into=board]").set_input_files(file)
    expect(cells).to_have_text(list("891"))
    user.sees("as a title", "#panel")


@pytest.mark.parametrize("where", ["cells", "guess"])
def test_fast_typing_over_slow_replies_loses_nothing(visit, where):
    user = visit("/boggle?board=AAAA/AAAA&guess=A")
    held = []
    user.page.route("**/boggle", lambda route: held.append(route))
    if where == "cells":
        user.picks((0, 0))
    else:
        user.box("guess").select_text()
    for index, letter in enumerate("wordplay"):
        user.page.keyboard.type(letter)
        if index == 3:
            # Playwright hands over a request only during one of its own calls.
            wait_until(lambda: user.page.title() and held)
            held.pop().continue_()
    user.page.unroute("**/boggle")
    user.address_has("WORD/PLAY" if where == "cells" else "WORDPLAY")
    user.waits()
    user.box_holds(*(("board", "W O R D\nP L A Y") if where == "cells" else ("guess", "wordplay")))
    user.sees("A is on" if where == "cells" else "WORDPLAY is not")


def test_fifty_by_fifty_is_edited_by_cell(visit):
    user = visit("/crush")
    user.types("board", big_candies(50))
    user.takes_brush("Candy 8")
    user.picks((49, 49))
    assert user.box("board").input_value().endswith(" 8")


@pytest.mark.slow
def test_a_huge_board_zooms_to_its_path(visit):
    board = big_tiles(150)
    user = visit("/boggle")
    user.types("board", board)
    user.types("guess", spelled_on(board, 12, row=120))
    expect(user.page.locator("[data-editing]")).to_be_hidden()
    expect(user.page.locator("#picture .lit")).to_be_in_viewport(ratio=0.99)
    assert user.page.locator("#picture .lit").bounding_box()["height"] > 15


def test_the_u_of_a_typed_qu_takes_no_tile(visit):
    user = visit("/boggle?board=AA/AA")
    user.picks((0, 0))
    user.page.keyboard.type("quuit")
    user.box_holds("board", "QU U\nI T")


def test_a_swipe_scrolls_until_a_brush_is_chosen(visit):
    user = visit("/crush?board=123/231/312", "touch")
    user.drags((2, 1), (1, 1), (0, 1))
    user.page.wait_for_function("() => scrollY > 0")
    user.box_holds("board", "1 2 3\n2 3 1\n3 1 2")


def test_undoing_a_shake_brings_back_the_guess_and_the_rules(visit):
    user = visit("/boggle")
    user.opens("Examples")
    user.presses("Shake the big 5×5 dice")
    user.presses("Undo")
    assert user.query == {"board": "ILAW/BNGE/IUAO/ASRL", "guess": "LINGO"}


def test_cells_can_be_edited_after_an_error(visit):
    user = visit("/queens?n=4")
    user.types("n", "101")
    user.picks((0, 1))
    user.sees("There is 1 solution")


@pytest.mark.slow
def test_a_board_too_large_to_paint_does_not_ask_for_a_click(visit):
    user = visit("/queens?n=60")
    expect(user.page.locator(".how-to-edit")).to_be_hidden()
    user.types("n", "4")
    expect(user.page.locator(".how-to-edit")).to_be_visible()
