from itertools import product

import pytest
from playwright.sync_api import expect

from tests.e2e.fit import is_in_view
from tests.sampling import crossed, sampled
from tests.servers import serving
from webapp.problems.registry import PROBLEMS

SEARCHES = [problem.name for problem in PROBLEMS if problem.search]
STEPS = [f"/{name}?step=9" for name in SEARCHES] + ["/combinations?n=49&k=6&step=90", "/queens?n=30&step=900"]
SCREENS = [(1280, 720, ""), (390, 844, ""), (1920, 1080, ""), (1280, 720, "&present=true"), (640, 360, "&embed=true")]


@pytest.mark.parametrize(("address", "screen"), crossed(STEPS, SCREENS), ids=str)
def test_board_tree_and_player_share_the_first_screen(visit, address, screen):
    width, height, view = screen
    user = visit(address + view, viewport={"width": width, "height": height}, works_ahead=False)
    user.waits()
    for part in ("#picture", "#tree", "#player"):
        assert is_in_view(user.page, part), part
    assert is_in_view(user.page, ".node.current", "#tree")
    assert user.page.evaluate("tree.getBoundingClientRect().width") > width / 2
    expect(user.page.locator(".workshop .field").first).to_be_hidden()


def test_the_editing_controls_come_out_when_wanted(visit, by):
    user = visit("/queens?n=4&step=9", by)
    expect(user.page.locator("#keys")).to_be_hidden()
    user.page.locator("#stage").click()
    user.sees("Step 9 of 78", "#caption")
    user.presses("Edit input")
    user.types("n", "5")
    user.sees("Step 0 of 283", "#caption")
    expect(user.box("n")).to_be_visible()


@pytest.mark.parametrize(("address", "box"), [("/queens?n=x&step=1", "n"), ("/boggle?board=AB/CD&tab=search", "guess")])
def test_the_editing_controls_are_out_when_there_is_no_search_to_show(visit, address, box):
    expect(visit(address).box(box)).to_be_visible()


@pytest.mark.slow
def test_a_large_tree_follows_the_search_and_can_be_panned_and_zoomed(visit):
    user = visit("/queens?n=5&step=1")
    page = user.page
    for _ in range(4):
        user.presses("Next solution")
        assert is_in_view(page, ".node.current", "#tree")
    step, width = user.query["step"], page.locator("#tree > svg").bounding_box()["width"]
    user.presses("Zoom in on the tree")
    user.presses("Next")
    user.presses("Back")
    assert page.locator("#tree > svg").bounding_box()["width"] == pytest.approx(1.4 * width, 0.01)

    node = page.locator(".node.current").bounding_box()
    page.mouse.move(node["x"] + 9, node["y"] + 9)
    page.mouse.down()
    page.mouse.move(node["x"] - 91, node["y"] + 9, steps=5)
    page.mouse.up()
    user.waits()
    assert page.locator(".node.current").bounding_box()["x"] == pytest.approx(node["x"] - 100, abs=2)
    assert user.query["step"] == step
    user.presses("Fit the tree in view")
    assert is_in_view(page, "#tree > svg", "#tree")


@pytest.mark.slow
def test_a_node_shows_its_board_to_the_pointer_and_the_keyboard(visit):
    user = visit("/queens?n=4&step=0", "keyboard")
    user.page.locator("#node-66").hover()
    user.sees("Step 66 of 78", "#peek")
    expect(user.page.locator("#peek .queen").first).to_be_visible()
    user.tabs_to(user.page.locator("#node-0"))
    user.keys(*["ArrowDown"] * 4)
    user.sees("Place a queen on row 2, column 3", "#peek")
    expect(user.page.locator("#peek .queen")).to_have_count(2)
    user.sees("Step 0 of 78", "#caption")
    user.keys("Enter")
    user.sees("Step 4 of 78", "#caption")


