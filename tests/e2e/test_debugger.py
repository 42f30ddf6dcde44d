"""The workbench, from the paste to the step that shows the bug."""

import json
import re
import subprocess
import sys
import zipfile

import pytest
from axe_playwright_python.sync_playwright import Axe
from hatchling.build import build_wheel
from playwright.sync_api import expect

from tests.e2e.code_editor import MASKS, editor, rewrites, with_code
from tests.sandbox import solutions
from tests.sandbox.solutions import NEVER_UNMARKS, SUBSETS
from tests.servers import ROOT, serving

ENDLESS = "function subsets(nums) {\n  while (true) {}\n}"

EVERY_SUBSET_THEN_A_SET = """function combinationSum2(candidates, target) {
  const found = new Set();
  function pick(start, path, left) {
    if (!left) found.add(JSON.stringify(_.sortBy(path)));
    for (let i = start; i < candidates.length; i++) {
      if (candidates[i] <= left) pick(i + 1, [...path, candidates[i]], left - candidates[i]);
    }
  }
  pick(0, [], target);
  return [...found].map((each) => JSON.parse(each));
}"""
ENDLESS_AT_FIVE = """function generateParenthesis(n) {
  while (n === 5);
  const joined = (inside, after) => inside.flatMap((a) => after.map((b) => `(${a})${b}`));
  const all = (k) => (k ? _.range(k).flatMap((i) => joined(all(i), all(k - 1 - i))) : [""]);
  return all(n);
}"""
# Each look at the page's clock finds a second gone.
HURRIES = "() => { let now = performance.now(); performance.now = () => (now += 1000); }"


def verdict(user, wanted):
    """The input that it names."""
    shown = user.page.locator("#code-verdict")
    expect(shown).to_have_attribute("data-verdict", wanted, timeout=120_000)
    return json.loads(shown.get_attribute("data-input") or "null")


def is_told(user, wanted):
    user.presses("Test my code")
    return verdict(user, wanted)


def test_from_a_paste_to_the_bug_to_the_fix(visit):
    user = visit("/subsets?items=7,8,9&tab=code")
    expect(editor(user)).to_contain_text("def subsets(self, nums: List[int])")
    editor(user).click()
    user.pastes(solutions.NEVER_POPS)
    user.box_holds("code", solutions.NEVER_POPS)
    user.keys("ControlOrMeta+Enter")
    (nums,) = verdict(user, "wrong")
    assert len(nums) == 2
    user.presses("First")
    for part in ("#tree", "#watch", "#code-verdict", ".cm-line.current", "#frame-next"):
        expect(user.page.locator(part)).to_be_in_viewport()
    expect(user.page.locator("#code-adopt")).to_have_attribute("href", re.compile(f"items={nums[0]},{nums[1]}"))

    rewrites(user, SUBSETS)
    user.sees("before your last change", "#code-verdict")
    expect(user.page.locator(".cm-line.at-fault, .cm-line.current")).to_have_count(0)
    assert is_told(user, "passed") is None
    user.sees("not a proof", "#code-verdict")


@pytest.mark.slow
def test_the_journey_by_keyboard_and_by_touch_is_accessible(visit, by):
    user = visit(with_code("boggle", NEVER_UNMARKS), by, color_scheme="dark" if by == "touch" else "light")
    expect(editor(user)).to_be_visible()
    if by == "keyboard":
        editor(user).focus()
        user.keys("Escape", "Tab")
    is_told(user, "wrong")
    assert Axe().run(user.page).generate_snapshot() == ""
    user.presses("First")
    user.presses("Next backtrack")
    user.sees("returns false", "#caption")
    assert Axe().run(user.page).generate_snapshot() == ""
    assert user.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_link_runs_and_loads_nothing_until_the_button_is_pressed(visit):
    user = visit("/subsets")
    asked = []
    user.page.context.on("request", lambda request: asked.append(request.url))
    user.page.goto(user.address.split("/subsets")[0] + with_code("subsets", solutions.KEEPS_RESULTS))
    expect(editor(user)).to_contain_text("found = []")
    user.waits()
    assert (user.page.workers, [url for url in asked if "pyodide" in url or "/sandbox/languages/" in url]) == ([], [])


@pytest.mark.slow
def test_a_listing_opens_in_the_editor_and_passes(visit):
    user = visit("/parentheses?n=2&tab=search&language=javascript")
    user.presses("Edit in My code")
    expect(editor(user)).to_contain_text("generateParenthesis")
    is_told(user, "passed")


@pytest.mark.slow
def test_a_solution_is_tested_on_whatever_page_it_is_pasted(visit):
    user = visit("/subsets")
    user.presses("My code")
    rewrites(user, NEVER_UNMARKS)
    is_told(user, "wrong")
    user.sees("79. Word Search", "#code-verdict")


def test_the_reason_for_not_running_goes_once_it_is_dealt_with(visit):
    user = visit(with_code("subsets", MASKS, call="nums = 7"))
    user.presses("Run on this input")
    user.sees("does not suit task 78", "#code-status")
    user.types("call", "nums = [1]")
    expect(user.page.locator("#code-status")).to_be_empty()


@pytest.mark.slow
def test_code_that_is_stuck_on_one_input_is_not_passed(visit):
    assert is_told(visit(with_code("parentheses", ENDLESS_AT_FIVE)), "timeout") == [5]


@pytest.mark.slow
def test_code_that_needs_far_too_many_calls_is_slow(visit):
    user = visit(with_code("combination-sum", EVERY_SUBSET_THEN_A_SET))
    is_told(user, "slow")
    user.sees("On candidates = [1,", "#code-verdict")
    user.sees("is searched as well", "#slow-cause")


