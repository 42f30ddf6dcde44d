// Telling the top-level steps that a solution needs from those that only try it out.

import { PROVIDED } from "./preloaded.js";
import { isFunction, pathOf, walk } from "./syntax.js";

const TRIALS = ["console", "assert"];

function grown(start, more) {
  const names = new Set(start);
  for (let size = -1; size < names.size; ) {
    size = names.size;
    for (const name of more(names)) names.add(name);
  }
  return names;
}

const meets = (list, names) => list.some((name) => names.has(name));

// The names that these lead to, through the steps that give them their values.
export const reachedFrom = (start, steps) =>
  grown(start, (names) => steps.filter(({ sets }) => meets(sets, names)).flatMap(({ uses }) => uses));

const leadingTo = (start, steps) =>
  grown(start, (names) => steps.filter(({ uses }) => meets(uses, names)).flatMap((step) => step.names));

// Those that it uses as it runs, and not later from inside a function.
function usedAtOnce({ node, value, uses }) {
  const names = new Set([...walk(value ?? node, (inner) => !isFunction(inner))].map(({ name }) => name));
  return uses.filter((name) => names.has(name));
}

function isTrial({ node }, helpers) {
  const [name, ...members] = pathOf(node.expression?.callee) ?? [];
  // If the entry calls it too, it does not rely on this call.
  return TRIALS.includes(name) || (helpers.has(name) && !members.length);
}

// Gives each step a role. A "needed" one must work, an "optional" one is run in case it matters, and a "skipped" one is
// not run.
export function setUp(allSteps, entry) {
  const [ownName] = entry.step.path;
  const isOtherVersion = (step) =>
    step !== entry.step && step.isDefinition && step.path?.join() === entry.step.path.join();
  const steps = allSteps.filter((step) => !isOtherVersion(step));
  const definitions = steps.filter(({ isDefinition }) => isDefinition);
  const triesEntry = (step) => step !== entry.step && usedAtOnce(step).includes(ownName);
  const needed = reachedFrom(
    [ownName],
    steps.filter((step) => !triesEntry(step)),
  );
  const helpers = new Set(definitions.flatMap(({ names }) => names).filter((name) => needed.has(name)));
  const data = new Set(
    [...needed].filter((name) => !(helpers.has(name) || name in globalThis || PROVIDED.includes(name))),
  );
  // Whatever leads to the entry, and then whatever was never set because it did.
  const drivers = leadingTo(
    [ownName],
    definitions.filter(({ sets }) => !meets(sets, helpers)),
  );

  function roleOf(step) {
    const isNeeded = meets(step.sets, needed);
    if (step === entry.step || step.isDefinition) return isNeeded ? "needed" : "optional";
    if (meets(isNeeded ? usedAtOnce(step) : step.uses, drivers) || isTrial(step, helpers)) {
      for (const name of step.names) if (!needed.has(name)) drivers.add(name);
      return "skipped";
    }
    // Such as a loop that fills a table.
    return isNeeded || meets([...reachedFrom(step.uses, definitions)], data) ? "needed" : "optional";
  }

  return { needed, steps: steps.map((step) => ({ ...step, role: roleOf(step) })) };
}
