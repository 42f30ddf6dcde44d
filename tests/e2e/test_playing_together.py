"""A family on their phones: starting a game, passing a challenge on, and the board of the day."""

import re
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.e2e.boards import GAME
from tests.e2e.visitor import Visitor
from tests.samples import big_tiles


def says(user, *words):
    for word in words:
        user.box("attempt").fill(word)
        user.box("attempt").press("Enter")
    user.waits()


def finishes_as(user, name):
    user.presses("Finish")
    user.types("name", name)


def ranking(user):
    return [row.split("\t") for row in user.page.locator(".ranking tbody tr").all_inner_texts()]


@pytest.mark.slow
def test_three_players_with_a_reload_and_a_cut_line(phone):
    ana = phone(f"{GAME}&seconds=600")
    ana.presses("Start the clock")
    says(ana, "bingo", "lingo", "sibling")
    finishes_as(ana, "Ana")
    link = ana.shares("Challenge a friend")
    assert not re.search("ana|bingo", link, re.IGNORECASE)

    bo = phone(link)
    bo.sees("Can you beat Ana?")
    bo.presses("Start the clock")
    says(bo, "lingo")
    bo.reloads()
    bo.line.cut()
    says(bo, "sugar", "law")
    bo.line.mend()
    bo.sees("5 points from 3 words")
    assert "SIBLING" not in bo.page.content()
    for part in ("#picture", "#clock", "#scoreboard", "#notice-board p", "#field-attempt"):
        bo.page.evaluate("scrollTo(0, 0)")
        expect(bo.page.locator(part)).to_be_in_viewport(ratio=1)
    bo.line.slow(300)
    with bo.in_haste():
        finishes_as(bo, "Bo")
    bo.sees("Ana wins with 7 points")

    cy = phone(bo.copies_link(), color_scheme="dark")
    cy.sees("Can you beat Ana and Bo?")
    says(cy, "sibling", "wage", "orange", "bingo")
    finishes_as(cy, "Cy <b>")
    cy.reloads()
    cy.sees("Cy <b> wins with 4 points")
    assert ranking(cy) == [
        ["1", "Cy <b> (you)", "2", "2", "4"],
        ["2", "Bo", "2", "1", "3"],
        ["3", "Ana", "0", "3", "0"],
    ]
    expect(cy.page.locator("#panel s")).to_have_count(6)
    assert Axe().run(cy.page).generate_snapshot() == ""

    ana.page.goto(cy.copies_link())
    ana.sees("Cy <b> wins")
    assert [row[1] for row in ranking(ana)] == ["Cy <b>", "Bo", "Ana (you)"]
    stranger = phone(cy.copies_link())
    stranger.presses("I have played")
    assert [row[1] for row in ranking(stranger)] == ["Cy <b>", "Bo", "Ana"]
    expect(stranger.page.locator(".ranking")).to_be_in_viewport(ratio=1)
    ana.presses("Play a new board")
    ana.sees("How many words")
    assert ana.query.keys() == {"board", "seconds"}


@pytest.mark.slow
def test_one_link_sent_to_two_friends_ranks_all_three_from_their_two_links(phone):
    ana = phone(GAME)
    says(ana, "bingo", "law")
    finishes_as(ana, "Ana")
    challenge, replies = ana.shares("Challenge a friend"), []
    for name, words in (("Bo", ["law", "sugar", "orange"]), ("Cy", ["wage"])):
        friend = phone(challenge)
        says(friend, *words)
        finishes_as(friend, name)
        replies.append(friend.shares("Challenge a friend"))
    ana.presses("Retry this board")
    says(ana, "lingo")
    ana.presses("Finish")
    for link in replies:
        ana.page = ana.page.context.new_page()
        ana.page.goto(link)
        ana.sees("Bo wins")
    expect(ana.page.locator(".ranking tbody tr")).to_have_count(3)
    assert [row[:2] for row in ranking(ana)] == [["1", "Bo"], ["2", "Ana (you)"], ["3", "Cy"]]
    expect(ana.page.locator(".ranking")).to_be_in_viewport(ratio=1)

    friend.page.goto(ana.shares("Challenge a friend"))
    friend.sees("Bo wins")
    assert [row[1] for row in ranking(friend)] == ["Bo", "Ana", "Cy (you)"]


@pytest.mark.slow
def test_a_player_with_no_name_who_shared_before_the_end_is_ranked_once(phone):
    first = phone(GAME)
    says(first, "bingo")
    friend = phone(first.shares("Challenge a friend"))
    says(first, "sibling")
    first.presses("Finish")
    says(friend, "law")
    finishes_as(friend, "Bo")
    first.page.goto(friend.shares("Challenge a friend"))
    first.sees("wins with 7 points")
    assert len(ranking(first)) == 2


