// What the page can ask of the worker.
//
// Each language has a session with the same methods: load, call, record, suspects and rerun. Arguments and outputs
// pass to and from it as JSON, so every run has its own copy.

import { fingerprint } from "./fingerprint.js";
import { lockDown } from "./lockdown.js";
import { findRepair } from "./repair.js";
import { makeTrace } from "./trace.js";

const LONGEST_OUTPUT = 100_000;
const LONGEST_MESSAGE = 500;
const LONGEST_PRINTS = 2000;

let session, program;

// Python counts characters where the page counts UTF-16 units, so the bounds are applied here.
function bounded({ fault, prints = "", ...rest }) {
  if (fault) rest.fault = { ...fault, message: fault.message.slice(0, LONGEST_MESSAGE) };
  return { ...rest, prints: prints.slice(0, LONGEST_PRINTS) };
}

// `tell` sends the page word of the request that is being served.
export const commandsFor = (tell) => ({
  async start(language) {
    const { startSession } = await import(language === "python" ? "./python.js" : "./javascript/session.js");
    session = await startSession({
      onProgress: (fraction) => tell({ type: "progress", fraction }),
      onLargeOutput: () => tell({ type: "large output" }),
    });
    lockDown();
  },
  load(wanted) {
    program = wanted;
    return bounded(session.load(program));
  },
  call(input, isFresh, seconds) {
    const { json, ...outcome } = bounded(session.call(input, isFresh, seconds));
    if (outcome.fault) return outcome;
    const output = json.length > LONGEST_OUTPUT ? null : json;
    return { ...outcome, output, fingerprint: fingerprint(json, program.freedom) };
  },
  trace: (input, earlier, seconds) => makeTrace(session, input, earlier, seconds),
  repair: (cases) => findRepair(session, program, cases),
});
