"""The home page's search, and its three ways in."""

import pytest
from playwright.sync_api import expect


def test_the_search_plays_to_a_solution_and_can_be_paused(visit):
    user = visit("/", reduced_motion="reduce")
    user.page.clock.install(time=0)
    user.page.clock.pause_at(3600)
    user.sees("a solution", "#demo-step")
    user.page.get_by_role("button", name="Play").click()
    user.page.get_by_role("button", name="Pause").click()
    paused = user.page.locator("#demo-step").text_content()
    user.page.clock.run_for(60_000)
    assert user.page.locator("#demo-step").text_content() == paused
    assert "a solution" not in paused
    user.page.get_by_role("button", name="Play").click()
    user.page.clock.run_for(60_000)
    user.sees("a solution", "#demo-step")
    expect(user.page.get_by_role("button", name="Play")).to_be_visible()


@pytest.mark.slow
def test_the_search_starts_by_itself(visit):
    page = visit("/").page
    step = page.locator("#demo-step")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    expect(step).not_to_have_text(step.text_content())


@pytest.mark.parametrize(("link", "address"), [("Learn or teach", "/learn$"), ("Play Boggle", "/boggle/new$")])
def test_ways_in(visit, link, address):
    user = visit("/")
    user.page.get_by_role("link", name=link).click()
    user.address_has(address)


def test_debugging_starts_from_the_chosen_tasks_stub(visit):
    user = visit("/", works_ahead=False)
    user.page.get_by_role("link", name="Debug my code").click()
    user.page.get_by_role("button", name="Subsets", exact=True).click()
    user.sees("def subsets(", "#code-editor")
