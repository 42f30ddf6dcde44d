"""Solving a Sudoku oneself."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from webapp.solvers.sudoku.deal import KNOWN
from webapp.tasks.traps.sudokus import LEETCODE_EXAMPLE

EASY = f"/sudoku?board={LEETCODE_EXAMPLE}&tab=play"


def enters(user, cell, digit):
    user.picks(cell)
    if user.by == "keyboard":
        user.keys(str(digit))
    else:
        user.uses(user.page.locator(f"[data-digit='{digit}']"))
        user.waits()


@pytest.mark.slow
def test_a_hard_puzzle_is_solved_by_hints_alone_on_a_phone(phone):
    user = phone(f"/sudoku?board={KNOWN['hard']}")
    user.presses("Play")
    user.sees("Hard:")
    titles, headline = set(), user.page.locator("#headline")
    for _ in range(400):
        if "Solved" in headline.text_content():
            break
        user.uses(user.page.locator("#play-hint"))
        user.waits()
        if (hint := user.page.locator("#sudoku-hint > p").first).count():
            titles.add(hint.locator("b").text_content())
            for part in (hint, user.page.locator("#picture"), user.page.locator("#play-hint")):
                expect(part).to_be_in_viewport(ratio=0.99)
    user.address_shows("Solved!")
    assert titles & {"X-wing.", "XY-wing."}


def test_digits_and_marks_are_checked_undone_and_kept_in_the_link(visit, by):
    user = visit(EASY, by)
    enters(user, (0, 0), 9)
    user.sees("That digit is given", "#notice-board")
    enters(user, (0, 2), 1)
    user.presses("Am I right so far?")
    user.sees("1 digit is wrong.")
    user.presses("Undo")
    enters(user, (0, 2), 4)
    user.presses("Pencil")
    enters(user, (0, 3), 6)
    enters(user, (0, 3), 2)
    assert (user.query["entries"][:4], user.query["marks"]) == ("..4.", "14-26")
    user.reloads()
    user.presses("Am I right so far?")
    user.sees("Right so far, with 50 to go.")


@pytest.mark.slow
def test_digits_show_at_once_and_outlive_a_cut_line_and_a_reload(phone):
    user = phone(EASY)
    with user.in_haste():
        enters(user, (0, 2), 4)
        enters(user, (0, 3), 6)
        expect(user.page.locator("#surface .written")).to_have_text(["4", "6"])
    user.line.cut()
    enters(user, (0, 5), 8)
    user.line.mend()
    user.reloads()
    user.sees("48 cells to fill")
    user.presses("Hint")
    assert Axe().run(user.page).generate_snapshot() == ""


def test_a_new_puzzle_has_the_grade_asked_for_and_undo_brings_back_the_old_one(phone):
    user = phone(EASY)
    enters(user, (0, 2), 4)
    user.presses("Medium")
    user.sees("Medium:")
    assert "entries" not in user.query
    expect(user.page.locator("#picture")).to_be_in_viewport(ratio=1)
    user.presses("Undo")
    user.sees("Easy: 50 cells to fill")
