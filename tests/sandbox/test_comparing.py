"""Code against a visitor's own reference, through the real routes and workers, to the page's verdict."""

import json

import pytest

from tests.debugger.debugger_pages import Shown
from tests.sampling import sampled
from tests.sandbox.fixing import seek_fix

SUMS = {
    "python": "def total(nums): return sum(nums)",
    "javascript": "const total = (nums) => nums.reduce((a, b) => a + b, 0);",
    "typescript": "function total(nums: number[]): number { return nums.reduce((a, b) => a + b, 0); }",
    "java": "class Solution { public int total(int[] nums) { int s = 0; for (int x : nums) s += x; return s; } }",
}
SKIPS_THE_FIRST = "def add_up(a, i=1):\n    if i >= len(a):\n        return 0\n    return a[i] + add_up(a, i + 1)"
SUBSETS = "function subsets(a) { return a.reduce((all, x) => all.concat(all.map((s) => [...s, x])), [[]]); }"
FIB = "function fib(n) { let [a, b] = [0, 1]; while (n--) [a, b] = [b, a + b]; return a; }"


def compared(code, reference, call, seconds=0, **fields):
    fields |= {"reference": reference, "call": call}
    return seek_fix(code, "", "", seconds, **fields) | {"fields": fields, "code": code}


def page_for(client, found):
    return Shown(client, found["report"] | {"code": found["code"]}, task="", **found["fields"])


@pytest.mark.parametrize("language", sampled(SUMS, 2))
def test_the_reference_may_be_in_any_language_and_a_difference_is_shrunk_and_fixed(client, language):
    found = compared(SKIPS_THE_FIRST, SUMS[language], "nums = [3, 9, 4]", seconds=60)
    assert found["report"]["arguments"] == [[1]]
    assert found["fix"]["source"] == SKIPS_THE_FIRST.replace("i=1", "i=0")
    assert found["fix"]["fresh"] > 50
    shown = page_for(client, found)
    assert shown.verdict == "wrong"
    assert "Your code and the reference differ." in shown.text
    assert "Smallest input found nums = [1] Your output 0 The reference gives 1" in shown.text
    assert shown.state["player"]["last"] > 0


AGREEING = {
    "floats": (
        "const f = (a) => a.reduce((s, x) => s + x / a.length, 0)",
        "def f(a): return sum(a) / len(a)",
        "[1,8,4]",
    ),
    "dicts": (
        "function f(s) { const n = {}; for (const c of [...s].reverse()) n[c] = (n[c] ?? 0) + 1; return n; }",
        "def f(s): return Counter(s)",
        "'abca'",
    ),
    "trees": (
        "function f(root) { return root && new TreeNode(root.val, f(root.right), f(root.left)); }",
        "def f(root):\n  if root: root.left, root.right = f(root.right), f(root.left)\n  return root",
        "root = [4,2,7,1]",
    ),
    "in place": ("function f(a) { a.reverse(); }", "def f(a):\n  a[:] = a[::-1]", "[3,1,2]"),
    "None for false": ("def f(n):\n  if n % 2: return True", "const f = (n) => n % 2 === 1", "f(3)\nf(10)"),
    "a global": ("seen = []\ndef f(n):\n  seen.append(n)\n  return len(seen)", "const f = (n) => 1", "f(9)"),
    "sets": ("def f(a): return set(a[::-1])", "def f(a): return set(a)", "[8,0,16]"),
}


@pytest.mark.parametrize("name", sampled(AGREEING, 2))
def test_outputs_that_mean_the_same_agree(client, name):
    found = compared(*AGREEING[name])
    assert page_for(client, found).verdict == "passed", found["report"]
    assert found["report"]["tried"] >= 9


DIFFERING = {
    "late in a dict": (
        "def f(n): return {i: min(i, 30) for i in range(40)}",
        "def f(n): return {i: i for i in range(40)}",
        "3",
    ),
    "a tree": ("def f(root): return root", "def f(root): return root and root.left", "[1,2]"),
    "a float": ("def f(n): return round(n / 7, 3)", "def f(n): return n / 7", "3"),
    "large whole numbers": ("def f(n): return 10**9 + n", "def f(n): return 10**9 + n + 0.0 + (n > 2)", "3"),
    "in place": ("def f(a): return a[::-1]", "def f(a): a.reverse()", "[3,1,2]"),
}


@pytest.mark.parametrize("name", sampled(DIFFERING, 2))
def test_outputs_that_differ_are_told_apart(client, name):
    assert page_for(client, compared(*DIFFERING[name])).verdict == "wrong"


@pytest.mark.slow
def test_order_is_ignored_only_when_the_visitor_says_so(client):
    backwards, inside_out = (
        SUBSETS.replace("[[]])", f"[[]]).{change}") for change in ("reverse()", "map((s) => s.reverse())")
    )
    for code, order in [(backwards, "results"), (inside_out, "within")]:
        shown = page_for(client, compared(code, SUBSETS, "[2,1,3]"))
        assert shown.verdict == "wrong"
        assert f'id="code-any-order" value="{order}"' in shown.html
        assert compared(code, SUBSETS, "[2,1,3]", any_order=order)["verdict"] == "passed"
    assert "code-any-order" not in page_for(client, compared(SUBSETS.replace("[[]]", "[]"), SUBSETS, "[2,1,3]")).html


