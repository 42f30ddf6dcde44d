"""On a screen of 390 by 720, what a tap causes is seen without scrolling."""

import pytest
from playwright.sync_api import expect

from tests.e2e.boards import GAME, PLAYABLE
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
