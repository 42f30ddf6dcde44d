"""The workbench with no judge: a call or a script, the ways through its run, and the run in a link."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.e2e.code_editor import editor, rewrites

FIB = """function fib(n) {
  if (n < 2) return n;
  const sum = fib(n - 1) + fib(n - 2);
  return sum;
}"""
PRINTS_ITS_SUBSETS = """function show(items, taken) {
  if (!items.length) return console.log(JSON.stringify(taken));
  show(items.slice(1), taken);
  show(items.slice(1), [...taken, items[0]]);
}
show([1, 2], []);"""


def with_fields(**fields):
    return f"/debug?{urlencode(fields)}"


def runs(user, wanted="ran"):
    expect(editor(user)).to_be_visible()
    user.uses(user.page.locator("#code-test"))
    verdict = user.page.locator("#code-verdict")
    expect(verdict).to_have_attribute("data-verdict", wanted, timeout=120_000)
    user.waits()
    return verdict


def current_line(user):
    return user.page.locator(".cm-line.current")


@pytest.mark.slow
def test_from_the_home_page_one_press_runs_something(visit):
    user = visit("/")
    user.page.locator("main a[href='/debug']").first.click()
    expect(runs(user)).to_have_attribute("data-calls", "15")
    expect(user.page.locator("#code-printed")).to_have_text("5")
    expect(user.page.locator("#tree")).to_contain_text("fib(3)")


@pytest.mark.slow
def test_a_line_leads_to_its_next_run(visit):
    user = visit(with_fields(code=FIB, call="fib(3)"))
    expect(runs(user)).to_have_attribute("data-output", "2")
    user.page.locator(".cm-lineNumbers").get_by_text("4", exact=True).click()
    expect(current_line(user)).to_contain_text("return sum")
    user.sees("fib(2)", "#watch")
    user.waits()
    first = user.query["moment"]
    user.page.locator(".cm-line", has_text="return sum").click()
    expect(user.page.locator("#watch")).not_to_contain_text("fib(2)")
    user.waits()
    assert int(user.query["moment"]) > int(first)
    user.box_holds("code", FIB)


@pytest.mark.slow
def test_a_run_outlives_a_reload_at_its_step(visit):
    user = visit(with_fields(code=FIB, call="fib(3)"))
    runs(user)
    user.presses("First")
    user.presses("Next")
    user.reloads()
    user.sees("Step 1 of", "#caption")
    expect(current_line(user)).to_contain_text("n < 2")


@pytest.mark.slow
def test_a_shared_run_steps_without_running_and_gives_way_to_an_edit(visit):
    user = visit(with_fields(code=FIB, call="fib(6)"))
    runs(user)
    user.presses("First")
    user.presses("Next")
    link = user.shares()
    for address in (f"{link}&embed=true", link):
        friend = visit(address, works_ahead=False)
        friend.sees("Step 1 of", "#caption")
        friend.presses("Next")
        expect(current_line(friend)).to_contain_text("const sum")
        expect(friend.page.locator("[data-verdict]")).to_have_count(0)
    rewrites(friend, FIB.replace("2) r", "3) r"))
    expect(friend.page.locator("#tree")).to_have_count(0)
    assert "recording_id" not in friend.query


@pytest.mark.slow
def test_a_bad_call_is_named_and_loses_nothing(visit):
    user = visit(with_fields(code=FIB, call="fob(3)"))
    expect(runs(user, "error")).to_contain_text("fob")
    user.box_holds("code", FIB)
    user.types("call", "n = 4")
    expect(runs(user)).to_have_attribute("data-output", "3")


def test_what_a_script_printed_goes_to_check_my_answer(visit):
    user = visit(with_fields(code=PRINTS_ITS_SUBSETS, task=78))
    runs(user)
    user.page.locator("#code-check").click()
    user.address_has("/subsets")
    user.box_holds("answer", "[]\n[2]\n[1]\n[1,2]\n")


@pytest.mark.slow
def test_a_second_press_and_steps_before_the_reply_end_where_they_should(visit):
    user = visit(with_fields(code=FIB, call="fib(5)"))
    expect(editor(user)).to_be_visible()
    user.line.slow(300)
    user.page.locator("#code-test").dblclick()
    expect(user.page.locator("#code-verdict")).to_have_attribute("data-output", "5", timeout=120_000)
    with user.in_haste():
        for name in ("First", "Next", "Next"):
            user.presses(name)
    user.sees("Step 2 of", "#caption")
    expect(current_line(user)).to_contain_text("const sum")


def test_the_only_item_of_a_list_stays_on_one_line(visit):
    code = "function f() {\n  const lone = ['a b'];\n  const pair = ['a b', 'c'];\n  return 1;\n}"
    user = visit(with_fields(code=code, call="f()"))
    runs(user)
    user.presses("Last")
    boxes = user.page.locator(".boxes span").filter(has_text="a b")
    expect(boxes).to_have_count(2)
    lone, paired = boxes.evaluate_all("(boxes) => boxes.map((box) => box.offsetHeight)")
    assert lone == paired
