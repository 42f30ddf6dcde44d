// What the page can ask of the worker.
//
// All that differs between languages is behind an adapter, whose methods docs/workbench.md lists. Arguments and
// outputs pass to and from it as JSON, so every run has its own copy.

import { wayToRun } from "./calling.js";
import { newSeed } from "./chance.js";
import { findEntry, likenessOf } from "./entry.js";
import { fingerprint } from "./fingerprint.js";
import { linesReached, runTests } from "./fixing/screening.js";
import { lockDown } from "./lockdown.js";
import { slowdown } from "./pace.js";
import { recordRun } from "./recording.js";
import { rolesOf } from "./set-up.js";
import { spelling } from "./spelling.js";
import { makeTrace } from "./trace.js";

const LONGEST_OUTPUT = 100_000;
// An output that the server has to check is needed whole.
const LONGEST_CHECKED_OUTPUT = 600_000;
const LONGEST_MESSAGE = 500;
const LONGEST_SHOWN = 2000;
const LONGEST_PRINTS = 2000;
// What a script prints is its result.
const LONGEST_UNJUDGED_PRINTS = 100_000;
// The worker never learns the true outputs, so it cannot stop at a wrong one. It hands back to the page this often.
const TURN_MILLISECONDS = 30;

let adapter, program;

// It has many files, which no verdict should wait for.
const listing = () => import("./edits/listing.js");

function loadForTask(outline) {
  const { entry, fault } = findEntry(outline, program);
  const likeness = likenessOf(outline, entry, program);
  if (fault) return { fault, likeness };
  program = { ...program, entry, roles: rolesOf(outline.parts, entry) };
  return { name: entry.name, likeness, ...adapter.load(program) };
}

function loadForCall(outline) {
  const { fault, text, offer, hasDriver, ...way } = wayToRun(outline, program);
  program = { ...program, ...way };
  return { text, offer, hasDriver, ...(fault ? { fault } : adapter.load(program)) };
}

// A program with a `call` is judged by no task.
function load() {
  const outline = adapter.outline(program);
  const { fault, alternative, remark } = outline;
  return fault ? { fault } : { alternative, remark, ...(program.call ? loadForCall : loadForTask)(outline) };
}

// An edited copy of the program, for screening. An adapter whose `load` is slow has a quicker way.
function loadVariant(source) {
  if (adapter.loadVariant) return adapter.loadVariant(source);
  const variant = { ...program, source, isVariant: true };
  // An edit may add a part, which matters only if some must be skipped.
  if (!program.roles.includes("skipped")) return adapter.load(variant);
  const outline = adapter.outline(variant);
  const { entry, fault } = outline.fault ? outline : findEntry(outline, variant);
  return fault ? { fault } : adapter.load({ ...variant, entry, roles: rolesOf(outline.parts, entry) });
}

const caller = () => (program.symbols ? spelling(adapter, program.symbols) : adapter);

// Python counts characters where the page counts UTF-16 units, so the bounds are applied here.
function bounded({ fault, prints = "", ...rest }) {
  if (fault) rest.fault = { ...fault, message: fault.message.slice(0, LONGEST_MESSAGE) };
  for (const name of ["shown", "changed"]) {
    if (rest[name]?.length > LONGEST_SHOWN) rest[name] = `${rest[name].slice(0, LONGEST_SHOWN - 1)}…`;
  }
  const longest = program.longestPrints - 1;
  return { ...rest, prints: prints.slice(0, longest), ...(program.call && { hasMorePrints: prints.length > longest }) };
}

function answerTo(adaptersEnding) {
  const { json, isTooLong, ...ending } = bounded(adaptersEnding);
  if (ending.fault) return ending;
  const isSent = !isTooLong && json.length <= (program.isChecked ? LONGEST_CHECKED_OUTPUT : LONGEST_OUTPUT);
  return {
    ...ending,
    output: isSent ? json : null,
    fingerprint: program.call ? 0 : fingerprint(json, program.anyOrderAt),
  };
}

// A usual run stops a few thousand calls deep, with a fault of the kind "limit". It is then made again the deep way,
// which is slower. Endless recursion is best recorded the usual way, so the program stays deep only if that helped.
function asDeepAsNeeded(run) {
  const ending = run();
  if (ending.fault?.kind !== "limit" || program.isDeep) return ending;
  const usual = program;
  program = { ...usual, isDeep: true };
  const loaded = load();
  const deeper = loaded.fault ? loaded : run();
  if (deeper.fault) {
    program = usual;
    load();
  }
  return deeper;
}

// `tell` sends the page word of the request that is being served.
export const commandsFor = (tell) => ({
  async start(name) {
    const { start } = await import(`../languages/${name}/adapter.js`);
    adapter = await start({
      onProgress: (fraction) => tell({ type: "progress", fraction }),
      onLargeOutput: () => tell({ type: "large output" }),
    });
    // A failure shows when the edits are asked for.
    listing().catch(() => {});
    lockDown();
  },
  fetchLibraries: (source) => adapter.fetchLibraries(source),
  load(wanted) {
    // One character more is kept, to tell whether any were lost.
    const longestPrints = (wanted.call ? LONGEST_UNJUDGED_PRINTS : LONGEST_PRINTS) + 1;
    program = { seed: newSeed(), ...wanted, longestPrints };
    return bounded(asDeepAsNeeded(load));
  },
  call(input, isFresh, limit) {
    function run() {
      // A script or a call reads its standard input from the start.
      if (isFresh || program.isAlwaysFresh || program.call) adapter.reset(false);
      return caller().call(input, limit);
    }
    return answerTo(asDeepAsNeeded(run));
  },
  // Each ending is sent at once, so that the page knows which call a worker hung or died in.
  callEach(inputs, ...options) {
    const end = performance.now() + TURN_MILLISECONDS;
    for (const input of inputs) {
      const answer = this.call(input, ...options);
      tell({ type: "part", answer });
      if (answer.fault || performance.now() > end) break;
    }
  },
  slowdown,
  // The last variant stays loaded, so the page must load a program again before it calls one.
  screen(sources, tests, isThorough) {
    const options = { isThorough, isAlwaysFresh: program.isAlwaysFresh, answerTo };
    for (const source of sources) {
      const { fault } = loadVariant(source);
      tell({ type: "part", answer: fault ? [bounded({ fault })] : runTests(caller(), tests, options) });
    }
  },
  linesReached: (tests) => (load().fault ? [] : linesReached(caller(), tests)),
  async listEdits(source, options) {
    const errors = [];
    const onError = (error) => errors.push(`${error.stack}`.slice(0, LONGEST_MESSAGE));
    return { edits: (await listing()).listEdits(adapter, { ...program, source }, { ...options, onError }), errors };
  },
  trace(input, earlier, seconds) {
    if (!program.call) return makeTrace(caller(), input, earlier, seconds);
    const { trace, ending } = recordRun(adapter, program, seconds);
    return trace && { trace, ending: answerTo(ending) };
  },
});