@pytest.mark.slow
def test_presenting(visit, by):
    user = visit("/queens?n=4", by)
    page = user.page
    user.presses("Present")
    page.wait_for_function("() => document.fullscreenElement")
    assert user.query["present"] == "true"
    expect(page.locator(".masthead")).to_be_hidden()
    user.keys("PageDown", "PageDown", "PageUp")
    user.sees("Step 1 of 78", "#caption")
    user.uses(page.get_by_role("switch"), "Space")
    user.waits()
    page.locator("#frame-speed").focus()
    user.keys("PageDown")
    user.sees("Step 1 of 936", "#caption")
    user.keys("Escape")
    expect(page.locator(".masthead")).to_be_visible()
    page.wait_for_function("() => !document.fullscreenElement")
    user.waits()
    assert "present" not in user.query


@pytest.mark.slow
def test_the_answer_is_hidden_and_shown_again(visit, by):
    user = visit("/queens?n=8", by)
    user.presses("Hide answer")
    user.sees("How many solutions are there?")
    expect(user.page.locator("#picture .queen")).to_have_count(0)
    user.types("n", "6")
    friend = visit(user.address, by)
    friend.presses("Show the answer")
    friend.sees("There are 4 solutions.")


def test_predicting_on_the_board_keeps_a_score(visit, by):
    user = visit("/queens?n=4&predict=true", by)
    user.presses("Row 1, column 1")
    user.sees("Right.", "#quiz")
    user.presses("Row 2, column 2")
    user.sees("attacked by the queen in row 1", "#quiz")
    user.presses("Back up")
    user.sees("Score: 2 of 3", "#quiz")
    user.reloads()
    user.sees("Score: 2 of 3", "#quiz")
    visit(user.shares()).sees("Score: 0 of 0", "#quiz")


def test_predicting_on_the_tree_in_haste(visit):
    user = visit("/subsets?items=1,2&step=0")
    user.presses("Predict")
    with user.in_haste():
        user.page.locator("[data-option=choose]").dblclick()
    user.sees("Score: 1 of 1", "#quiz")
    user.sees("Right.", "#quiz")
    for option in ("choose", "solution"):
        user.uses(user.page.locator(f"[data-option={option}]"))
        user.waits()
    user.uses(user.page.locator("#node-1"))
    user.sees("Score: 4 of 4", "#quiz")
    user.presses("Play")
    expect(user.page.locator("#frame-play")).to_have_attribute("aria-label", "Play")
    user.sees("Step 5", "#caption")
    user.goes_back()
    user.sees("Step 0", "#caption")
    user.sees("Score: 4 of 4", "#quiz")


def test_a_score_does_not_follow_back_to_the_other_form(visit):
    user = visit("/subsets?items=1,2&predict=true")
    user.presses("Loop")
    user.uses(user.page.locator("#predict-solution"))
    user.sees("Score: 1 of 1", "#quiz")
    while "form" in user.query:
        user.goes_back()
    expect(user.page.locator("#quiz")).not_to_contain_text("1 of 1")


def test_a_score_does_not_follow_a_link_to_another_search_of_the_same_input(visit, site):
    user = visit("/subsets?items=1,2&predict=true")
    user.uses(user.page.locator("#predict-choose"))
    user.sees("Score: 1 of 1", "#quiz")
    user.page.goto(f"{site}/subsets?items=1,2&predict=true&form=loop")
    user.waits()
    user.uses(user.page.locator("#predict-undo"))
    user.sees("Score: 0 of 1", "#quiz")


def test_going_back_from_a_look_at_the_next_step_earns_no_mark(visit):
    user = visit("/subsets?items=1,2&predict=true")
    user.presses("Next")
    user.goes_back()
    user.reloads()
    user.sees("not scored", "#quiz")
    user.uses(user.page.locator("#predict-choose"))
    user.sees("Right.", "#quiz")
    user.sees("Score: 0 of 0", "#quiz")


@pytest.mark.parametrize(("step", "reply"), [(0, "choose"), (15, "undo")], ids=["first step", "last step"])
def test_a_double_click_is_one_reply_on_a_quick_line_too(visit, step, reply):
    user = visit(f"/subsets?items=1,2&predict=true&step={step}")
    user.page.locator(f"#predict-{reply}").hover()
    for count in (1, 2):
        user.page.mouse.down(click_count=count)
        user.page.mouse.up(click_count=count)
        user.waits()
    user.sees("Score: 1 of 1", "#quiz")


