// From the server's plan to a report, and to what a search for a fix then needs. It knows nothing of the page.

import { standIn } from "../../sandbox/core/comparing/standing-in.js";
import { examine } from "../../sandbox/core/examining.js";
import { Trial } from "../../sandbox/core/trial.js";

// Half of a surrogate pair, which cutting a text may leave, is not valid in the server's JSON.
const wellFormed = (_, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value);
export const asJson = (value) => JSON.stringify(value, wellFormed);

// A task of the catalogue, whose true outputs the server knows.
async function fromTheServer(task, { ask, isOnCall }) {
  const askTask = (name, values = {}) => ask(`/tasks/${task.key}/${name}`, values);
  const server = {
    smaller: (input) => askTask("smaller", { arguments: JSON.stringify(input) }),
    check: task.program.isChecked && ((outputs) => askTask("check", { outputs: JSON.stringify(outputs) })),
    truths: (inputs) => askTask("truths", { inputs: JSON.stringify(inputs) }),
    fresh: () => askTask("fresh"),
  };
  return { task, server, cases: isOnCall ? null : await askTask("cases") };
}

function fromTheBrowser(task, { ask, problem, runnerFor, tell }) {
  return standIn(task, { ask: (name, values) => ask(`/compared/${name}`, { ...problem, ...values }), runnerFor, tell });
}

/**
 * `ask` posts values to a path, and gives the answer. `tell` hears what is being done, and `onLoading` the start-up.
 * A reference or an exercise also needs the fields of its `problem`, and `runnerFor`. If it `isBrief`, no run is recorded.
 */
export async function followPlan(plan, helpers) {
  const { sandbox, ask, tell, onLoading, isUnhurried, isBrief } = helpers;
  const { isOnCall } = plan;
  const judging =
    plan.task && (plan.task.compared ? fromTheBrowser : fromTheServer)(plan.task, { ...helpers, isOnCall });
  const [{ task, cases, server: own, evidence } = {}] = await Promise.all([judging, sandbox.ready(onLoading)]);
  const server = {
    ...own,
    // Without the server's help, what has been found so far is still worth showing.
    smaller: (input) => own.smaller(input).catch(() => null),
    rate: (trace) => ask("/debug/rate", { trace: asJson(trace), language: sandbox.language }).catch(() => 0),
  };
  const options = { sandbox, ...task?.allowance, ...server, isBrief, isUnhurried: isUnhurried || isOnCall };
  const trialOf = (tell, changes) => new Trial({ ...options, tell, ...changes });
  const judge = () => (isOnCall ? trialOf(tell).runOnce(task.case) : trialOf(tell).test(cases));
  const report = await examine(sandbox, { ...plan, task }, { judge, tell, isBrief });
  const added = report.task === undefined ? null : evidence?.(report);
  return { report: { ...report, ...added }, means: { sandbox, cases, server, trialOf } };
}
