"""A game keeps every word that was typed, and shows nobody the words that they have yet to look for."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import Error, expect

from tests.e2e.boards import GAME
from tests.sampling import crossed, sampled
from webapp.text.sealing import seal

TIMED = f"{GAME}&seconds=600"
ANAS_CHALLENGE = TIMED + "&players=" + seal("Ana\tBINGO SIBLING")


def says(user, *words):
    for word in words:
        user.box("attempt").fill(word)
        user.box("attempt").press("Enter")
    user.waits()


def stretch_long_timers(user):
    """So that the shield against a second tap outlasts any delay on this machine. Gives what puts them back."""
    user.page.evaluate("""() => {
        window.usualTimeout = setTimeout.bind(window);
        window.setTimeout = (work, wait, ...rest) => usualTimeout(work, wait >= 500 ? 100 * wait : wait, ...rest);
    }""")
    return lambda: user.page.evaluate("() => { window.setTimeout = usualTimeout }")


def taps_twice(user, name):
    """At one spot of the screen, whatever the first tap has put there."""
    button = user.page.get_by_role("button", name=name, exact=True)
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    spot = box["x"] + box["width"] - 20, box["y"] + box["height"] / 2
    tap = user.page.touchscreen.tap if user.by == "touch" else user.page.mouse.click
    expect(user.page.locator(".shield")).to_be_hidden()
    put_back = stretch_long_timers(user)
    tap(*spot)
    user.waits()
    put_back()
    tap(*spot)
    user.waits()


def plays_todays_board(user, api):
    user.page.get_by_role("button", name="Play today's board").click()
    return plays_one_word(user, api)


def plays_one_word(user, api):
    user.presses("Start the clock")
    word = api("boggle/words", board=user.query["board"])["results"][0]["word"]
    says(user, word)
    user.presses("Finish")
    return word


def daily_result(user):
    return user.page.locator("#daily-result").text_content()


@pytest.mark.parametrize("way_back", sampled(["reload", "the link again"], 2))
@pytest.mark.slow
def test_words_outlive_the_browser_s_error_page(visit, site, way_back):
    address = f"{TIMED}&min_length=3"
    user = visit(address)
    user.presses("Start the clock")
    says(user, "law")
    user.line.cut()
    says(user, "bingo", "lingo")
    user.sees("Your changes are kept", "#toast")
    with pytest.raises(Error, match="DISCONNECTED"):
        user.page.reload()
    user.page.wait_for_url("chrome-error://**")
    user.line.mend()
    if way_back == "reload":
        user.page.reload()
    else:
        user.page.goto(site + address)
    user.sees("5 points from 3 words")
    says(user, "wage")
    user.reloads()
    user.sees("6 points from 4 words")


def test_unsent_words_outlive_a_visit_to_another_page(visit, site):
    user = visit(GAME)
    user.line.spoil_next(*["dropped"] * 9)
    says(user, "bingo")
    user.page.get_by_role("link", name="Other games").click()
    user.line.mend()
    user.page.goto(site + GAME)
    user.sees("2 points from 1 word")


def test_unsent_words_outlive_back_and_forward(visit):
    user = visit(GAME)
    user.presses("New board")
    user.goes_back()
    user.line.cut()
    says(user, "bingo")
    user.page.go_forward()
    user.line.mend()
    user.waits_out_failures()
    user.goes_back()
    user.sees("2 points from 1 word")


def test_a_game_started_before_the_scripts_have_come_has_its_address(visit, site):
    user = visit("/boggle/new")
    user.page.route("**/js/main.js", lambda route: route.abort(), times=1)
    user.page.goto(site + TIMED)
    user.page.get_by_role("button", name="Start the clock").click()
    user.waits()
    user.address_has("board=")
    says(user, "bingo")
    user.reloads()
    user.sees("2 points from 1 word")


def test_words_typed_before_start_is_answered_count(visit):
    user = visit(TIMED)
    with user.in_haste():
        user.presses("Start the clock")
        user.page.keyboard.type("bingo\nlin")
    user.page.keyboard.type("go\n")
    user.sees("4 points from 2 words")


def test_letters_go_to_the_word_box_wherever_the_focus_is(visit):
    user = visit(GAME)
    user.waits()
    user.page.keyboard.type("bingo\n")
    user.sees("2 points from 1 word")


def test_finish_enters_the_word_in_the_box(visit):
    user = visit(GAME)
    user.box("attempt").fill("bingo")
    user.presses("Finish")
    user.sees("Game over: 2 points")


def test_the_game_goes_on_beside_a_name_that_is_too_long(visit):
    user = visit(GAME)
    user.types("name", "Ana " * 20)
    user.sees("the limit is 40", "#error-name")
    says(user, "bingo")
    user.sees("BINGO", "#panel")
    user.reloads()
    says(user, "lingo")
    user.types("name", "Ana")
    user.sees("4 points from 2 words")


@pytest.mark.parametrize("by", sampled(["touch", "mouse"], 2))
def test_a_double_tap_on_start_does_not_finish(visit, by):
    user = visit(ANAS_CHALLENGE, by)
    taps_twice(user, "Start the clock")
    expect(user.box("attempt")).to_be_enabled()
    assert "SIBLING" not in user.page.content()
    user.presses("Finish")
    user.sees("SIBLING", "#panel")


@pytest.mark.parametrize(
    ("button", "by"),
    crossed(["Finish", "Next player, same board", "Retry this board", "Play a new board"], ["mouse", "touch"]),
)
def test_a_second_tap_presses_nothing_that_the_first_brought(visit, by, button):
    user = visit(GAME, by)
    says(user, "bingo")
    if button != "Finish":
        user.presses("Finish")
    user.page.evaluate("""() => {
        window.pressed = new Set();
        addEventListener("click", ({ target }) => {
            const control = target.closest("button, a, summary, input, #surface");
            if (control) pressed.add(control.outerHTML);
        }, true);
    }""")
    taps_twice(user, button)
    assert user.page.evaluate("pressed.size") == 1


@pytest.mark.slow
def test_a_tap_that_comes_just_after_a_slow_reply_is_a_second_tap_too(visit):
    user = visit(GAME)
    says(user, "bingo")
    user.presses("Finish")
    with user.in_haste():
        user.presses("Next player, same board")
        spot = user.page.get_by_role("button", name="Next player").bounding_box()
        user.page.wait_for_timeout(800)  # Longer than a shield lasts.
        stretch_long_timers(user)
    under = "([x, y]) => document.elementFromPoint(x, y).closest('#page-form')"
    assert user.page.evaluate(under, [spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2]) is None


def test_a_double_tap_on_a_button_that_stays_presses_it_twice(visit):
    user = visit("/subsets?items=1,2,3,4,5,6,7,8")
    taps_twice(user, "Next page")
    assert user.query["offset"] == "100"


@pytest.mark.slow
def test_the_next_player_cannot_go_back_to_the_last_one_s_words(visit, api):
    user = visit("/boggle/new")
    word = plays_todays_board(user, api)
    user.types("name", "Ana")
    user.presses("Next player, same board")
    user.page.go_back()
    user.address_has("/boggle/new$")
    user.page.get_by_role("button", name="Play today's board").click()
    user.sees("Can you beat Ana?")
    assert word not in user.page.content()
    plays_one_word(user, api)
    user.presses("Next player, same board")
    user.page.go_back()
    user.page.get_by_role("button", name="Play today's board").click()
    user.sees("Can you beat Ana and Player 2?")


def test_back_does_not_reopen_a_game_whose_answers_have_been_seen(visit):
    user = visit("/boggle/new")
    user.page.get_by_role("button", name="Deal a board").click()
    user.presses("Start the clock")
    user.presses("Finish")
    user.page.go_back()
    user.address_has("/boggle/new$")
    user.page.go_forward()
    user.sees("Game over")


def test_the_results_are_not_offered_once_the_clock_runs(visit):
    user = visit(ANAS_CHALLENGE)
    offer = user.page.get_by_role("button", name="I have played")
    expect(offer).to_be_visible()
    with user.in_haste():
        user.presses("Start the clock")
        expect(offer).to_be_hidden()
    expect(offer).to_be_hidden()


@pytest.mark.slow
def test_the_daily_result_leads_to_its_own_board_in_any_time_zone(visit, api):
    zone = "Pacific/Kiritimati" if datetime.now(UTC).hour >= 11 else "Etc/GMT+12"
    user = visit("/boggle/new", timezone_id=zone)
    plays_todays_board(user, api)
    assert abs(datetime.fromisoformat(user.query["day"]).date() - datetime.now(UTC).date()) == timedelta(1)
    assert visit(daily_result(user).split()[-1]).query["board"] == user.query["board"]


@pytest.mark.slow
def test_a_later_try_at_the_daily_board_says_so(visit, site, api):
    user = visit("/boggle/new")
    plays_todays_board(user, api)
    assert not re.search(r"try \d", daily_result(user))
    user.presses("Retry this board")
    plays_one_word(user, api)
    assert "try 2" in daily_result(user)

    user.page = user.page.context.new_page()
    user.page.goto(f"{site}/boggle/new")
    user.page.get_by_role("button", name="Play today's board").click()
    user.sees("Game over")
    user.presses("Retry this board")
    plays_one_word(user, api)
    assert "try 3" in daily_result(user)
    user.presses("Next player, same board")
    user.reloads()
    plays_one_word(user, api)
    assert not re.search(r"try \d", daily_result(user))


@pytest.mark.slow
def test_the_next_player_s_unsent_words_come_back_at_the_game_s_first_address(visit, site):
    user = visit(GAME)
    says(user, "bingo")
    user.presses("Finish")
    user.presses("Next player, same board")
    says(user, "lingo")
    user.line.spoil_next(*["dropped"] * 20)
    says(user, "law", "wage")
    user.page.goto("about:blank")
    user.line.mend()
    user.page.goto(site + GAME)
    for word in ("LINGO", "LAW", "WAGE"):
        user.sees(word, "#panel")


def test_finish_does_not_take_the_place_of_start(phone):
    user = phone(TIMED)
    start = user.page.locator("#game-start").bounding_box()
    user.presses("Start the clock")
    assert user.page.locator("#game-finish").bounding_box()["x"] > start["x"] + start["width"]


@pytest.mark.slow
def test_a_game_that_ends_offline_says_that_its_words_will_be_scored(visit):
    user = visit(GAME)
    user.line.cut()
    says(user, "bingo")
    user.presses("Finish")
    expect(user.page.locator("#game-unscored")).to_be_visible()
    user.line.mend()
    user.sees("2 points from 1 word")
    expect(user.page.locator("#game-unscored")).to_be_hidden()
