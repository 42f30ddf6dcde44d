"""The slow verdict and its explanation, through the real routes, trial and sandbox."""

import json
import re
from threading import Thread

import pytest
from werkzeug.serving import make_server

from tests.debugger.debugger_pages import Shown
from tests.sampling import sampled
from tests.sandbox import slow_programs
from tests.sandbox.boxes import IMPORT, Box, NodePage, shared_box
from tests.sandbox.reports import report_of
from tests.tasks.dealt import TASKS, cases_of, is_right
from tests.tasks.wasteful import WASTEFUL
from webapp.debugger.languages import RUNNABLE
from webapp.debugger.reading import program_for, read_code
from webapp.debugger.slowness.allowance import allowance
from webapp.tasks import registry

TRIAL = IMPORT.replace("code/sandbox.js", "../sandbox/core/trial.js")
TEST = f"""async (sandbox, [address, key, allowance]) => {{
  const post = async (route, fields) => {{
    return (await fetch(`${{address}}/${{route}}`, {{ method: "POST", body: new URLSearchParams(fields) }})).json();
  }};
  const smaller = (input) => post(`tasks/${{key}}/smaller`, {{ arguments: JSON.stringify(input) }});
  const rate = (trace) => post("debug/rate", {{ trace: JSON.stringify(trace), language: sandbox.language }});
  const trial = new (await {TRIAL}).Trial({{ sandbox, ...allowance, smaller, rate, tell() {{}}, isUnhurried: true }});
  const {{ examples, tiny, largest }} = await post(`tasks/${{key}}/cases`);
  return trial.test({{ examples, tiny, larger: [], largest }});
}}"""
# Fewer steps than a browser gives, to be quick, and so much time that only the steps run out.
FEW_STEPS = {"steps": 300_000, "seconds": 600, "mostShares": 2}
STOPPED = {"points": [], "calls": 10**6, "steps": 10**7, "ran_out_of": "steps"}


@pytest.fixture(scope="module")
def address(client):
    server = make_server("127.0.0.1", 0, client.application, threaded=True)
    Thread(target=server.serve_forever).start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()


def report_on(address, code, limits=FEW_STEPS, page=None):
    pasted = read_code(code, None, TASKS.values())
    box = Box(page, pasted.language) if page else shared_box(pasted.language)
    box.ask("load", program_for(pasted.task, pasted))
    report = box.evaluate(TEST, [address, pasted.task.key, limits])
    return report | {"code": code, "language": pasted.language, "task": pasted.task.key}


def figures(shown):
    """From the chart's text alternative: each size, with their count and the ordinary solution's."""
    found = re.findall(
        r"Size (\d+): yours (?:stopped at )?(\d+), ordinary (\d+)",
        shown.text.replace(",", "").replace(" ordinary ", ", ordinary "),
    )
    return [tuple(map(int, row)) for row in found]


@pytest.mark.parametrize(
    ("name", "said"),
    sampled(
        [
            ("EQUAL_CHOICES", r"candidates\[\d\] equals candidates\[\d\] ?, but is searched as well"),
            ("CHECKS_AT_THE_END", r"goes on for \d+ calls and finds nothing"),
            ("NO_MEMO", r"best\(.*\) was solved before"),
            ("EQUAL_PILES", r"piles\[\d\] equals piles\[\d\] ?, but is searched as well"),
        ],
        2,
    ),
)
def test_the_calls_are_charted_and_the_cause_is_marked_in_the_tree(client, address, name, said):
    report = report_on(address, getattr(slow_programs, name))
    shown = Shown(client, report)
    assert shown.verdict == "slow"
    assert "Calls (log)" in shown.text
    sizes, theirs, ordinary = zip(*figures(shown), strict=True)
    assert len(sizes) >= 4
    assert list(sizes) == sorted(set(sizes))
    assert theirs[-1] == report["slowness"]["calls"] > 10 * ordinary[-1]
    assert re.search(said, shown.text)
    moment = re.search(r'value="moment=(\d+)"[^>]*id="show-cause"', shown.html)[1]
    assert re.search(r'class="node call [^"]*colour-0', Shown(client, report, moment=moment).html)


@pytest.mark.slow
def test_code_that_does_not_recurse_is_charted_by_its_steps_and_given_no_cause(client, address):
    shown = Shown(client, report_on(address, slow_programs.ONLY_LOOPS))
    assert (shown.verdict, "Steps (log)" in shown.text, "It does not recurse" in shown.text) == ("slow", True, True)
    assert "show-cause" not in shown.html


def test_the_report_is_the_same_under_a_clock_that_makes_the_device_twenty_times_slower(address, monkeypatch):
    limits = FEW_STEPS | {"seconds": 0.25}
    usual = report_on(address, slow_programs.CHECKS_AT_THE_END)
    hurry = "const%20now=performance.now.bind(performance);performance.now=()=>now()*20"
    monkeypatch.setenv("NODE_OPTIONS", f"--import=data:text/javascript,{hurry}")
    slowed = report_on(address, slow_programs.CHECKS_AT_THE_END, limits, NodePage())
    assert usual["too_slow_on"]
    assert [slowed[key] for key in ("tried", "too_slow_on")] == [usual[key] for key in ("tried", "too_slow_on")]


