// A visitor's reference, or a teacher's exercise, in the place of a task and the server that knows its outputs.

import { argumentsOf } from "../attempts.js";
import { checked, hasFraction, isClose } from "./accepting.js";
import { Reference } from "./reference.js";
import { Table } from "./table.js";

// Each input that slow code does not finish costs a share, and many of these may be large.
const MOST_UNFINISHED = 3;

const truthOf = (test) => test?.[3] ?? null;

/** `runnerFor` gives a Runner for the plan's reference or checker. `ask` fetches inputs by a route's name. */
export function sourceOfTruth(task, { ask, runnerFor }) {
  const [runner, checker] = [task.reference, task.checker].map((about) => about && runnerFor(about));
  return { checker, source: new (runner ? Reference : Table)({ task, runner, checker, ask }) };
}

/** Gives the `task` as examining.js takes it, its `cases`, the `server`, and what to add to a report as `evidence`. */
export async function standIn(task, helpers) {
  const { source, checker } = sourceOfTruth(task, helpers);
  const { cases, manner } = await source.prepare(helpers.tell);
  const isNear = ([values, output]) => {
    const truth = truthOf(source.testOn(values));
    return truth !== null && isClose(output, JSON.parse(truth));
  };
  const needsNearness = Object.values(cases).some((tests) => tests.map(truthOf).some(hasFraction));
  const check = checker ? (pairs) => checked(checker, pairs) : needsNearness && (async (pairs) => pairs.map(isNear));

  function evidence({ arguments: values, fault, fingerprint, is_sample }) {
    const test = values && source.testOn(values);
    const isRight = Boolean(test && !fault && (is_sample || fingerprint === test[1]));
    return { compared: { ...task.compared, truth: truthOf(test), is_right: isRight, dropped: source.dropped } };
  }

  return {
    task: {
      ...task,
      program: { ...task.program, ...manner, isChecked: Boolean(check) },
      allowance: { ...task.allowance, mostUnfinished: MOST_UNFINISHED },
      examples: cases.examples.map((test) => [argumentsOf(test), null, test[1]]),
      case: task.given && source.testOn(task.given),
    },
    cases,
    server: {
      smaller: source.smaller,
      fresh: source.fresh,
      check,
      truths: async (inputs) => inputs.map(source.testOn).map((test) => [test, JSON.parse(truthOf(test))]),
    },
    evidence,
  };
}
