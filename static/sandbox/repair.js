// Looks for a change that is not undone before a return, by undoing it and seeing whether the outputs come right.
//
// A remedy is {function, variables, since}. Whenever that function returns, the variables are put back as they were
// when the call began (since: "call") or when its caller did (since: "caller").

import { fingerprint } from "./fingerprint.js";

const SECONDS = 1.5;

// A table of answers is meant to outlive the call. Emptying it hides a wrong key, which is another mistake.
function isMemo(variable, source) {
  const name = variable.replace(/[.$]/g, "\\$&");
  const lookUp = String.raw`(\[[^\]\n]*\])+|\.get\(.*\)`;
  return new RegExp(String.raw`return\s+\(?${name}(${lookUp})\s*($|[;}#]|//|=[^=])`, "m").test(source);
}

// Each variable alone, and then those of one function together, since one forgotten block may have undone several.
function remediesFor(suspects) {
  const alone = suspects.map(({ variable, ...rest }) => ({ ...rest, variables: [variable] }));
  const groups = new Map();
  for (const { variable, ...rest } of suspects) {
    const key = `${rest.function} ${rest.since}`;
    if (!groups.has(key)) groups.set(key, { ...rest, variables: [] });
    groups.get(key).variables.push(variable);
  }
  const together = [...groups.values()].filter(({ variables }) => variables.length > 1);
  // One of them may be a count of results, which has to be left alone.
  const allButOne = together.flatMap((group) => group.variables.map((variable) => without(group, variable)));
  return [...alone, ...together, ...allButOne.filter(({ variables }) => variables.length > 1)];
}

const without = (remedy, variable) => ({ ...remedy, variables: remedy.variables.filter((name) => name !== variable) });

export function findRepair(session, { source, freedom }, cases) {
  const deadline = performance.now() + SECONDS * 1000;
  const secondsLeft = () => (deadline - performance.now()) / 1000;
  const isRight = ({ json }, truth) => json !== undefined && fingerprint(json, freedom) === truth;
  // A wrong remedy may loop for ever, so no run gets all of the time.
  const rerun = (input, remedy, findsLine) => session.rerun(input, remedy, findsLine, secondsLeft() / 2);
  const [[failing, truth], ...others] = cases;
  // Watching is slow, and an example such as Sudoku's takes thousands of calls. One that is not finished tells nothing.
  const survives = (outcome, wanted) => isRight(outcome, wanted) || outcome.fault?.kind === "timeout";
  const cures = (remedy) =>
    secondsLeft() > 0 &&
    isRight(rerun(failing, remedy, false), truth) &&
    others.every(([input, wanted]) => survives(rerun(input, remedy, false), wanted));

  const unaided = session.suspects(failing, SECONDS / 3);
  if (isRight(unaided, truth)) return null;
  let remedy = remediesFor(unaided.suspects.filter(({ variable }) => !isMemo(variable, source))).find(cures);
  if (!remedy) return null;
  for (const variable of remedy.variables) {
    if (remedy.variables.length > 2 && cures(without(remedy, variable))) remedy = without(remedy, variable);
  }
  const { line } = session.rerun(failing, remedy, true, SECONDS / 3);
  const [variable, ...also] = remedy.variables;
  return line ? { variable, function: remedy.function, line, also } : null;
}