def test_inputs_on_which_the_reference_fails_are_dropped_and_counted(client):
    reference = "function f(n) { if (n === 2) throw new Error(); while (n === 4); return n === 6 ? 2 ** 60 : n; }"
    found = compared("const f = (n) => (n % 2 || n > 6 ? n : -1)", reference, "9")
    assert "The reference failed on 3 other inputs" in page_for(client, found).text
    assert (found["verdict"], found["report"]["tried"]) == ("passed", 6)


def test_an_input_can_be_ruled_out():
    code = "const fib = (n) => (n < 3 ? 1 : fib(n - 1) + fib(n - 2))"
    assert compared(code, FIB, "fib(9)", constraints="0 <= n <= 12")["report"]["arguments"] == [0]
    assert compared(code, FIB, "fib(9)", constraints="0 <= n <= 12", ruled_out="n = 0")["verdict"] == "passed"


@pytest.mark.slow
def test_code_that_is_only_slow_is_called_slow(client):
    found = compared(
        "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)", FIB, "10", constraints="0 <= n <= 70"
    )
    shown = page_for(client, found)
    assert shown.verdict == "slow"
    assert "growth-chart" in shown.html


@pytest.mark.slow
def test_code_gets_as_much_work_as_the_reference_needed():
    heavy = "def f(n):\n  total = 0\n  for i in range(4_000_000 if n == 2 else n): total += 1\n  return total"
    assert compared(heavy, heavy, "2")["verdict"] == "passed"


def test_a_checker_takes_other_right_outputs():
    reference, checker = "const pick = (a) => a[0]", "const isRight = (output, a) => a.includes(output)"
    assert compared("const pick = (a) => a.at(-1)", reference, "[3,1,2]", checker=checker)["verdict"] == "passed"
    found = compared("const pick = (a) => a[1] ?? 0", reference, "[3,1,2]", checker=checker)
    assert (found["verdict"], found["report"]["arguments"]) == ("wrong", [[1]])


@pytest.mark.parametrize(
    ("changes", "field", "message"),
    [
        ({"reference": "function f(n) { return n +; }"}, "reference", "cannot run. Line 1"),
        ({"reference": "function f(n) {\n return m; }"}, "reference", "fails on n = 3. Line 2: ReferenceError"),
        (
            {"reference": "function f(n) { console.log(n); }"},
            "reference",
            "returns nothing and changes nothing. What it",
        ),
        ({"reference": "function f(n) { return () => n; }"}, "reference", "cannot be compared"),
        ({"reference": "function f(n) { if (n !== 3) throw n; return n; }"}, "constraints", "every input but the"),
        ({"call": "Input: n = 3\nOutput: 4"}, "call", "gives 3 for n = 3, where the example says 4"),
        ({"checker": "const ok = (output, n) => false"}, "checker", "takes none"),
        ({"constraints": "n < 0\nn > 0"}, "constraints", "allow no input"),
    ],
)
def test_what_stands_in_the_way_is_named(changes, field, message):
    found = compared("const f = (n) => n", **{"reference": "const f = (n) => n", "call": "3"} | changes)
    assert (found["obstacle"][0], message in found["obstacle"][1]) == (field, True), found


def test_a_verdict_is_outdated_by_a_change_to_the_problem_and_still_shown(client):
    found = compared("const total = (nums) => nums.length", SUMS["javascript"], "[3, 9, 4]")
    found["fields"] |= {"reference": "def total(text, k): return 0", "call": "'a', 2"}
    shown = page_for(client, found)
    assert shown.verdict is None
    assert "from before your last change" in shown.text
    assert f"nums = {json.dumps(found['report']['arguments'][0])}" in shown.text


def test_agreement_says_which_constraints_it_left_out_and_what_it_assumed(client):
    found = compared(SUMS["javascript"], SUMS["javascript"], "total([3, 9]) = 12", constraints="some are negative")
    shown = page_for(client, found)
    assert shown.verdict == "passed"
    assert "1 constraint that was not understood: some are negative." in shown.text
    assert "nums[i] is from 1 to 9" in shown.text


def test_code_that_prints_its_answer_is_told_to_return_it(client):
    found = compared("function total(nums) { console.log(nums[0]); }", SUMS["javascript"], "nums = [3, 9]")
    assert "It prints the right answer, but does not return it." in page_for(client, found).text
    found = compared("function total(nums) { console.log(99); return null; }", SUMS["javascript"], "nums = [3, 9]")
    assert "does not return it" not in page_for(client, found).text
    found = compared("function blank(s) {}", "const blank = (s) => '';", 's = "a"')
    assert "does not return it" not in page_for(client, found).text
