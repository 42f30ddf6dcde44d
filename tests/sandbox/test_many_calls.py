"""Many inputs in one request to the worker. Each keeps its own limits and its own ending."""

import pytest

from tests.sandbox.boxes import IMPORT, fingerprint, shared_box

SENT_IN_A_TEST = f"""async (sandbox, cases) => {{
  const {{ Trial }} = await {IMPORT.replace("code/sandbox.js", "../sandbox/core/trial.js")};
  const [sent, {{ postMessage }}] = [[], MessagePort.prototype];
  MessagePort.prototype.postMessage = function (message) {{
    sent.push(message);
    postMessage.call(this, message);
  }};
  const report = await new Trial({{ sandbox, seconds: 60, tell() {{}} }}).test(cases);
  MessagePort.prototype.postMessage = postMessage;
  return [report, JSON.stringify(sent)];
}}"""


@pytest.fixture
def box():
    return shared_box("javascript")


def test_each_has_its_own_output_and_prints_and_none_is_run_after_a_fault(box):
    box.load("let calls = 0\nfunction solve(n) { calls++; console.log(n); return n ? calls : null.x }")
    assert box.endings(5, 6, 0, 7) == [["1", "5\n"], ["2", "6\n"], ["error", "0\n"]]
    assert box.output(8) == 4
    assert [output for output, _ in box.endings(5, 6, isFresh=True)] == ["1", "1"]


@pytest.mark.slow
def test_the_backstop_knows_which_input_hung(box):
    box.load('const solve = (n) => n || eval("for (;;);")')
    assert [output for output, _ in box.endings(1, 2, 0, 3, seconds=2)] == ["1", "2", "timeout"]


def test_a_garbled_ending_is_put_down_to_its_own_input(box):
    box.load("function solve(n) { if (!n) String.prototype.slice = () => ({}); return n }")
    assert [output for output, _ in box.endings(1, 0, 2)] == ["1", "error"]


def test_the_worker_is_told_nothing_of_the_true_outputs(box):
    box.load("const solve = (n) => 1001 * n")
    cases = [[[n], fingerprint(1001 * n), n] for n in range(1, 40)]
    report, sent = box.evaluate(SENT_IN_A_TEST, {"examples": [], "tiny": cases, "larger": [], "largest": []})
    assert (report, '"[39]"' in sent) == ({"tried": 39, "untested": 0, "work": []}, True)
    assert [truth for _, truth, _ in cases if str(truth) in sent] == []
