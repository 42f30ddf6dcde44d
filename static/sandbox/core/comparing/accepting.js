// Outputs that are not the reference's, and are right all the same.

import { describe, Obstacle } from "./runner.js";

// As LeetCode allows.
const TOLERANCE = 1e-5;

export function hasFraction(json) {
  const holds = (value) =>
    typeof value === "object" && value !== null
      ? Object.values(value).some(holds)
      : typeof value === "number" && !Number.isInteger(value);
  return json !== null && /\d[.e]/.test(json) && holds(JSON.parse(json));
}

/** Equal, but for the rounding of fractions. Two whole numbers must be the same. */
export function isClose(one, other) {
  if (typeof one === "number" && typeof other === "number" && !(Number.isInteger(one) && Number.isInteger(other))) {
    return Math.abs(one - other) <= TOLERANCE * Math.max(1, Math.abs(other));
  }
  if (![one, other].every((each) => typeof each === "object" && each !== null)) return one === other;
  const keys = Object.keys(other);
  if (Array.isArray(one) !== Array.isArray(other) || Object.keys(one).length !== keys.length) return false;
  return keys.every((key) => Object.hasOwn(one, key) && isClose(one[key], other[key]));
}

/** For each pair of arguments and output, whether the checker takes it. An output that makes it fail is wrong. */
export async function checked(checker, pairs) {
  const fault = await checker.load();
  if (fault) throw new Obstacle("checker", `The checker cannot run. ${describe(fault)}`);
  const attempts = await checker.run(
    pairs.map(([values, output]) => [[output, ...values], 0]),
    1,
  );
  if (attempts.some(({ fault }) => fault && fault.kind !== "error")) {
    throw new Obstacle("checker", "The checker did not finish, so an output could not be judged.");
  }
  return attempts.map(({ output }) => output === "true");
}
