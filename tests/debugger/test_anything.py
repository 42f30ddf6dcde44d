"""From a press of a button to the verdict, through the server's plan and the real worker."""

import html
import json
import re

import pytest

from tests.debugger import own_programs
from tests.debugger.debugger_pages import Shown, plan
from tests.debugger.own_programs import FIB, JS_FIB, SUDOKU
from tests.sampling import sampled
from tests.sandbox.boxes import CALL, IMPORT, RETURN, Written, shared_box
from webapp.debugger.languages import RUNNABLE
from webapp.tasks.registry import TASKS

PROGRAMS = own_programs.CALLS | own_programs.SCRIPTS | own_programs.NAMESAKES | own_programs.OWN_SHAPES
# As static/js/code/testing.js does it, but with no shrinking.
EXAMINE = f"""async (sandbox, [plan, cases]) => {{
  const {{ examine }} = await {IMPORT.replace("code/sandbox.js", "../sandbox/core/examining.js")};
  const {{ Trial }} = await {IMPORT.replace("code/sandbox.js", "../sandbox/core/trial.js")};
  const trial = new Trial({{ sandbox, seconds: 60, smaller: async () => [], tell() {{}} }});
  const judge = () => (plan.isOnCall ? trial.runOnce(plan.task.case) : trial.test(cases));
  return examine(sandbox, plan, {{ judge, tell() {{}} }});
}}"""
FEW_CASES = 25


class Pressed(Shown):
    def __init__(self, client, code, seconds=60, **fields):
        planned, cases = plan(client, code, **fields), None
        planned["program"]["seconds"] = seconds
        if task := planned.get("task"):
            task["seconds"] = seconds
            groups = client.post(f"/tasks/{task['key']}/cases").json
            cases = {name: group[:FEW_CASES] for name, group in groups.items()} | {"largest": []}
        box = shared_box(RUNNABLE[planned["program"]["language"]].adapter)
        self.sent = {name: fields.get(name, "") for name in ("call", "stdin")} | {"code": code}
        self.report = box.evaluate(EXAMINE, [planned, cases]) | self.sent
        super().__init__(client, self.report, **{"task": ""} | fields)
        self.trace = self.report.get("trace") and Written(self.report["trace"], self.report["language"])

    def found(self, pattern):
        return next(map(html.unescape, re.findall(pattern, self.html, re.DOTALL)), None)

    def data(self, name):
        return json.loads(self.found(f'data-{name}="([^"]*)"'))

    @property
    def printed(self):
        return self.found(r'id="code-printed">(.*?)</samp>') or ""

    @property
    def said(self):
        return " ".join(re.sub(r"<[^>]*>", "", self.found(r'(<section class="code-verdict".*?</section>)')).split())


def pressed_and_checked(client, wanted):
    shown = Pressed(client, wanted["code"], **wanted["fields"])
    assert shown.verdict == wanted["verdict"], shown.said
    for key in {"output", "calls"} & wanted.keys():
        assert shown.data(key) == wanted[key]
    assert shown.printed == wanted.get("printed", shown.printed)
    assert wanted.get("says", "") in shown.said
    assert wanted.get("never_says", "\0") not in shown.said
    return shown


@pytest.mark.parametrize("name", sampled(PROGRAMS, 4))
def test_a_program_in_its_own_shape(client, name):
    wanted = PROGRAMS[name]
    shown = pressed_and_checked(client, wanted)
    if "line" in wanted:
        assert shown.lines_blamed[0] == wanted["line"]
    if "root" in wanted:
        assert (shown.trace and shown.trace.subjects(CALL)[0]) == wanted["root"]
    elif wanted["verdict"] in ("ran", "passed"):
        assert shown.trace
    if "checks" in wanted:
        address, answer, message = wanted["checks"]
        assert shown.found('id="code-check"[^>]* data-address="([^"]*)"') == address
        sent = shown.printed or json.dumps(shown.data("output"))
        assert answer in (None, sent)
        assert message in client.post(address, data=shown.data("fields") | {"answer": sent}, follow_redirects=True).text


