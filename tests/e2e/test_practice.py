"""The list of tasks, a task's page, and comparing with a reference of one's own."""

import json
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.e2e.code_editor import MASKS, editor, rewrites

EXPORTED = Path(__file__).parent.parent / "fixtures" / "practice-format-1.json"
REFERENCE = "function subsets(a) { return a.reduce((all, x) => all.concat(all.map((s) => [...s, x])), [[]]); }"


def is_judged(user, verdict):
    expect(user.page.locator("#code-verdict")).to_have_attribute("data-verdict", verdict, timeout=60_000)


def state_of(user, task):
    return user.page.locator(f'[data-task="{task}"]')


def test_a_pass_is_ticked_and_leads_on(visit):
    user = visit("/practice")
    user.page.get_by_label("Find a task").fill("subs 78")
    expect(user.page.locator("[data-task]:visible")).to_have_count(1)
    state_of(user, 78).click()
    user.sees("nums has 1 to 10 numbers", "#statement")
    rewrites(user, MASKS)
    user.presses("Test my code")
    is_judged(user, "passed")
    user.sees("and our solution", "#code-effort")
    expect(user.page.locator("#statement")).to_be_hidden()
    user.presses("Statement")
    expect(user.page.locator("#statement")).to_be_visible()
    user.page.locator("#code-next").click()
    user.sees("90. Subsets II", "#statement")
    expect(editor(user)).to_contain_text("subsetsWithDup")
    rewrites(user, "function subsetsWithDup(nums) {}")
    user.page.get_by_role("link", name="Practise").click()
    expect(state_of(user, 78)).to_have_attribute("data-state", "passed")
    expect(state_of(user, 90)).to_have_attribute("data-state", "begun")
    user.sees("Go on with Subsets II", "#practice-next")


@pytest.mark.slow
def test_our_solution_runs_when_asked_for_and_is_neither_saved_nor_ticked(visit, site):
    user = visit("/debug?task=78")
    rewrites(user, MASKS)
    user.presses("Test my code")
    user.page.locator("#code-solution").click(timeout=60_000)
    is_judged(user, "incomplete")
    expect(editor(user)).to_contain_text("class Solution")
    user.page.evaluate("localStorage.removeItem('passed:78')")
    user.presses("Test my code")
    is_judged(user, "passed")
    assert user.page.evaluate("localStorage.getItem('passed:78')") is None
    user.page.goto(f"{site}/debug?task=78")
    expect(editor(user)).to_contain_text("Array.from")


def test_ticks_and_code_travel_in_a_file_which_only_adds(visit, site, tmp_path):
    user = visit("/debug?task=46")
    rewrites(user, "function permute(nums) {}")
    user.page.goto(f"{site}/practice")
    for text, news in [
        ("<html>", "not a file that Export made"),
        (EXPORTED.read_text().replace('"savedAt": 1', '"savedAt": -1'), "damaged"),
        (EXPORTED.read_text(), "Added 1 tick and 2 versions"),
        (EXPORTED.read_text(), "Added 0 ticks and 0 versions"),
    ]:
        (tmp_path / "mine.json").write_text(text)
        user.page.locator("#practice-import").set_input_files(tmp_path / "mine.json")
        user.sees(news, "#practice-news")
    expect(state_of(user, 78)).to_have_attribute("data-state", "passed")
    with user.page.expect_download() as download:
        user.presses("Export")
    again, first = json.loads(download.value.path().read_text()), json.loads(EXPORTED.read_text())
    assert again["passed"] == first["passed"]
    assert {each["code"] for each in again["code"]} == {
        "function permute(nums) {}",
        *(e["code"] for e in first["code"]),
    }
    user.page.goto(f"{site}/debug?task=own")
    user.box_holds("reference", first["code"][1]["problem"]["reference"])


@pytest.mark.slow
def test_a_difference_of_order_and_an_unmeant_input_each_take_one_click(visit, site, by):
    user = visit("/debug", by)
    user.presses("Compare two solutions")
    rewrites(user, REFERENCE.replace("[[]]);", "[[]]).reverse().filter(() => a[0] !== 1 || a.length > 1);"))
    user.box("reference").fill(REFERENCE)
    user.box("call").fill("a = [3, 2]")
    user.box("constraints").fill("1 <= a.length <= 4\n1 <= a[i] <= 5\na is jolly")
    user.sees("a is jolly", "#lines-not-understood")
    user.presses("Test my code")
    user.sees("a = [1]", "#code-verdict")
    user.presses("Rule this input out")
    user.presses("Ignore the order of the results")
    is_judged(user, "passed")
    assert (user.query["ruled_out"], user.query["any_order"]) == ("a = [1]", "results")
    user.page.evaluate("sessionStorage.clear()")
    user.page.goto(f"{site}/debug")
    user.box_holds("ruled_out", "a = [1]")
    user.presses("Set this as an exercise")
    user.sees("This page is your own copy.", ".own-copy")
    user.box_holds("reference", REFERENCE)


@pytest.mark.slow
def test_a_reference_that_fails_is_pointed_out_beside_its_box(visit):
    fields = {"code": "const f = (n) => n", "reference": "const f = (n) => n.x.y", "call": "3"}
    user = visit(f"/debug?{urlencode(fields)}")
    user.presses("Test my code")
    user.sees("The reference fails on n = 3", "#error-reference")
    user.box("reference").fill("const f = (n) => n + 0")
    expect(user.page.locator("#error-reference")).to_be_empty()
    user.presses("Test my code")
    is_judged(user, "passed")
