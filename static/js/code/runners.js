// Workers for a reference and a checker.
import { Runner } from "../../sandbox/core/comparing/runner.js";
import { Sandbox } from "./sandbox.js";

// The fields that describe a visitor's own problem.
export const PROBLEM_FIELDS = ["reference", "constraints", "any_order", "ruled_out", "checker"];

/** A function that gives the Runner for a plan's reference or checker. Each is started once, and ends with `signal`. */
export function runnersUntil(signal) {
  const runners = new Map();
  return (about) => {
    const key = JSON.stringify(about);
    if (!runners.has(key)) {
      signal.throwIfAborted();
      const sandbox = new Sandbox(about.adapter, about.name);
      signal.addEventListener("abort", () => sandbox.stop());
      runners.set(key, new Runner(sandbox, about));
    }
    return runners.get(key);
  };
}
