// The tasks that the visitor has passed. Each is one entry in `localStorage`, which docs/workbench.md describes.
import { attempt } from "../state/storage.js";

const PREFIX = "passed:";

/** When each task was first passed, by its key. */
export function readTicks() {
  const keys = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX));
  return new Map(keys.map((key) => [key.slice(PREFIX.length), Number(localStorage.getItem(key))]));
}

export function tick(task, time = Date.now()) {
  const first = Math.min(time, readTicks().get(task) || time);
  return attempt(() => localStorage.setItem(PREFIX + task, first) ?? true, false);
}
