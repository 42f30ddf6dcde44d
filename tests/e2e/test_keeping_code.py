"""Nothing that a visitor does loses the code that they typed or pasted."""

import json
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

from tests.e2e.code_editor import MASKS, editor, rewrites, with_code
from tests.e2e.visitor import Visitor
from tests.sampling import sampled
from tests.servers import wait_until

EMPTY = "/subsets?tab=code"
LONG = f"{MASKS}\n// {'long ' * 600}"
OTHER = "function subsets(nums) {\n  return [[], nums, 'another attempt altogether'];\n}"
SIBLING = "function subsetsWithDup(nums) {\n  return [[], nums.toSorted()];\n}"
OWN_NAME = "def every_choice(nums):\n    return [[], nums]"
STUB = "def subsets(self, nums: List[int])"

FULL = "for (let size = 2 ** 23; size >= 1; size /= 2) try { localStorage[size] = 'x'.repeat(size) } catch {}"
FORBIDDEN = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError") } })"""


@pytest.fixture
def visit(visit):
    """These tests need no runtime, unless they say so."""
    return partial(visit, works_ahead=False)


def writes(visit, code, address=EMPTY, **options):
    user = visit(address, **options)
    rewrites(user, code)
    return user


def goes_to(user, address):
    user.page.goto("/".join(user.address.split("/")[:3]) + address)
    user.waits()


def in_a_new_tab(user, address=EMPTY):
    """It shares nothing with the first but what the browser keeps for another day."""
    other = Visitor(user.page.context.new_page(), user.by)
    other.page.goto("/".join(user.address.split("/")[:3]) + address)
    other.waits()
    return other


def has(user, code):
    user.box_holds("code", code)
    expect(editor(user)).to_contain_text(code.splitlines()[1])


def versions(user):
    if not user.page.locator("#code-versions").is_visible():
        user.uses(user.page.locator("#code-versions-toggle"))
    return user.page.locator("#code-versions li button")


def restores(user, words):
    user.uses(versions(user).filter(has_text=words))
    user.waits()


def chooses_task(user, number):
    user.box("task").select_option(number)
    user.waits()


def opens_an_example(user):
    user.opens("Examples")
    user.page.locator(".menu a[href*=debug]:not([href*=reference])").last.click()
    user.presses("Show it")


@pytest.mark.slow
def test_back_and_forward_leave_the_code_in_the_editor(visit):
    user = visit("/subsets")
    user.presses("My code")
    rewrites(user, OTHER)
    user.presses("TypeScript")
    rewrites(user, MASKS)
    for _ in range(3):
        user.goes_back()
        user.box_holds("code", MASKS)
    user.goes_back()
    user.address_has("/subsets$")
    user.page.go_forward()
    has(user, MASKS)
    has(in_a_new_tab(user), MASKS)


def test_typing_with_pauses_makes_one_entry_in_the_history(visit):
    user = writes(visit, MASKS)
    entries = user.page.evaluate("history.length")
    user.page.evaluate("() => { const later = performance.now() + 60_000; performance.now = () => later }")
    user.keys("Enter")
    assert user.page.evaluate("history.length") == entries


def test_undo_and_back_after_a_reload_leave_the_code(visit):
    user = writes(visit, LONG)
    user.reloads()
    editor(user).click()
    user.keys("ControlOrMeta+z", "ControlOrMeta+z")
    has(user, LONG)
    user.goes_back()
    has(user, LONG)


@pytest.mark.parametrize("keys", [("ControlOrMeta+a", "Delete"), ("ControlOrMeta+z",)], ids=["cleared", "undone"])
def test_an_emptied_editor_leaves_the_saved_code(visit, keys):
    user = writes(visit, MASKS)
    user.keys(*keys)
    expect(editor(user)).to_contain_text(STUB)
    has(in_a_new_tab(user), MASKS)
    user.presses("Show it")
    has(user, MASKS)


@pytest.mark.slow
def test_a_link_shows_its_code_and_is_not_saved_until_it_is_edited(visit):
    user = writes(visit, MASKS, works_ahead=True)
    goes_to(user, with_code("subsets", OTHER))
    has(user, OTHER)
    user.presses("JavaScript")
    user.presses("Test my code")
    has(in_a_new_tab(user), MASKS)

    user.presses("Show it")
    has(user, MASKS)
    user.goes_back()
    has(user, OTHER)
    editor(user).click()
    user.keys("ControlOrMeta+End", ";")
    later = in_a_new_tab(user)
    has(later, f"{OTHER};")
    restores(later, "Array.from")
    has(later, MASKS)


