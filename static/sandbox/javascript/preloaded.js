// What a solution written for Node.js expects to find.

import { Halt } from "./faults.js";
import { Queue } from "./queue.js";

export const PROVIDED = ["console", "process", "require", "module", "exports", "global", "Queue"];
// LeetCode has these ready. A solution that uses one is not wrong, but cannot be run here.
export const LIBRARIES = ["_", "PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue", "Deque"];

export const unavailable = (name, line) =>
  new Halt("unreadable", `${name} is not available here: only JavaScript's own library is.`, line);

export function providedValues(printer) {
  const module = { exports: {} };
  const values = {
    console: printer.console(),
    process: { stdout: printer, stderr: printer, env: {}, argv: [] },
    require(name) {
      throw unavailable(`The module ${JSON.stringify(name)}`);
    },
    module,
    exports: module.exports,
    global: globalThis,
    Queue,
  };
  return PROVIDED.map((name) => values[name]);
}