@pytest.mark.slow
def test_work_inside_built_ins_ends_as_slow_and_is_not_charted(client, address):
    code = "var totalNQueens = (n) => { while (n > 8) 'x'.repeat(1e5).split(''); return [1,0,0,2,10,4,40,92][n - 1]; }"
    report = report_on(address, code, {"steps": 10**9, "seconds": 0.25, "mostShares": 1})
    shown = Shown(client, report)
    assert (shown.verdict, report["slowness"]["ran_out_of"]) == ("slow", "time")
    assert "look for a built-in" in shown.text
    assert "growth-chart" not in shown.html


def test_a_stop_that_the_code_catches_is_no_wrong_answer(address):
    code = "def totalNQueens(n):\n    try:\n        while True: pass\n    except:\n        return 0"
    assert report_on(address, code)["fault"]["kind"] == "timeout"


LEAKY_CHOICES = """
    def permute(nums):
        found, marks = [], [7] * len(nums)
        def extend(path):
            if len(path) == len(nums):
                found.append([nums[place] for place in path])
            for i in range(len(nums)):
                if marks[i] and i not in path:
                    extend(path + [i])
        extend([])
        return found"""
COUNTS_ASIDE = """
    def totalNQueens(n):
        count = 0
        def place(row, ways):
            nonlocal count
            if row == n:
                count += ways
            for column in range(2 * (row < n)):
                place(row + 1, ways / 2)
        place(0, 2)
        return int(count)"""


@pytest.mark.parametrize(
    ("number", "code", "given"),
    [(46, LEAKY_CHOICES, [1, 2, 3]), (52, COUNTS_ASIDE, 4), (78, TASKS[78].ordinary.source, [1, 2, 3, 4])],
    ids=["equal items whose branches differ", "equal calls that add to a total", "no waste"],
)
def test_no_cause_is_claimed_where_every_branch_adds_something(client, number, code, given):
    report = report_of(number, code, given)
    shown = Shown(client, report | {"is_sample": True, "untested": 1, "too_slow_on": [given], "slowness": STOPPED})
    assert (shown.verdict, "show-cause" in shown.html) == ("slow", False)


SLICES = """def maxScore(nums):
    def best(left, turn):
        top = 0
        for i in range(len(left)):
            for j in range(i + 1, len(left)):
                rest = left[:i] + left[i + 1 : j] + left[j + 1 :]
                top = max(top, turn * gcd(left[i], left[j]) + best(rest, turn + 1))
        return top
    return best(tuple(nums), 1)"""


def test_a_missing_memo_is_not_put_down_to_items_that_shrinking_made_equal(client):
    report = report_of(1799, SLICES, [1, 1, 1, 1])
    shown = Shown(client, report | {"is_sample": True, "untested": 1, "too_slow_on": [[1, 2]], "slowness": STOPPED})
    assert "was solved before, from the same state" in shown.text


def test_a_choice_of_two_items_is_equal_only_if_both_are(client):
    report = report_of(1799, slow_programs.NO_MEMO, [2, 1, 3, 1])
    shown = Shown(client, report | {"is_sample": True, "untested": 1, "too_slow_on": [[1, 2]], "slowness": STOPPED})
    assert shown.verdict == "slow"
    assert "searched as well" not in shown.text


@pytest.mark.parametrize(
    "forged",
    [
        {"too_slow_on": [99]},
        {"too_slow_on": ["9"]},
        {"slowness": None},
        {"slowness": STOPPED | {"points": [{"arguments": [40], "calls": 1, "steps": 1}]}},
    ],
)
def test_only_inputs_that_the_task_allows_are_counted(client, forged):
    report = {"code": "x", "language": "python", "task": 52, "untested": 1, "too_slow_on": [9], "slowness": STOPPED}
    assert Shown(client, report).verdict == "slow"
    assert "could not be read" in Shown(client, report | forged).html


@pytest.mark.parametrize(
    "trace",
    ["", "{}", json.dumps({"values": [], "events": [], "prints": [], "stores": [], "hasLines": True, "isCut": False})],
)
def test_a_trace_that_makes_no_sense_shows_nothing(client, trace):
    assert client.post("/debug/rate", data={"trace": trace, "language": "python"}).json == 0


@pytest.mark.slow
@pytest.mark.parametrize("name", WASTEFUL)
def test_a_wasteful_accepted_solution_has_three_times_the_steps_that_it_needs(name):
    task, box = registry.TASKS[name.split()[0]], shared_box("python")
    limits, cases = allowance(task, RUNNABLE["python"]), cases_of(task)
    box.ask("load", program_for(task, read_code(WASTEFUL[name], "python", [task])))
    for group, shares in ((cases["tiny"][-3:], 1), (cases["examples"] + cases["largest"], limits["mostShares"])):
        for case in group:
            arguments, truth, _ = case
            ending = box.call(*arguments, seconds=600, steps=int(limits["steps"] * shares / 3))
            assert "fault" not in ending, arguments
            assert ending["fingerprint"] == truth or is_right(task, case, json.loads(ending["output"])), arguments