@pytest.mark.slow
def test_a_listing_leaves_the_saved_code(visit):
    user = writes(visit, MASKS)
    goes_to(user, "/subsets?tab=search")
    user.presses("Edit in My code")
    expect(editor(user)).not_to_contain_text("1 << nums.length")
    user.reloads()
    has(in_a_new_tab(user), MASKS)
    user.presses("Show it")
    has(user, MASKS)
    expect(user.page.locator("#code-latest")).to_be_hidden()


def test_each_task_has_its_own_code(visit):
    user = writes(visit, MASKS)
    goes_to(user, f"{EMPTY}&task=90")
    expect(editor(user)).to_contain_text("def subsetsWithDup")
    rewrites(user, SIBLING)
    chooses_task(user, "78")
    has(user, MASKS)
    user.goes_back()
    has(user, SIBLING)
    has(in_a_new_tab(user, f"{EMPTY}&task=78"), MASKS)
    has(in_a_new_tab(user, f"{EMPTY}&task=90"), SIBLING)
    in_a_new_tab(user, "/queens?tab=code").box_holds("code", "")


@pytest.mark.slow
def test_code_with_a_name_of_its_own_stays_when_its_task_and_language_are_chosen(visit):
    user = writes(visit, SIBLING)
    rewrites(user, OWN_NAME)
    chooses_task(user, "90")
    user.presses("Python 2")
    has(user, OWN_NAME)
    later = in_a_new_tab(user)
    has(later, OWN_NAME)
    later.waits()
    assert (later.query["task"], later.query["language"]) == ("90", "python2")


@pytest.mark.slow
def test_code_is_saved_for_its_own_task_wherever_it_is_pasted(visit):
    queens = "function totalNQueens(n) {\n  return n;\n}"
    user = writes(visit, MASKS)
    rewrites(user, queens)
    has(user, queens)
    has(in_a_new_tab(user, "/queens?tab=code&task=52"), queens)
    has(in_a_new_tab(user), MASKS)


@pytest.mark.slow
def test_a_program_with_no_task_comes_back_with_its_call_and_its_input(visit):
    user = writes(visit, OWN_NAME, "/debug")
    user.types("call", "every_choice([1])")
    user.opens("Standard input")
    user.types("stdin", "3")
    later = in_a_new_tab(user, "/debug")
    has(later, OWN_NAME)
    later.box_holds("call", "every_choice([1])")
    later.box_holds("stdin", "3")


def test_the_input_of_a_page_outranks_the_call_that_was_saved(visit):
    user = writes(visit, MASKS, "/subsets?items=1&tab=code")
    later = in_a_new_tab(user, "/subsets?items=7,8&tab=code")
    has(later, MASKS)
    later.box_holds("call", "nums = [7,8]")


@pytest.mark.slow
def test_two_tabs_on_one_task_keep_both_their_codes(visit):
    one = writes(visit, MASKS)
    two = in_a_new_tab(one)
    rewrites(two, OTHER)
    for user, key in ((one, "1"), (two, "2"), (one, "3"), (two, "4")):
        user.keys(key)
    one.reloads()
    has(one, f"{MASKS}13")
    expect(versions(one)).to_have_count(4)
    one.presses("Show it")
    has(one, f"{OTHER}24")
    restores(two, "}13")
    has(two, f"{MASKS}13")


@pytest.mark.slow
def test_code_pasted_offline_outlives_a_reload(visit):
    user = visit(EMPTY)
    expect(editor(user)).to_be_visible()
    user.line.cut()
    rewrites(user, LONG)
    with pytest.raises(Error):
        user.page.reload()
    user.page.wait_for_url("chrome-error://**")
    user.line.mend()
    user.reloads()
    has(user, LONG)
    has(in_a_new_tab(user), LONG)


def test_the_code_outlives_another_example(visit):
    user = writes(visit, LONG)
    opens_an_example(user)
    has(user, LONG)