@pytest.mark.parametrize("address", ["/queens?n=4", "/queens?n=4&predict=true"])
def test_another_example_stays_hidden(visit, address):
    user = visit(address)
    user.presses("Stop predicting" if "predict" in address else "Hide answer")
    user.opens("Examples")
    user.uses(user.page.locator("main .menu a").nth(1))
    user.address_has("hide=true$")
    user.sees("How many solutions are there?")
    assert "predict" not in user.query


@pytest.mark.parametrize(
    ("name", "size"), sampled(product(SEARCHES, [(640, 360), (360, 320), (1280, 720)]), 7), ids=str
)
def test_the_replies_are_in_sight_in_an_embed(visit, name, size):
    page = visit(f"/{name}?step=3&predict=true&embed=true", viewport={"width": size[0], "height": size[1]}).page
    assert is_in_view(page, "#predict-undo")
    expect(page.locator("#frame-slider")).to_be_hidden()


def test_predicting_without_scripts(visit):
    user = visit("/queens?n=4&predict=true", java_script_enabled=False)
    for square, score in (("Row 1, column 1", "1 of 1"), ("Row 2, column 1", "1 of 2")):
        user.page.get_by_role("button", name=square, exact=True).click()
        user.sees(f"Score: {score}", "#quiz")


@pytest.mark.slow
def test_an_embed_fills_its_width_and_finds_its_way_back(visit, tmp_path):
    user = visit("/queens?n=4")
    user.presses("Share")
    (tmp_path / "index.html").write_text(user.page.locator("#share-embed").input_value())
    (tmp_path / "healthz").touch()
    with serving(tmp_path, "python -m http.server --bind 127.0.0.1 $PORT", cwd=tmp_path) as course:
        page = visit(course.url).page
        box, frame = page.locator("iframe").bounding_box(), page.frame_locator("iframe")
        assert (box["width"], box["height"]) == (1264, 711)
        frame.locator("#result-2").click()
        expect(frame.locator("#caption")).to_contain_text("a solution")
        frame.get_by_role("button", name="Results").click()
        expect(frame.locator("#result-2")).to_be_visible()
        frame.get_by_role("button", name="Full screen").click()
        page.wait_for_function("() => document.fullscreenElement")


@pytest.mark.parametrize(("width", "height"), [(360, 320), (800, 450)])
def test_an_embed_shows_its_errors(visit, width, height):
    page = visit("/queens?n=500&embed=true", viewport={"width": width, "height": height}).page
    assert is_in_view(page, ".notice.bad")


def test_printing_gives_a_handout_or_a_worksheet(visit):
    for view, is_worksheet in (("", False), ("&hide=true", True)):
        page = visit(f"/queens?n=5&step=283{view}", color_scheme="dark").page
        expect(page.locator(".worksheet")).to_be_hidden()
        page.emulate_media(media="print")
        expect(page.locator("button:visible")).to_have_count(0)
        expect(page.locator(".worksheet")).to_be_visible(visible=is_worksheet)
        expect(page.locator("#tree")).to_be_visible(visible=not is_worksheet)
        expect(page.locator("#headline")).to_be_visible(visible=not is_worksheet)
        expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
        assert page.locator("#listing").evaluate("code => code.scrollHeight <= code.clientHeight")
        assert is_worksheet or is_in_view(page, "#tree > svg", "#tree")


@pytest.mark.parametrize("name", sampled(SEARCHES, 4))
def test_a_worksheet_fits_on_one_sheet(visit, name):
    page = visit(f"/{name}?hide=true").page
    assert b"/Count 1\n" in page.pdf(format="Letter", margin=dict.fromkeys(["top", "bottom", "left", "right"], "1cm"))


@pytest.mark.parametrize("address", ["/sudoku?", "/boggle?", "/crush?tab=moves&", "/crush?tab=plan&"])
def test_a_narrow_embed_shows_the_whole_board(visit, address):
    page = visit(f"{address}embed=true", viewport={"width": 340, "height": 320}).page
    assert is_in_view(page, "#stage")


@pytest.mark.parametrize("address", ["/sudoku", "/crush?tab=plan"])
def test_a_board_with_no_tree_prints_large(visit, address):
    page = visit(address).page
    page.emulate_media(media="print")
    assert page.locator("#stage").bounding_box()["height"] > 350
    expect(page.locator("#make-plan")).to_be_hidden()
