import pytest
from playwright.sync_api import expect

from tests.samples import big_candies

TWO_ROUNDS = "/crush?board=13552/34331/32452/24455/14411"
ONE_MOVE = "/crush?board=234/342/121/415"


@pytest.mark.slow
def test_the_player_shows_phases_and_keeps_the_round_in_the_address(visit, by):
    user = visit(TWO_ROUNDS, by)
    user.presses("Next")
    assert (user.query["round"], user.query["phase"]) == ("1", "marked")
    user.presses("Last")
    user.presses("Back")
    user.address_shows("Round 2 of 2: crushed", "#caption")
    user.presses("First")
    user.uses(user.page.locator("#frame-play"))
    user.sees("Round 2 of 2: fallen", "#caption")


def test_candies_slide_unless_motion_is_reduced(visit):
    for motion, expected in (("no-preference", True), ("reduce", False)):
        user = visit(f"{TWO_ROUNDS}&round=1&phase=crushed", reduced_motion=motion)
        user.page.evaluate("""() => {
            const animate = Element.prototype.animate;
            window.slides = [];
            Element.prototype.animate = function (frames, timing) {
                slides.push(frames.transform[0]);
                return animate.call(this, frames, timing);
            };
        }""")
        user.presses("Next")
        assert ("translate(0px, -120px)" in user.page.evaluate("slides")) is expected


def test_a_picked_candy_tells_its_story_in_any_frame(visit, by):
    user = visit(f"{TWO_ROUNDS}&round=1", by)
    user.picks((3, 2))
    user.sees("This 5 started on row 1, column 3, and is crushed in round 2", "#caption")
    user.presses("First")
    expect(user.page.locator("#picture .picked")).to_have_attribute("y", "1.5")


@pytest.mark.slow
def test_swapping_by_drag_and_undo(visit, by):
    user = visit(ONE_MOVE, by)
    user.presses("Play")
    user.drags((0, 0), (0, 1))
    user.sees("makes no run", "#notice-board")
    user.drags((2, 1), (3, 1))
    user.sees("3 candies crushed")
    assert user.query["swaps"] == "2,1-3,1"
    user.sees("Round 1 of 1: fallen", "#caption")
    user.presses("Undo")
    user.sees("already stable")


def test_swapping_by_taps_and_editing_clears_it(visit, by):
    user = visit(ONE_MOVE, by)
    user.presses("Play")
    user.picks((3, 1), (2, 1))
    user.address_has("swaps=3,1-2,1")
    user.sees("Round 1 of 1: fallen", "#caption")
    user.presses("Edit")
    user.picks((0, 0))
    assert user.query == {"board": "134/342/121/415"}


def test_best_moves_are_marked_and_played(visit, by):
    user = visit(ONE_MOVE, by)
    user.presses("Best moves")
    expect(user.page.locator("#picture .move")).to_have_count(1)
    user.uses(user.page.locator("#move-1"))
    user.sees("3 candies crushed")
    user.presses("Best moves")
    user.sees("There is no move", "#panel")


def test_a_mark_on_the_board_plays_its_move(visit):
    user = visit(f"{ONE_MOVE}&tab=moves")
    user.page.locator(".move circle").click(force=True)
    user.address_has("swaps=2,1-3,1")


def test_dealing_a_board_to_play(visit):
    user = visit("/crush")
    user.opens("Examples")
    user.presses("Deal a board to play: no runs, at least one move")
    user.sees("already stable")
    user.presses("Best moves")
    expect(user.page.locator("#move-1")).to_be_visible()


@pytest.mark.slow
def test_a_large_cascade_comes_a_frame_at_a_time(visit):
    user = visit("/crush")
    user.types("board", big_candies(50))
    user.presses("Next")
    expect(user.page.locator("svg.board")).to_have_count(1)


@pytest.mark.slow
def test_a_refused_swap_keeps_the_best_moves_and_one_back_undoes_an_allowed_one(visit):
    user = visit(f"{ONE_MOVE}&tab=moves")
    user.drags((0, 0), (0, 1))
    user.sees("makes no run", "#notice-board")
    expect(user.page.locator("#move-1")).to_be_visible()
    user.drags((2, 1), (3, 1))
    user.sees("Round 1 of 1: fallen", "#caption")
    user.goes_back()
    assert "swaps" not in user.query
    expect(user.page.locator("#move-1")).to_be_visible()
