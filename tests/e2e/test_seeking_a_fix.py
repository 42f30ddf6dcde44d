"""The search for a fix on the page: behind the verdict, and under a hasty visitor."""

import pytest
from playwright.sync_api import expect

from tests.e2e.code_editor import editor, with_code

NEVER_POPS = """var subsets = function(nums) {
  const all = [], path = [];
  function visit(start) {
    all.push([...path]);
    for (let i = start; i < nums.length; i++) {
      path.push(nums[i]);
      visit(i + 1);
    }
  }
  visit(0);
  return all;
};  \n\n"""
MENDED = NEVER_POPS.replace("visit(i + 1);\n", "visit(i + 1);\n      path.pop();\n")


@pytest.fixture
def seeking(visit):
    """A visitor whose search cannot end until the requests that are `held` go on."""
    user = visit(with_code("debug", NEVER_POPS))
    user.held = []
    user.page.route("**/fresh", lambda route: user.held.append(route))
    user.presses("Test my code")
    expect(verdict(user)).to_have_attribute("aria-busy", "true", timeout=60_000)
    expect(user.page.locator("#fix-status")).to_have_text("Testing a likely fix…", timeout=60_000)
    return user


def verdict(user):
    return user.page.locator("#code-verdict")


def is_offered_the_fix(user):
    expect(user.page.locator("#code-fix")).to_have_count(1, timeout=60_000)
    expect(verdict(user)).not_to_have_attribute("aria-busy", "true")
    assert user.page.locator("#code-fix").get_attribute("data-code").strip() == MENDED.strip()


def test_the_verdict_comes_first_and_stepping_does_not_disturb_the_search(seeking):
    expect(verdict(seeking)).to_have_attribute("data-verdict", "wrong")
    seeking.presses("First")
    seeking.page.locator("#frame-next").click()
    expect(seeking.page.locator("#fix-status")).to_have_text("Testing a likely fix…")
    expect(seeking.page.locator("#code-fix")).to_have_count(0)
    seeking.held.pop().continue_()
    is_offered_the_fix(seeking)


@pytest.mark.parametrize("way", ["stop", pytest.param("reload", marks=pytest.mark.slow)])
@pytest.mark.slow
def test_a_search_that_is_cut_off_says_so_and_can_be_made_again(seeking, way):
    if way == "stop":
        seeking.page.locator("#fix-stop").click()
    else:
        seeking.page.reload()
    expect(seeking.page.locator("#fix-again")).to_be_visible()
    expect(verdict(seeking)).not_to_have_attribute("aria-busy", "true")
    seeking.page.unroute("**/fresh")
    seeking.page.locator("#fix-again").click()
    is_offered_the_fix(seeking)


@pytest.mark.slow
def test_an_edit_ends_the_search_and_taking_it_back_shows_no_search_going_on(seeking):
    editor(seeking).click()
    seeking.keys("ControlOrMeta+End", "x")
    seeking.sees("before your last change", "#code-verdict")
    expect(seeking.page.locator("#fix-stop, #code-fix")).to_have_count(0)
    seeking.keys("Backspace")
    expect(seeking.page.locator("#fix-again")).to_be_visible()
    expect(verdict(seeking)).not_to_have_attribute("aria-busy", "true")


@pytest.mark.slow
def test_a_search_that_loses_the_server_says_so(seeking):
    seeking.page.route("**/fresh", lambda route: route.abort())
    seeking.held.pop().abort()
    expect(seeking.page.locator("#fix-none")).to_contain_text("The server cannot be reached", timeout=60_000)


@pytest.mark.slow
def test_stop_and_undo_need_no_reply(seeking):
    page = seeking.page
    with seeking.in_haste():
        page.locator("#fix-stop").click()
        expect(page.locator("#fix-status")).to_have_text("Stopped.")
    page.unroute("**/fresh")
    page.locator("#fix-again").click()
    is_offered_the_fix(seeking)
    page.locator("#help-edit").click()
    expect(page.locator("#fix-apply")).to_be_visible()
    page.context.set_offline(True)
    page.locator("#fix-apply").click()
    page.locator("#fix-undo").click()
    expect(page.locator("#fix-apply")).to_be_visible()
