"""From code to its verdict and its fix, in Node.js, through the real routes, Trial, search and proof."""

import logging
import threading
from functools import cache

from werkzeug.serving import make_server

from tests.sandbox.boxes import IMPORT, shared_box
from webapp import create_app
from webapp.debugger.languages import RUNNABLE
from webapp.debugger.reading import read_code
from webapp.settings import Settings

FOLLOWING = IMPORT.replace("code/sandbox.js", "code/following-a-plan.js")
SEEKING = IMPORT.replace("code/sandbox.js", "../sandbox/core/fixing/seeking.js")
RUNNER = IMPORT.replace("code/sandbox.js", "../sandbox/core/comparing/runner.js")

SEEK = f"""async (shared, {{ address, fields, seconds, edits, withheld }}) => {{
  async function ask(path, values) {{
    if (path.endsWith(withheld)) throw new Error("The server cannot be reached.");
    const response = await fetch(address + path, {{ method: "POST", body: new URLSearchParams(values) }});
    if (!response.ok) throw new Error(`${{path}} gave ${{response.status}}.`);
    return response.json();
  }}
  // The search stops its sandbox when the time is up, and other tests need one.
  function stop() {{
    shared.stop();
    if (boxes.includes(shared)) boxes[boxes.indexOf(shared)] = new shared.constructor(shared.adapter);
  }}
  const sandbox = new Proxy(shared, {{
    get(target, name) {{
      if (name === "stop") return stop;
      if (name === "listEdits" && edits) return async (source) => (source === fields.code ? edits.splice(0) : []);
      return target[name]?.bind?.(target) ?? target[name];
    }},
  }});
  const started = performance.now();
  const {{ followPlan }} = await {FOLLOWING};
  const {{ Runner }} = await {RUNNER};
  // Starting a runtime takes seconds, so each role keeps its sandbox from test to test.
  const runnerFor = (about) => {{
    const role = `${{about.adapter}} ${{about.program.parameters[0]}}`.replace(/ (?!output$).*/, "");
    return new Runner(((globalThis.spares ??= {{}})[role] ??= new shared.constructor(about.adapter)), about);
  }};
  const plan = await ask("/debug/plan", fields);
  const helpers = {{ sandbox, ask, problem: fields, runnerFor, tell() {{}} }};
  const {{ report, means, obstacle }} = plan.obstacle
    ? {{ obstacle: [plan.field, plan.obstacle] }}
    : await followPlan(plan, helpers).catch((error) => {{
        if (!error.field) throw error;
        return {{ obstacle: [error.field, error.message] }};
      }});
  if (obstacle) return {{ obstacle }};
  const {{ isFailure, seekFix }} = await {SEEKING};
  const judged = performance.now();
  const measures = {{ tried: {{}}, proofs: 0, proving_seconds: 0 }};
  let [wasProving, last] = [false, judged];
  function tell(counts, _, isProving) {{
    measures.tried = counts;
    measures.proofs += isProving && !wasProving;
    if (isProving) measures.proving_seconds += (performance.now() - last) / 1000;
    [wasProving, last] = [isProving, performance.now()];
  }}
  const isSought = seconds !== 0 && isFailure(report);
  const seeking = isSought && seekFix({{ ...means, report, tell, seconds: seconds ?? undefined }});
  const fix = seeking ? await (withheld ? seeking.catch(() => ({{ state: "stopped" }})) : seeking) : null;
  const times = {{ test_seconds: (judged - started) / 1000, seconds: (performance.now() - judged) / 1000 }};
  return {{ report, fix, ...measures, ...times }};
}}"""


@cache
def _address():
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    settings = Settings(database_url="sqlite://", allowance_seconds=60)
    server = make_server("127.0.0.1", 0, create_app(settings), threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


def verdict_of(report):
    if report.get("too_slow_on"):
        return "slow"
    if fault := report.get("fault"):
        return {"memory": "error", "limit": "incomplete"}.get(fault["kind"], fault["kind"])
    if "task" not in report:
        return "ran"
    return {None: "wrong", 0: "passed"}.get(report.get("untested"), "incomplete")


def seek_fix(code, task, language, seconds=None, edits=None, withheld=None, **more_fields):
    """The `verdict`, the `report` and the `fix`, which is None if none was sought.

    Also what it `tried`, its count of `proofs`, and its `seconds` after the verdict, of which some are
    `proving_seconds`. A test may give its own `edits`, and have the route that is `withheld` fail.
    With `seconds=0`, no fix is sought. If a reference cannot be compared with, there is only an `obstacle`.
    """
    fields = {"code": code, "task": task, "language": language} | more_fields
    request = {"address": _address(), "fields": fields, "seconds": seconds, "edits": edits, "withheld": withheld}
    adapter = RUNNABLE[language or read_code(code, None, ()).language].adapter
    found = shared_box(adapter).evaluate(SEEK, request)
    return found if "obstacle" in found else found | {"verdict": verdict_of(found["report"])}
