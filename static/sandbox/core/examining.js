// From the server's plan to a report: the task judges the code where that is fair, and otherwise the code just runs.

import { fit } from "./fitting.js";
import { justRun } from "./running.js";

// A verdict does not wait longer than this for the run that is shown beside it.
const SAMPLE_SECONDS = 0.5;

// Code that passes has no failure to show, so its run on the first example is shown.
async function sample(sandbox, { examples: [[values, , wanted]], allowance }) {
  const { output, prints, fingerprint } = await sandbox.call(values, { ...allowance, isFresh: true });
  if (fingerprint !== wanted || !output) return null;
  const trace = await sandbox.trace(values, { seconds: SAMPLE_SECONDS });
  return { is_sample: true, arguments: values, output, prints, trace };
}

// The visitor has asked for this very comparison, so the code is judged whatever its shape.
async function loadToCompare(sandbox, { program }) {
  const { fault, name, remark, likeness } = await sandbox.load(program);
  if (fault) return { fault };
  if (likeness.isCallable) return { notes: [remark] };
  const message = `${name} cannot be called with just ${program.parameters.join(", ")}.`;
  return { fault: { kind: "unreadable", message, line: null } };
}

async function findings(sandbox, plan, { judge, tell, isBrief }) {
  const { task, isOnCall } = plan;
  if (!task) return justRun(sandbox, plan, tell);
  const fitted = await (task.compared ? loadToCompare : fit)(sandbox, task, plan.call);
  const { fault, doubt, isRelated = true, isJudgedIfChosen, example, notes } = fitted;
  if (fault) return { task: task.key, fault };
  if (!doubt && task.obstacle) throw new Error(task.obstacle);
  if (!doubt && (task.case || !isOnCall)) {
    const found = await judge();
    return { task: task.key, notes, ...found, ...(found.untested === 0 && !isBrief && (await sample(sandbox, task))) };
  }
  const found = await justRun(
    sandbox,
    { ...plan, prefersDriver: !isOnCall, example: isRelated ? example : null },
    tell,
  );
  if (!isRelated) return found;
  const cause = doubt ?? "the call is not one of its inputs";
  return { ...found, near_task: task.key, doubt: cause, is_judged_if_chosen: isJudgedIfChosen };
}

/** `judge` tests the program that is loaded, or runs it on the task's `case`. `tell` hears what is being done. */
export async function examine(sandbox, plan, helpers) {
  const { notes = [], ...found } = await findings(sandbox, plan, helpers);
  return { ...found, planned_task: plan.task?.key, language: sandbox.language, notes: notes.filter(Boolean) };
}
