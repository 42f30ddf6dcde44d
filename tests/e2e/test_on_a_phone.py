"""On a screen of 390 by 720, what a tap causes is seen without scrolling."""

import pytest
from playwright.sync_api import expect

from tests.e2e.boards import GAME, PLAYABLE
from tests.e2e.code_editor import MASKS, rewrites
from tests.sampling import sampled
from webapp.text.sealing import seal


def is_in_sight(user, selector):
    expect(user.page.locator(selector).first).to_be_in_viewport(ratio=0.99)


def test_why_a_sudoku_has_no_solution(phone):
    user = phone("/sudoku")
    user.takes_brush("Digit 9")
    user.picks((0, 0))
    user.page.evaluate("scrollTo(0, 0)")
    user.sees("Row 1 has two 9s", "#notice-board")
    is_in_sight(user, "#notice-board p")


def test_why_a_swap_was_refused(phone):
    user = phone(f"{PLAYABLE}&mode=play")
    user.drags((0, 0), (0, 1))
    user.page.evaluate("scrollTo(0, 0)")
    user.sees("not allowed", "#notice-board")
    is_in_sight(user, "#notice-board p")


@pytest.mark.parametrize(
    ("address", "tab", "opened"),
    [
        ("/sudoku", "Pruning", "#panel > *"),
        ("/sudoku", "Check my answer", "#field-answer"),
        (PLAYABLE, "Best moves", "#move-1"),
        (PLAYABLE, "Check my answer", "#field-answer"),
    ],
)
def test_what_a_tab_opens(phone, address, tab, opened):
    user = phone(address)
    user.presses(tab)
    is_in_sight(user, opened)


def test_i_have_played(phone):
    is_in_sight(phone(f"{GAME}&seconds=180&players={seal('Ana' + chr(9) + 'BINGO')}"), "#game-look")


def test_eight_queens_squares_suit_a_finger(phone):
    user = phone("/queens?n=8&tab=search&step=1&predict=true&hide=true")
    sides = user.page.locator("#squares rect").evaluate_all("all => all.map((it) => it.getBoundingClientRect().width)")
    assert min(sides) >= 36
    for part in ("#picture", ".ask", "#quiz button"):
        is_in_sight(user, part)


@pytest.mark.parametrize("size", [(390, 720), (1280, 720)])
@pytest.mark.parametrize(("address", "control"), [("/queens?n=6", "#field-n"), ("/sudoku?", ".brush")])
def test_edit_input_in_present(visit, size, address, control):
    user = visit(f"{address}&present=true&tab=search&step=3", viewport={"width": size[0], "height": size[1]})
    user.presses("Edit input")
    is_in_sight(user, control)


def is_clear_of(user, upper, lower):
    above, below = (user.page.locator(selector).bounding_box() for selector in (upper, lower))
    assert above["y"] + above["height"] <= below["y"] + 1


@pytest.mark.parametrize("address", sampled(["/sudoku?step=5", "/paths?step=20", "/boggle?step=2"], 3))
def test_the_squares_of_predict_are_large_enough_to_tap(phone, address):
    user = phone(f"{address}&predict=true")
    assert user.page.locator("#squares rect").first.bounding_box()["width"] >= 24


def test_watching_a_search_shows_its_code_its_tree_and_its_board(phone):
    user = phone("/sudoku")
    user.page.locator("#watch-search").click()
    for part in (".run-code", ".run-tree", "#stage"):
        is_in_sight(user, part)


def test_on_its_side_a_search_and_a_game_fit_the_window(visit):
    for address, parts in {
        "/queens?step=5": (".run-tree", "#frame-next"),
        GAME: ("#game-finish", "#game-enter"),
    }.items():
        user = visit(address, "touch", viewport={"width": 740, "height": 360})
        for part in ("#stage", *parts):
            is_in_sight(user, part)


def test_a_step_frees_the_board_from_under_the_player(phone):
    user = phone("/queens?step=195")
    is_in_sight(user, ".run-view #panel")
    user.page.evaluate("scrollTo(0, 0)")
    user.page.locator("#frame-next").click()
    user.waits()
    is_clear_of(user, "#stage", "#player")


@pytest.mark.slow
def test_saved_versions_open_clear_of_the_editor(phone):
    user = phone("/debug", works_ahead=False)
    rewrites(user, MASKS)
    user.page.evaluate("scrollTo(0, 400)")
    user.page.locator("#code-versions-toggle").dispatch_event("click")
    is_clear_of(user, "#code-editor", "#code-versions")
