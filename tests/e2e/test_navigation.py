import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


@pytest.mark.slow
def test_a_problem_is_found_by_number_from_any_page(visit):
    user = visit("/queens?n=4&step=3")
    page = user.page
    page.locator("#all-problems summary").press("Enter")
    expect(page.get_by_label("Find a problem")).to_be_focused()
    assert not Axe().run(page).violations_count
    page.keyboard.type("n 90")
    assert user.query["step"] == "3"
    page.get_by_label("Find a problem").fill("90")
    page.keyboard.press("Enter")
    user.sees("6 subsets")


def test_the_menu_fits_a_phone_and_closes_like_one(visit):
    page = visit("/subsets", viewport={"width": 320, "height": 640}).page
    menu, directory = page.locator("#all-problems summary"), page.locator(".directory")
    menu.click()
    box = directory.bounding_box()
    assert 0 <= box["x"] < box["x"] + box["width"] <= 320
    page.keyboard.press("Escape")
    expect(directory).to_be_hidden()
    expect(menu).to_be_focused()
    menu.click()
    page.mouse.click(2, 2)
    expect(directory).to_be_hidden()


def test_going_back_closes_the_link_to_the_state_that_was_left(visit):
    user = visit("/subsets")
    user.types("items", "x, y")
    user.shares()
    user.goes_back()
    expect(user.page.locator("#share")).to_be_hidden()
