"""What is on screen together while a run is stepped through, and what stays put."""

from itertools import combinations
from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.e2e.code_editor import STORES_ITS_PATH
from tests.e2e.fit import FAULTS, IS_INSIDE
from tests.sampling import sampled
from webapp.problems.registry import PROBLEMS

LAPTOP, PHONE = {"width": 1440, "height": 900}, {"width": 390, "height": 844}
SEARCHES = [problem.name for problem in PROBLEMS if problem.search]
# Its fault is further down than a phone's editor shows.
LONG_AND_WRONG = "// A note.\n" * 15 + STORES_ITS_PATH
BUTTON_IS_UNCOVERED = """() => {
    const button = document.getElementById("code-test");
    const { x, y, width, height } = button.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === button;
}"""


def comes_into_view(page, selector, within=None):
    page.wait_for_function(IS_INSIDE, arg=[selector, within])


def overlap(one, other):
    return all(
        min(one[start] + one[size], other[start] + other[size]) - max(one[start], other[start]) > 1
        for start, size in (("x", "width"), ("y", "height"))
    )


def share_the_screen(page, *parts):
    for part in parts:
        comes_into_view(page, part)
    boxes = {part: page.locator(part).bounding_box() for part in parts}
    assert [pair for pair in combinations(parts, 2) if overlap(*map(boxes.get, pair))] == []


@pytest.mark.parametrize("name", sampled(SEARCHES, 6))
@pytest.mark.parametrize("language", ["python", "javascript"])
def test_a_laptop_shows_a_search_with_its_whole_listing(visit, name, language):
    page = visit(f"/{name}?step=9&listed_in={language}", viewport=LAPTOP, works_ahead=False).page
    share_the_screen(page, "#listing", "#tree", "#picture", "#watch", "#player")
    for line in ("first", "last"):
        comes_into_view(page, f"#listing li:{line}-child", "#listing")


@pytest.mark.parametrize("name", sampled(SEARCHES, 6, first=1))
def test_a_phone_shows_the_current_line_with_the_tree_and_the_player(visit, name):
    user = visit(f"/{name}?step=8", "touch", viewport=PHONE)
    user.waits()
    # The panel's height follows the title bar's, which is measured as a frame is drawn.
    user.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    user.page.evaluate("new Promise(requestAnimationFrame)")
    button = user.page.locator("#frame-next").bounding_box()
    user.presses("Next")
    user.sees("Step 9", "#caption")
    share_the_screen(user.page, "#listing", "#tree", "#picture", "#player")
    comes_into_view(user.page, "#listing [aria-current]", "#listing")
    assert user.page.locator("#frame-next").bounding_box() == button


def test_without_scripts_the_tree_is_fitted_to_its_place(visit):
    page = visit("/queens?n=5&step=40", viewport=LAPTOP, java_script_enabled=False).page
    assert page.locator("#tree > svg").bounding_box() == page.locator("#tree").bounding_box()


def test_the_player_is_in_reach_in_a_short_window(visit):
    page = visit("/queens?step=9", viewport={"width": 360, "height": 560}, works_ahead=False).page
    comes_into_view(page, "#player")


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_tabs_and_the_masthead_stay_put(visit, site, viewport):
    user = visit("/queens?n=4", viewport=viewport)
    page = user.page
    page.wait_for_function("() => document.fonts.status === 'loaded'")
    places = {part: page.locator(part).bounding_box() for part in (".masthead", ".tabs")}
    for label, part in (("Search", "#tree"), ("Pruning", ".chart"), ("Results", ".thumbnails")):
        user.presses(label)
        expect(page.locator(part).first).to_be_visible()
        assert {part: page.locator(part).bounding_box() for part in places} == places
    for address in ("/", "/learn", "/debug", "/nowhere"):
        page.goto(site + address)
        assert page.locator(".masthead").bounding_box() == places[".masthead"]


def after_a_wrong_answer(visit, viewport, view="", **options):
    user = visit(f"/debug?{urlencode({'code': LONG_AND_WRONG})}{view}", viewport=viewport, **options)
    expect(user.page.locator(".cm-content")).to_be_visible()
    comes_into_view(user.page, "#code-test")
    user.presses("Test my code")
    expect(user.page.locator("#code-verdict")).to_have_attribute("data-verdict", "wrong", timeout=120_000)
    expect(user.page.locator("#code-fix")).to_be_attached(timeout=120_000)
    user.presses("Give me a hint")
    expect(user.page.locator(".cm-line.at-fault")).to_be_in_viewport(ratio=0.9)
    return user


@pytest.mark.parametrize(
    ("viewport", "view"),
    sampled([(LAPTOP, ""), ({"width": 1024, "height": 768}, ""), ({"width": 800, "height": 450}, "&embed=true")], 3),
    ids=str,
)
def test_a_wide_window_holds_the_whole_workbench(visit, viewport, view):
    user = after_a_wrong_answer(visit, viewport, view)
    page = user.page
    share_the_screen(page, "#code-editor", "#headline", "#verdict", "#tree", "#watch", "#player")
    comes_into_view(page, "#frame-slider", ".transport")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    button, tree = page.locator("#frame-next").bounding_box(), page.locator("#tree").bounding_box()
    user.presses("First")
    user.sees("Step 0", "#caption")
    page.locator("#verdict-fold > summary").click()
    page.wait_for_function("height => document.getElementById('tree').offsetHeight > height + 40", arg=tree["height"])
    assert page.locator("#frame-next").bounding_box() == button


@pytest.mark.slow
def test_a_phone_shows_the_verdict_and_then_the_run_with_its_line(visit):
    user = after_a_wrong_answer(visit, PHONE, by="touch")
    page = user.page
    share_the_screen(page, "#code-editor", "#headline", "#code-verdict", "#player")
    button = page.locator("#frame-next").bounding_box()
    user.presses("Show me why")
    for press in ("Next", "First"):
        user.presses(press)
        share_the_screen(page, "#code-editor", "#tree", "#watch", "#player")
        expect(page.locator(".cm-line.current")).to_be_in_viewport(ratio=0.9)
        assert page.locator("#frame-next").bounding_box() == button

    page.locator(".cm-content").focus()
    page.keyboard.type(" ")
    page.wait_for_function(BUTTON_IS_UNCOVERED)


@pytest.mark.parametrize(("viewport", "scheme"), sampled([(PHONE, "dark"), (LAPTOP, "light")], 2), ids=str)
@pytest.mark.slow
def test_a_verdict_and_its_run_are_accessible_and_tidy(visit, viewport, scheme):
    page = after_a_wrong_answer(visit, viewport, color_scheme=scheme).page
    found = Axe().run(page)
    assert not found.violations_count, found.generate_report()
    assert page.evaluate(FAULTS) == []


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_home_page_opens_on_the_workbench_and_a_board(visit, viewport):
    page = visit("/", viewport=viewport).page
    expect(page.get_by_role("link", name="Debug my code")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("Python, JavaScript, TypeScript or Java")).to_be_in_viewport(ratio=1)
    comes_into_view(page, ".demo-board")
