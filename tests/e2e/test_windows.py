"""Frames come in windows, so that stepping does not wait on the network."""

import pytest

from tests.samples import big_candies


@pytest.mark.parametrize(("start", "key", "end"), [(0, "ArrowRight", 100), (100_000, "ArrowLeft", 99_900)])
def test_a_hundred_steps_take_far_fewer_requests(visit, start, key, end):
    user = visit(f"/queens?n=10&step={start}")
    user.line.slow(100)
    for _ in range(100):
        user.page.keyboard.press(key)
        user.page.wait_for_selector("#workbench:not(.is-waiting)", state="attached")
    user.sees(f"Step {end:,} of", "#caption")
    # A slow server fits fewer frames in a reply. The benchmark measures the aim of ten requests.
    assert len(user.line.posts) <= 40


@pytest.mark.parametrize(
    ("address", "label"), [("/queens?n=10&step=100000", "Step 100,001 of"), ("/crush", "Round 1 of")]
)
def test_a_step_shows_with_no_reply_at_all(visit, address, label):
    user = visit(address)
    with user.in_haste():
        user.keys("ArrowRight")
        assert label in user.page.locator("#caption").text_content()


def test_frames_of_an_old_board_are_not_shown_for_a_new_one(visit):
    user = visit("/crush?board=111/234")
    user.pastes(big_candies(8, 3))
    user.keys("ArrowRight")
    fresh = visit(user.page.url)
    assert user.page.locator("#picture").inner_html() == fresh.page.locator("#picture").inner_html()


def test_a_frame_does_not_leave_the_headline_of_an_old_input(visit):
    user = visit("/subsets?items=1&step=0")
    with user.in_haste():
        user.page.locator("[value='random=any']").first.click()
        user.page.locator("[value='move=1']").click()
    assert user.page.locator("#headline").inner_text() == visit(user.page.url).page.locator("#headline").inner_text()
