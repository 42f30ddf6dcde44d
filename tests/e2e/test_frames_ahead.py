"""Frames come ahead of need, so that stepping does not wait on the network. tests/js/store/ has the rules' tests."""

from urllib.parse import urlsplit

import pytest

from tests.samples import big_candies
from webapp.web.screens import frames_ahead


@pytest.mark.slow
def test_a_hundred_steps_take_at_most_ten_requests(visit, site, make_client, monkeypatch):
    # A server stops rendering frames when its time is up. This one's never is, however slow the machine.
    monkeypatch.setattr(frames_ahead, "monotonic", lambda: 0)
    client, posts = make_client(), []

    def answer(route):
        request = route.request
        posts.append(request.url)
        headers = {name: text for name, text in request.headers.items() if name != "accept-encoding"}
        reply = client.post(urlsplit(request.url).path, data=request.post_data_buffer, headers=headers)
        route.fulfill(status=reply.status_code, content_type=reply.content_type, body=reply.data)

    user = visit("/healthz")
    user.page.route(lambda url: urlsplit(url).path.startswith("/queens") and "?" not in url, answer)
    user.page.goto(f"{site}/queens?n=10&step=5000")
    for _ in range(100):
        user.page.keyboard.press("ArrowLeft")
        user.page.wait_for_selector("#page-form:not(.is-waiting)", state="attached")
    user.sees("Step 4,900 of", "#caption")
    assert len(posts) <= 10


def test_a_step_shows_with_no_reply_and_never_for_an_old_board(visit):
    user = visit("/crush")
    with user.in_haste():
        user.keys("ArrowRight")
        assert "Round 1 of" in user.page.locator("#caption").text_content()
    user.pastes(big_candies(8, 3))
    user.keys("ArrowRight")
    stepped = user.page.locator("#picture").inner_html()
    user.reloads()
    assert user.page.locator("#picture").inner_html() == stepped


def test_a_step_deep_in_a_search_shows_with_no_reply(visit):
    user = visit("/queens?n=10&step=100000")
    with user.in_haste():
        user.keys("ArrowRight")
        assert "Step 100,001 of" in user.page.locator("#caption").text_content()


@pytest.mark.parametrize(("side", "is_fetched"), [(8, True), (40, False)])
def test_only_a_small_board_s_frames_are_fetched_on_the_chance(visit, side, is_fetched):
    user = visit("/crush", works_ahead=True)
    user.page.clock.install()
    user.line.posts.clear()
    user.types("board", big_candies(side))
    user.page.clock.run_for(5000)
    user.waits()
    assert any(url.endswith("/frames") for url in user.line.posts) == is_fetched