def test_a_test_that_runs_out_of_time_says_so_and_can_be_finished(visit):
    user = visit(with_code("subsets", MASKS))
    user.page.evaluate(HURRIES)
    is_told(user, "incomplete")
    user.sees("inputs left", "#code-verdict")
    user.presses("Test every input, however long it takes")
    verdict(user, "passed")


def test_a_library_that_cannot_be_fetched_is_no_fault_of_the_code(visit):
    user = visit(with_code("subsets", MASKS.replace("nums.length", "_.size(nums)")))
    user.page.context.route("**/lodash.js", lambda route: route.abort(), times=1)
    user.presses("Test my code")
    user.sees("A library that the code uses could not be loaded", "#code-status")
    is_told(user, "passed")


def test_the_language_is_shown_and_can_be_overruled(visit):
    user = visit(with_code("subsets", MASKS))
    current = user.page.locator("#code-box [data-language][aria-current=true]")
    expect(current).to_have_text("JavaScript")
    user.presses("Python 2")
    expect(current).to_have_text("Python 2")
    user.presses("Take it as JavaScript")
    expect(current).to_have_text("JavaScript")


def test_a_pass_goes_as_soon_as_the_code_changes_even_with_no_connection(visit):
    user = visit(with_code("subsets", MASKS))
    is_told(user, "passed")
    user.line.cut()
    rewrites(user, ENDLESS)
    expect(user.page.locator("#code-verdict")).to_be_hidden()


@pytest.mark.slow
def test_stop_works_and_so_does_the_next_run(visit):
    user = visit(with_code("subsets", ENDLESS))
    user.presses("Test my code")
    user.presses("Stop")
    user.sees("Stopped.", "#code-status")
    is_told(user, "timeout")
    rewrites(user, MASKS)
    is_told(user, "passed")


@pytest.mark.slow
def test_a_test_outlasts_a_slow_line_a_cut_and_an_edit(visit):
    user = visit(with_code("subsets", MASKS.replace("mask &", "mask >")))
    expect(editor(user)).to_be_visible()
    user.line.cut()
    user.presses("Test my code")
    user.sees("cannot be reached", "#code-status")
    user.line.mend()
    user.line.slow(300)
    with user.in_haste():
        user.presses("Test my code")
        rewrites(user, MASKS)
    user.sees("before your last change", "#code-verdict")
    user.box_holds("code", MASKS)
    is_told(user, "passed")


@pytest.mark.slow
def test_twenty_thousand_calls_on_the_input_of_the_page_can_be_watched(visit):
    code = (
        "function totalNQueens(n) {\n  const grow = (d) => (d ? grow(d - 1) + grow(d - 1) : 1);\n  return grow(15);\n}"
    )
    user = visit(with_code("queens", code, n=6))
    user.presses("Run on this input")
    assert verdict(user, "wrong") == [6]
    user.sees("steps by call", "#panel")
    said = user.page.locator(".run-notes .hint").inner_text()
    assert int(said.split("with ")[1].split()[0].replace(",", "")) >= 20_000
    user.sees("The recording stops here", "#caption")


@pytest.fixture
def from_the_wheel(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    with zipfile.ZipFile(tmp_path / build_wheel(str(tmp_path))) as wheel:
        wheel.extractall(tmp_path / "installed")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "installed"))
    where = [sys.executable, "-c", "from webapp.web.assets import STATIC; print(STATIC)"]
    assert subprocess.check_output(where, cwd=tmp_path, text=True).startswith(str(tmp_path))
    with serving(tmp_path, "gridtrace --port $PORT", cwd=tmp_path) as server:
        yield server.url


@pytest.mark.slow
def test_the_journey_from_the_wheel(from_the_wheel, visit):
    user = visit(from_the_wheel + with_code("subsets", solutions.SHARED_LIST))
    is_told(user, "wrong")
    expect(user.page.locator("#code-fix")).to_be_attached(timeout=120_000)
    user.presses(re.compile("Why"))
    user.sees("one and the same object", "#code-fix")


def test_a_function_named_for_another_task_than_the_chosen_one_is_pointed_out(visit):
    user = visit(with_code("subsets", MASKS, task=90))
    user.sees("subsets is the function for 78", "#verdict")
    user.presses("Use task 78 instead")
    user.sees("against 78. Subsets", "#verdict")
    expect(user.page.locator("#verdict .notice")).to_have_count(0)


def test_tab_passes_through_the_editor_until_it_is_typed_in(visit):
    user = visit(with_code("subsets", MASKS))
    expect(editor(user)).to_be_visible()
    user.box("call").focus()
    user.keys("Shift+Tab", "Tab")
    expect(user.box("call")).to_be_focused()
    user.keys("Shift+Tab", "Home", "Tab")
    user.box_holds("code", f"    {MASKS}")


def test_typing_over_a_selection_replaces_it_without_breaking_the_security_policy(visit):
    user = visit(with_code("subsets", MASKS))
    editor(user).click()
    user.keys("ControlOrMeta+End", "ArrowLeft", "ControlOrMeta+Shift+Home")
    user.page.keyboard.type("ab")
    user.box_holds("code", "ab}")
    user.keys("ControlOrMeta+z")
    user.box_holds("code", MASKS)
    rewrites(user, "function f(n) { return 3 }")
    user.keys("Shift+Home", "x")
    user.box_holds("code", "x")


@pytest.mark.slow
def test_a_finding_stays_in_sight_at_its_step(visit):
    user = visit(with_code("subsets", SUBSETS.replace("path[:]", "path + path")))
    user.presses("Test my code")
    finding = user.page.locator(".bugs li p").first.inner_text(timeout=60_000)
    user.page.locator("#finding-1").click()
    user.sees(finding, "#panel .notice")
    user.keys("Home")
    expect(user.page.locator("#panel .notice")).to_have_count(0)
