"""Java in a browser: from the stub to a verdict and its steps, and nothing of it fetched before it is wanted."""

import pytest
from playwright.sync_api import expect

from tests.debugger.java_programs import FIB, REMOVES_BY_INDEX, SUBSETS
from tests.e2e.code_editor import editor, rewrites
from tests.e2e.test_running_any_code import current_line, runs, with_fields


def test_from_the_stub_through_a_bug_to_a_pass(visit):
    user = visit(with_fields(task=78))
    expect(editor(user)).to_contain_text("def subsets")
    fetched = user.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert [name for name in fetched if "-java." in name] == []
    user.page.locator("button[data-language=java]").click()
    expect(editor(user)).to_contain_text("public List<List<Integer>> subsets(int[] nums)")
    # Only a coloured word has an element of its own.
    expect(editor(user).locator("span").get_by_text("public", exact=True)).to_be_visible()
    expect(runs(user, "unreadable")).to_contain_text("return")
    rewrites(user, REMOVES_BY_INDEX)
    expect(runs(user, "error")).to_contain_text("IndexOutOfBoundsException")
    user.presses("First")
    user.presses("Next")
    expect(current_line(user)).to_contain_text("found = new ArrayList")
    rewrites(user, SUBSETS)
    runs(user, "passed")


@pytest.mark.slow
def test_a_main_reads_its_input_and_is_kept_over_a_reload(visit):
    user = visit(with_fields(stdin="5"))
    expect(editor(user)).to_be_visible()
    rewrites(user, FIB)
    runs(user)
    expect(user.page.locator("#code-printed")).to_have_text("5")
    expect(user.page.locator("#tree")).to_contain_text("fib(3)")
    user.reloads()
    expect(editor(user)).to_contain_text("class Numbers")
    expect(user.page.locator("button[data-language=java]")).to_have_attribute("aria-current", "true")
