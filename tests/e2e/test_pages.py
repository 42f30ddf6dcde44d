"""What every page does: edits, errors, the address bar, and working without scripts."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.e2e.fit import FAULTS
from tests.inputs import inputs_of
from tests.samples import GREEDY_TRAP, big_tiles, spelled_on
from tests.sampling import sampled
from webapp.problems.registry import PROBLEMS

EDITS = [(problem.name, *inputs_of(problem.name).edit) for problem in PROBLEMS]


@pytest.mark.parametrize(("name", "field", "good", "answer", "bad", "message"), sampled(EDITS, 3))
def test_an_edit_and_an_error(visit, name, field, good, answer, bad, message):
    user = visit(f"/{name}")
    user.types(field, bad)
    user.sees(message, f"#error-{field}")
    user.box_holds(field, bad)
    expect(user.box(field)).to_have_attribute("aria-invalid", "true")
    user.types(field, good)
    user.sees(answer)
    expect(user.page.locator(f"#error-{field}")).to_be_hidden()
    user.address_shows(answer)


@pytest.mark.parametrize(("name", "field", "good", "answer", "bad", "message"), sampled(EDITS, 6, first=1))
def test_forms_work_without_scripts(visit, name, field, good, answer, bad, message):
    user = visit(f"/{name}", java_script_enabled=False)
    for text, where, expected in ((bad, f"#error-{field}", message), (good, "#headline", answer)):
        user.box(field).fill(text)
        user.page.get_by_role("button", name="Solve").click()
        user.sees(expected, where)
    user.address_has(f"{field}=")


@pytest.mark.slow
def test_paging_stepping_and_sharing_work_without_scripts(visit):
    user = visit("/queens?n=8", java_script_enabled=False)
    for button, where, text in [
        ("Next page", "#panel", "Results 51 to 92"),
        ("Search", "#caption", "Step 0"),
        ("Next solution", "#caption", "a solution"),
        ("Share", "#share-link", "/queens?n=8&offset=50&step="),
    ]:
        user.page.get_by_role("button", name=button, exact=True).click()
        user.sees(text, where)


@pytest.mark.parametrize("problem", sampled(PROBLEMS, 6, first=3), ids=lambda problem: problem.name)
def test_random_puts_its_input_in_the_address(visit, problem):
    user = visit(f"/{problem.name}")
    user.presses("Random")
    assert user.query
    assert "random" not in user.query
    first = next(name for name in problem.model.model_fields if name in user.query)
    visit(user.address).box_holds(first, user.box(first).input_value())


def test_the_first_journey(visit):
    user = visit("/crush")
    user.pastes("Input: board = [[1,3,5,5,2],[3,4,3,3,1],[3,2,4,5,2],[2,4,4,5,5],[1,4,4,1,1]]")
    user.sees("6 candies crushed in 2 rounds")
    for caption in ("1 of 2: 3 candies in runs", "1 of 2: crushed", "1 of 2: fallen", "2 of 2: 3 candies in runs"):
        user.presses("Next")
        user.sees(caption, "#caption")

    user = visit("/boggle")
    user.picks((0, 3))
    user.page.keyboard.type("x")
    user.types("guess", "BINGO")
    user.sees("BINGO is on the board")
    expect(user.page.locator("#picture .order")).to_have_text(list("12345"))
    assert user.query == {"board": "ILAX/BNGE/IUAO/ASRL", "guess": "BINGO"}

    user = visit("/queens")
    user.types("n", "8")
    expect(user.page.locator(".thumbnails li")).to_have_count(50)
    user.presses("Next page")
    expect(user.page.locator(".thumbnails li")).to_have_count(42)
    visit(user.copies_link()).sees("Results 51 to 92 of 92", "#panel")


def test_back_and_forward_skip_keystrokes(visit):
    user = visit("/subsets?items=1")
    entries = user.page.evaluate("history.length")
    user.box("items").press("End")
    for key in ",2,3":
        user.page.keyboard.type(key)
        user.waits()
    user.sees("8 subsets")
    assert user.page.evaluate("history.length") == entries + 1
    user.page.go_back()
    user.sees("2 subsets")
    user.box_holds("items", "1")
    user.page.go_forward()
    user.sees("8 subsets")
    user.page.reload()
    user.box_holds("items", "1, 2, 3")


def test_a_pasted_line_fills_every_box_it_names(visit):
    user = visit("/distribute")
    user.box("nums").select_text()
    user.pastes("Input: nums = [1,1,2,2], quantity = [2,2]")
    user.box_holds("quantity", "2, 2")
    user.types("quantity", "3")
    user.sees("cannot all be filled")


def test_a_lost_connection_offers_a_retry(visit):
    user = visit("/queens")
    user.page.route("**/queens", lambda route: route.abort())
    user.types("n", "8")
    user.sees("cannot be reached", "#toast")
    user.page.unroute("**/queens")
    user.presses("Retry")
    user.sees("92 solutions")
    expect(user.page.locator("#toast")).to_be_hidden()


def test_a_long_board_survives_a_reload_and_is_stored_only_when_shared(visit):
    board = big_tiles(60)
    user = visit("/boggle")
    user.types("board", board)
    user.types("guess", spelled_on(board, 20))
    user.sees("too long for the address", "#panel")
    visit(user.address).sees("address alone is not enough")
    user.page.reload()
    user.sees("is on the board")

    link = user.copies_link()
    user.address_has("board_id=")
    friend = visit(link)
    friend.sees("is on the board")
    with friend.page.expect_request(re.compile("/boggle$")) as request:
        friend.types("guess", "QQQ")
    assert len(request.value.post_data) < 1000


def test_jumping_to_a_result(visit):
    user = visit("/permutations?items=1,2,3,4&order=lex")
    user.types("jump", "25")
    user.page.keyboard.press("Enter")
    user.sees("last result is number 24", "#notice-list")
    user.types("jump", "24")
    user.page.keyboard.press("Enter")
    expect(user.page.locator(".rows .result")).to_have_text(["4 3 2 1"])
    user.presses("A random one")
    assert int(user.query.get("offset", 0)) < 24


@pytest.mark.slow
def test_sixteen_queens_are_counted_in_slices_until_stopped(visit):
    # The blocked corner spoils the symmetry by which a fast machine counts the empty board in one request.
    user = visit("/queens?n=16&board=" + "/".join(["%23" + "." * 15, *["." * 16] * 15]))
    user.page.get_by_role("button", name="Go on counting").click()
    user.sees("solutions so far")
    user.presses("Stop")
    expect(user.page.get_by_role("button", name="Go on counting")).to_be_visible()
    assert user.page.locator("#panel progress").evaluate("bar => 0 < bar.value && bar.value < bar.max")


VIEWS = [
    "/",
    "/?q=sub",
    "/debug",
    "/api",
    "/nowhere",
    *(f"/{problem.name}" for problem in PROBLEMS),
    "/crush?tab=moves",
    f"/crush?board={GREEDY_TRAP}&tab=plan&pick=4,2",
    "/crush?board=1,x",
    "/boggle?board=PERS/LATG/SINE/TERS&tab=words",
    "/boggle?board=PERS/LATG/SINE/TERS&paper=pal,xyz",
    "/boggle/play?board=PERS/LATG/SINE/TERS&seconds=180",
    "/boggle?board=PERS/LATG/SINE/TERS&paper=Ana: pal, sin Bo: pal",
    "/boggle/new",
    "/subsets?tab=code",
    "/queens?n=4&step=40",
    "/queens?n=4&step=40&embed=true",
    "/queens?n=8&step=400&present=true",
    "/queens?n=4&step=4&predict=true",
    "/distribute?step=4&predict=true&embed=true",
    "/max-score?step=61",
    "/crush?hide=true",
    "/paths?tab=pruning",
    "/subsets?items=1,2&answer=[[3]]",
]


LIGHT, DARK = ("light", "mouse"), ("dark", "touch")


@pytest.mark.parametrize(
    ("view", "scheme", "by"),
    sampled([(view, *LIGHT) for view in VIEWS], 8) + sampled([(view, *DARK) for view in VIEWS], 8, first=4),
)
def test_every_view_is_accessible_and_fits_its_screen(visit, view, scheme, by):
    page = visit(view, by, color_scheme=scheme, works_ahead=False).page
    found = Axe().run(page)
    assert not found.violations_count, found.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


CRAMPED_VIEWS = [
    "/learn",
    "/paths?grid=S........../" + ".........../" * 9 + "..........E",
    "/max-score?nums=1000000000,999999999,500000000,333333333",
    "/sudoku?board=11../..../..../....",
    "/queens?n=20",
    "/parentheses?n=30&offset=1000000000000000",
    *(f"/{problem.name}?step=7" for problem in PROBLEMS if problem.search),
]


@pytest.mark.parametrize("view", sampled(VIEWS + CRAMPED_VIEWS, 4, first=2))
def test_every_view_is_tidy_on_the_smallest_phone(visit, view):
    page = visit(view, viewport={"width": 320, "height": 640}, works_ahead=False).page
    assert page.evaluate(FAULTS) == []


@pytest.mark.slow
def test_the_filled_button_starts_the_search_playing(visit, by):
    user = visit("/queens?n=4", by)
    user.presses("Watch the search")
    user.address_has(r"step=([2-9]|\d\d)")
    user.presses("Pause")
    expect(user.page.locator("#watch-search")).to_be_hidden()
    user.goes_back()
    expect(user.page.locator("#watch-search")).to_be_visible()


def test_a_wrong_output_takes_the_headline_until_it_is_mended(visit):
    user = visit("/subsets?items=1&tab=check")
    user.types("answer", "[[1]]")
    expect(user.page.locator("#headline .tone-no")).to_have_text("Your answer is wrong.")
    user.types("answer", "[[1], []]")
    expect(user.page.locator("#headline .tone-yes")).to_have_text("There are 2 subsets.")


def test_the_page_says_why_a_large_board_has_no_palette(visit):
    user = visit("/boggle")
    why = user.page.get_by_text("more than 2,500 cells")
    expect(why).to_be_hidden()
    user.types("board", big_tiles(51))
    expect(why).to_be_visible()
    expect(user.page.locator(".palette")).to_be_hidden()


def test_a_slip_in_go_to_step_gets_a_notice_beside_its_box(visit):
    user = visit("/queens?n=4&step=3")
    user.types("frame", "4o")
    user.keys("Enter")
    user.sees("4o", "#notice-list")
    expect(user.page.locator("#notice-list")).to_be_in_viewport()
    user.sees("Step 3", "#caption")
    user.sees("2 solutions")


def test_a_box_stays_put_while_its_picture_changes(visit):
    user = visit("/max-score")
    place = user.box("nums").bounding_box()
    for text in ("1 2 3", "1 2 3 4 5 6 7 8 9 10"):
        user.types("nums", text)
        assert user.box("nums").bounding_box() == place


def test_focus_stays_in_the_panel_when_its_button_goes(visit):
    user = visit("/queens?n=8", "keyboard")
    user.presses("Next page")
    expect(user.page.locator("#panel")).to_be_focused()


def test_enter_in_a_jump_box_works_without_scripts(visit):
    user = visit("/queens?n=8", java_script_enabled=False)
    user.box("jump").fill("60")
    user.box("jump").press("Enter")
    user.sees("Results 60 to 92", "#panel")