@pytest.mark.slow
def test_today_s_result_and_the_language_are_there_in_a_new_tab(phone, site, api):
    user = phone("/boggle/new")
    user.page.get_by_role("radio", name="French").check()
    user.page.get_by_role("button", name="Play today's board").tap()
    user.presses("Start the clock")
    says(user, api("boggle/words", board=user.query["board"], dictionary="french")["results"][0]["word"])
    user.presses("Finish")
    later = Visitor(user.page.context.new_page(), "touch")
    later.page.goto(f"{site}/boggle/new")
    expect(later.page.get_by_role("radio", name="French")).to_be_checked()
    later.presses("Play today's board")
    later.sees("Game over")


@pytest.mark.slow
def test_one_phone_is_passed_round(phone):
    user = phone(GAME)
    says(user, "bingo", "law")
    finishes_as(user, "Ana")
    with user.in_haste():
        user.presses("Next player, same board")
    user.box_holds("name", "")
    assert "BINGO" not in user.page.content()
    says(user, "law")
    user.presses("Finish")
    assert [row[1] for row in ranking(user)] == ["Ana", "Player 2 (you)"]


@pytest.mark.slow
def test_sharing_a_challenge_that_must_be_stored_leaves_the_game_as_it_was(phone):
    random = Random(0)
    words = ",".join("".join(random.choices("ABCDEFGHIJKLMNOPRSTU", k=5)) for _ in range(300))
    user = phone(f"{GAME}&words=BINGO,LINGO,{words}&beat=1")
    says(user, "bingo")
    friend = phone(user.shares("Challenge a friend"))
    says(user, "lingo")
    user.reloads()
    user.presses("Finish")
    user.sees("Game over: 4 points")
    friend.sees("Can you beat Player 1?")


def test_from_the_home_page_to_a_game_in_spanish(visit, by):
    user = visit("/", by)
    user.uses(user.page.get_by_role("link", name="Play Boggle"))
    for choice in ("Spanish", "5 × 5", "1 minute"):
        user.page.get_by_role("radio", name=choice).check()
    user.uses(user.page.get_by_role("button", name="Deal a board"))
    user.sees("1:00", "#clock")
    assert (user.query["dictionary"], user.query["board"].count("/")) == ("spanish", 4)


@pytest.mark.slow
def test_the_board_of_the_day_gives_a_result_and_a_streak(phone, api):
    user = phone("/boggle/new", timezone_id="UTC")
    days = [(datetime.now(UTC).date() - timedelta(days)).isoformat() for days in (1, 2, 4)]
    user.page.evaluate("days => localStorage.setItem('boggle-days', JSON.stringify(days))", days)
    user.page.reload()
    user.sees("Your streak: 2 days.", "#streak")
    user.page.get_by_role("button", name="Play today's board").tap()
    user.presses("Start the clock")
    word = api("boggle/words", board=user.query["board"])["results"][0]["word"]
    says(user, word)
    user.presses("Finish")
    user.sees("3 days, with today", "#streak")
    user.presses("Copy my result")
    user.sees("Copied", "#daily")
    copied = user.page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(
        r"Gridtrace Boggle, ([\d-]+), English\n\d+ points from 1 word\n.\nhttp\S+/boggle/daily\?day=\1", copied
    )


@pytest.mark.slow
def test_a_large_board_zooms_and_a_long_path_s_tiles_lead_to_their_places(visit):
    board = big_tiles(30, "ABCDEFGHIJKLMNOP").split()
    rows = "/".join(board)
    user = visit(f"/boggle/play?board={rows}")
    user.presses("Zoom in")
    expect(user.page.locator("#stage")).to_have_class(re.compile("is-zoomed"))

    user = visit(f"/boggle?board={rows}&guess={board[3]}")
    expect(user.page.locator("#picture .path-end")).to_have_count(2)
    for _ in range(3):
        user.presses("Zoom in")
    for tile, end in (("first", ".path-end:not(.last)"), ("last", ".path-end.last")):
        getattr(user.page.locator(".spelling button"), tile).click()
        expect(user.page.locator(end)).to_be_in_viewport()


@pytest.mark.slow
def test_a_timed_game_cannot_be_finished_before_it_starts(visit):
    user = visit("/boggle/daily", "touch")
    expect(user.page.locator("#game-finish")).to_be_hidden()
    user.presses("Start the clock")
    expect(user.page.locator("#game-finish")).to_be_visible()
