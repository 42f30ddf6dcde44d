"""Whatever has the focus and whatever comes back, the page answers the next action.

tests/js/store/ tries failures and lost replies in many more orders.
"""

from datetime import UTC, datetime, timedelta
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.e2e.boards import BOGGLE, GAME
from tests.e2e.line import MISHAPS


def test_keys_work_while_share_has_the_focus(visit):
    user = visit("/crush?board=123/312/211")
    user.picks((2, 0))
    user.shares()
    user.keys("ArrowRight")
    user.sees("Round 1 of 1", "#caption")
    user.shares()
    user.keys("ControlOrMeta+z")
    user.sees("already stable")


@pytest.mark.slow
def test_share_during_play_pauses_on_the_step_that_it_links_to(visit):
    user = visit("/queens?n=8&step=0")
    user.page.locator("#frame-speed").select_option("16")
    user.presses("Play")
    user.address_has(r"step=\d\d")
    assert user.shares() == user.address
    step = int(user.query["step"])
    user.keys("ArrowRight")
    user.sees(f"Step {step + 1} of", "#caption")


def test_a_game_ends_on_time_after_a_challenge(visit):
    user = visit(f"{GAME}&seconds=180")
    user.presses("Start the clock")
    user.shares("Challenge a friend")
    user.page.clock.set_fixed_time(datetime.now(UTC) + timedelta(seconds=181))
    user.sees("Game over")


def test_tab_after_a_guess_stays_on_the_page(visit):
    user = visit(BOGGLE)
    with user.in_haste():
        user.box("guess").press_sequentially("bingo")
        user.keys("Tab")
    user.sees("BINGO is on the board")
    user.address_has(r"/boggle\?")


def test_an_odd_response_is_reported_and_then_got_over(visit):
    user = visit("/queens?n=4")
    for mishap, (n, count) in zip(MISHAPS, cycle([("5", 10), ("6", 4)])):
        user.line.spoil_next(*[mishap] * 9)
        user.types("n", n)
        expect(user.page.locator("#toast")).to_be_visible()
        user.line.mend()
        user.page.locator("#toast button").dispatch_event("click")
        user.sees(f"There are {count} solutions")
        expect(user.page.locator("#toast")).to_be_hidden()


def test_a_fault_in_one_part_of_the_page_stops_no_other(visit):
    user = visit("/queens?n=4")
    user.page.evaluate("""() => {
        window.reportError = () => { window.reported = true; };
        // attention.js looks for this whenever a reply is shown.
        const find = panel.querySelector.bind(panel);
        panel.querySelector = (selector) => find(selector.startsWith("li [aria-current") ? "?" : selector);
    }""")
    for n, count in (("5", 10), ("6", 4)):
        user.types("n", n)
        user.sees(f"There are {count} solutions")
    assert user.page.evaluate("window.reported")
