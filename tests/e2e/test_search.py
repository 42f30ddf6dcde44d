import pytest
from playwright.sync_api import expect


@pytest.mark.slow
def test_stepping_moves_all_four_views(visit, by):
    user = visit("/queens?n=4", by)
    user.presses("Search")
    user.presses("Next")
    user.presses("Next")
    user.sees("Row 2, column 1 is attacked by the queen in row 1", "#caption")
    user.sees("if any(abs(c - column)", ".listing [aria-current] >> nth=0")
    expect(user.page.locator("#picture .queen")).to_have_count(1)
    expect(user.page.locator(".node.current")).to_have_id("node-2")
    visit(user.address).sees("Step 2 of 78", "#caption")


@pytest.mark.slow
def test_skips_nodes_and_results_lead_to_their_steps(visit, by):
    user = visit("/queens?n=4&step=1", by)
    user.presses("Next backtrack")
    user.sees("Lift the queen from row 2, column 3", "#caption")
    user.presses("Skip subtree")
    user.sees("Lift the queen from row 1, column 1", "#caption")
    user.presses("Next solution")
    user.sees("1 solution so far", "#panel")
    user.page.locator("#node-1").press("Enter") if by == "keyboard" else user.uses(user.page.locator("#node-1"))
    user.sees("Step 1 of", "#caption")
    user.presses("Results")
    user.uses(user.page.locator("#result-2"))
    user.sees("2 solutions so far", "#panel")
    user.sees("a solution", "#caption")


@pytest.mark.slow
def test_scrubbing_eight_queens_keeps_the_page_small(visit):
    user = visit("/queens?n=8&step=0")
    slider = user.page.locator("#frame-slider").bounding_box()
    user.page.mouse.move(slider["x"] + 5, slider["y"] + 10)
    user.page.mouse.down()
    user.page.mouse.move(slider["x"] + slider["width"] / 2, slider["y"] + 10, steps=30)
    user.page.mouse.up()
    user.waits()
    assert user.query["step"] == user.page.locator("#frame-slider").input_value() != "0"
    assert user.page.locator(".node").count() < 100


@pytest.mark.slow
def test_playing_runs_until_paused(visit):
    user = visit("/subsets?items=1,2&step=0")
    user.page.locator("#frame-speed").select_option("16")
    user.page.locator("h1").click()
    user.page.keyboard.press("Space")
    user.sees("Step 16 of 16", "#caption")
    expect(user.page.locator("#frame-play")).to_have_attribute("aria-label", "Play")


def test_a_switch_changes_the_search_but_not_the_answer(visit, by):
    user = visit("/queens?n=4&tab=pruning", by)
    user.sees("17", ".chart .current")
    user.uses(user.page.get_by_role("switch"), "Space")
    user.sees("341", ".chart .current")
    user.sees("2 solutions")
    expect(visit(user.address).page.get_by_role("switch")).not_to_be_checked()


def test_checking_an_answer(visit):
    user = visit("/queens?n=4")
    user.presses("Check my answer")
    user.types("answer", "[[1,3,0,2]]")
    user.sees("1 missing", "#panel")
    user.address_shows("1 missing", "#panel")


@pytest.mark.slow
def test_the_code_follows_the_step_in_either_language_and_form(visit, by):
    user = visit("/paths?grid=S../.../..E&step=1", by)
    line = user.page.locator(".listing [aria-current]").first
    user.presses("JavaScript")
    expect(line).to_contain_text("count += walk(step, rest);")
    assert (user.query["step"], user.query["listed_in"]) == ("1", "javascript")
    box, pane = line.bounding_box(), user.page.locator("#listing").bounding_box()
    assert pane["y"] <= box["y"] <= pane["y"] + pane["height"] - box["height"]

    user = visit("/subsets?items=1,2&step=5", by)
    user.presses("Loop")
    user.sees("Step 0 of 10", "#caption")
    user.sees("extend(0)", ".watch")
