"""With JavaScript off, the server works out which boxes were edited."""

import pytest
from playwright.sync_api import expect

from tests.e2e.boards import BOGGLE, LONG_CANDIES, PLAYABLE


@pytest.fixture
def visit_plainly(visit):
    return lambda address: visit(address, java_script_enabled=False)


def press(user, name):
    with user.page.expect_navigation():
        user.page.get_by_role("button", name=name, exact=True).click()


def test_a_new_n_resizes_a_board(visit_plainly):
    user = visit_plainly("/queens?board=.Q../..../..../....")
    user.box("n").fill("5")
    press(user, "Solve")
    assert user.query == {"board": ".Q.../...../...../...../....."}


def test_a_filter_starts_from_the_first_word(visit_plainly):
    user = visit_plainly(f"{BOGGLE}&tab=words&offset=50")
    user.box("filter").fill("ing")
    press(user, "Update")
    assert "offset" not in user.query
    user.sees("BINGO", "#panel")


def test_an_untouched_board_keeps_its_swaps_and_an_edited_one_drops_them(visit_plainly):
    user = visit_plainly(f"{PLAYABLE}&tab=moves")
    user.page.locator("#move-1").click()
    user.address_has("swaps=")
    press(user, "Solve")
    assert "swaps" in user.query
    user.box("board").fill("111")
    press(user, "Next")
    user.sees("3 candies crushed")


def test_share_with_a_typo_keeps_the_input(visit_plainly):
    user = visit_plainly("/crush")
    user.box("board").fill("1 2\n3 x")
    press(user, "Share")
    user.box_holds("board", "1 2\n3 x")
    expect(user.page.locator("#error-board")).not_to_be_empty()


@pytest.mark.slow
def test_a_notice_points_to_a_button_that_is_there(visit_plainly):
    user = visit_plainly("/crush")
    user.box("board").fill(LONG_CANDIES)
    press(user, "Solve")
    user.sees("Share saves it", "#panel")
    press(user, "Share")
    expect(user.page.locator("#share-link")).to_contain_text("board_id=")