@pytest.mark.parametrize("code", ["def f(n):\n    while n:\n        pass", "function f(n) {\n  while (n);\n}"])
def test_a_call_that_never_ends_is_stopped_at_its_line(client, code):
    shown = Pressed(client, code, seconds=0.5, call="f(1)")
    assert (shown.verdict, shown.lines_blamed[0]) == ("timeout", 2)


def test_a_script_that_catches_its_stop_has_not_finished(client):
    shown = Pressed(client, "try:\n    while True:\n        pass\nexcept:\n    print('no answer')", seconds=0.5)
    assert shown.verdict == "timeout"


def test_an_offered_call_can_be_put_in_the_box_without_losing_the_run(client):
    shown = Pressed(client, JS_FIB)
    assert shown.found(r'value="([^"]*)"[^>]*id="code-offer"') == "call=fib%284%29"
    assert Shown(client, shown.report, call="fib(4)").verdict == "ran"


def test_a_long_run_whose_chance_cannot_be_repeated_shows_no_steps_of_another(client):
    code = "const f = (n) => n && 1 + f(n - 1);\nconsole.log(crypto.getRandomValues(new Uint32Array(1))[0], f(50000));"
    shown = Pressed(client, code)
    assert (shown.verdict, shown.trace, "No steps are shown" in shown.said) == ("ran", None, True)


@pytest.mark.parametrize(
    "code",
    [
        "def f():\n    return random.random()",
        "import secrets\ndef f():\n    return secrets.token_hex()",
        "const f = () => Math.random()",
        "const f = () => crypto.getRandomValues(new Uint32Array(1))[0]",
    ],
)
def test_the_output_is_of_the_run_that_is_shown(client, code):
    first, second = (Pressed(client, code, call="f()") for _ in range(2))
    assert json.loads(first.trace.subjects(RETURN)[-1]) == first.data("output") != second.data("output")


@pytest.mark.parametrize("code", ["def solve(x): return random.random()", "const solve = (x) => Math.random()"])
def test_a_tested_run_and_its_recording_draw_the_same_numbers(code):
    box = shared_box("python" if code.startswith("def") else "javascript")
    box.load(code)
    assert box.output(0) == json.loads(box.trace(0, seconds=60).subjects(RETURN)[0])


SUBSETS = "def subsets(nums):\n    return [[]] + [[n] for n in nums]\ndef twice(n):\n    return 2 * n"


@pytest.mark.parametrize(
    ("call", "verdict"),
    [("nums = [5]", "incomplete"), ("[5,6]", "wrong"), ("subsets([5, 6])", "wrong"), ("twice(4)", "ran")],
)
def test_with_a_task_the_call_is_the_one_input_that_is_judged(client, call, verdict):
    assert Pressed(client, SUBSETS, call=call, on_call=1).verdict == verdict


def test_an_input_that_the_task_cannot_take_is_refused_with_an_example(client):
    assert "nums = [1,2,3]" in plan(client, SUBSETS, call="n = 4", on_call=1)["task"]["obstacle"]


def test_a_board_of_numbers_is_an_input_too(client):
    [board] = TASKS["37"].examples[0]
    call = json.dumps([[int(cell.replace(".", "0")) for cell in row] for row in board])
    shown = Pressed(client, SUDOKU.replace("UNDO", "grid[r][c] = 0"), task=37, call=call, on_call=1)
    assert "is right on this input" in shown.text


@pytest.mark.parametrize("change", [{"call": "fib(4)"}, {"stdin": "1"}, {"code": FIB}])
def test_a_run_is_outdated_by_what_it_ran_on(client, change):
    shown = Pressed(client, JS_FIB, call="fib(3)")
    assert Shown(client, shown.report, **shown.sent).verdict == "ran"
    assert Shown(client, shown.report, **shown.sent | change).verdict is None