def test_an_address_without_its_long_code_says_whose_code_is_shown(visit):
    user = writes(visit, LONG)
    later = in_a_new_tab(user, "/" + user.address.split("/", 3)[3])
    has(later, LONG)
    later.sees("your own saved code", "#code-box")


def test_typing_before_the_scripts_have_come_is_not_replaced_by_saved_code(visit):
    user, held = writes(visit, MASKS), []
    user.page.route("**/js/code/main.js", lambda route: held.append(route))
    user.page.goto(user.address.split("?")[0], wait_until="commit")
    user.box("code").fill(OTHER)
    wait_until(lambda: user.page.title() and held)
    held[0].continue_()
    has(user, OTHER)
    expect(versions(user)).to_have_count(2)


@pytest.mark.parametrize("storage", sampled([FORBIDDEN, FULL], 2), ids=["forbidden", "full"])
def test_without_storage_the_page_holds_the_versions_and_asks_before_it_is_left(visit, storage):
    user, asked = visit("/subsets"), []
    user.page.add_init_script(storage)
    goes_to(user, EMPTY)
    rewrites(user, MASKS)
    rewrites(user, OTHER)
    user.goes_back()
    has(user, OTHER)
    restores(user, "Array.from")
    user.sees("could not be saved", "#code-box")
    user.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    user.page.locator(".brand").click(no_wait_after=True)
    restores(user, "another attempt")
    has(user, OTHER)
    assert asked == ["beforeunload"]


@pytest.mark.slow
def test_with_full_storage_the_code_outlives_another_example(visit):
    user = visit(EMPTY)
    user.page.evaluate(FULL)
    rewrites(user, MASKS)
    user.page.on("dialog", lambda dialog: dialog.accept())
    opens_an_example(user)
    has(user, MASKS)


def test_an_embed_keeps_its_code(visit):
    user = writes(visit, MASKS, f"{EMPTY}&embed=true")
    goes_to(user, f"{EMPTY}&embed=true")
    has(user, MASKS)


@pytest.mark.slow
def test_versions_are_restored_and_deleted(visit, by):
    user = writes(visit, MASKS, by=by)
    rewrites(user, OTHER)
    user.page.keyboard.type(" // <b>a remark that is typed key by key</b>")
    user.keys("Escape", "Tab")
    expect(versions(user)).to_have_count(3)
    restores(user, "Array.from")
    has(user, MASKS)
    has(in_a_new_tab(user), MASKS)
    restores(user, "<b>a remark")
    expect(versions(user)).to_have_count(3)
    assert Axe().run(user.page).generate_snapshot() == ""
    assert user.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    user.presses("Delete saved code…")
    user.presses("Keep it")
    expect(versions(user)).to_have_count(3)
    user.presses("Delete saved code…")
    user.presses("Delete it all")
    user.box_holds("code", "")
    user.goes_back()
    user.box_holds("code", "")
    assert user.page.evaluate("localStorage.length") == 0


@pytest.mark.slow
def test_a_double_click_deletes_nothing(visit):
    user = writes(visit, MASKS)
    versions(user)
    user.page.get_by_role("button", name="Delete saved code…").dblclick()
    has(in_a_new_tab(user), MASKS)


def test_code_saved_in_format_1_opens(visit):
    """Add fixtures for later formats; never change this one."""
    saved = json.loads((Path(__file__).parent.parent / "fixtures/saved-code-format-1.json").read_text())
    stored = {key: json.dumps(value) for key, value in saved.items()}
    stored |= {"saved-code:later": '{"format": 99}', "saved-code:broken": "{", "saved-code:null": "null"}
    user = visit("/subsets", timezone_id="UTC", locale="en-GB")
    user.page.clock.set_fixed_time(datetime(2027, 1, 2, 9, tzinfo=UTC))
    user.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    for address, key in (("/sudoku?tab=code", "d"), (f"{EMPTY}&task=90", "c"), ("/debug", "a")):
        goes_to(user, address)
        has(user, saved[f"saved-code:{key}"]["code"])
    assert user.query["language"] == "python2"
    expect(versions(user).locator("time")).to_have_text(
        ["Today, 08:00", "Yesterday, 14:05", "24 Dec 2026, 10:30", "20 Dec 2026, 18:00", "1 Dec 2026, 09:00"]
    )
    rewrites(user, MASKS)
    assert stored.items() <= user.page.evaluate("({ ...localStorage })").items()
