// Ticks and saved code as a file, to carry to another browser. Importing only adds.
import { readVersions, unsavedVersions, writeVersions } from "../code/saved-code.js";
import { readTicks, tick } from "./ticks.js";

const [KIND, FORMAT] = ["gridtrace-practice", 1];
const NOT_OURS = "That is not a file that Export made, so nothing was changed.";

const isText = (value) => typeof value === "string";
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const isVersion = (version) =>
  isRecord(version) &&
  [version.code, version.language, version.task ?? "", version.call ?? "", version.stdin ?? ""].every(isText) &&
  Object.values(version.problem ?? {}).every(isText) &&
  [version.savedAt, version.usedAt].every((time) => Number.isSafeInteger(time) && time >= 0 && time < 1e14);
const keyOf = ({ task, code }) => JSON.stringify([task ?? null, code]);

export const exported = () =>
  JSON.stringify(
    { kind: KIND, format: FORMAT, passed: Object.fromEntries(readTicks()), code: readVersions() },
    null,
    1,
  );

function parsed(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Error(NOT_OURS);
  }
  if (file?.kind !== KIND) throw new Error(NOT_OURS);
  if (file.format !== FORMAT)
    throw new Error("That file is from a later version of Gridtrace, so nothing was changed.");
  const isWhole = isRecord(file.passed) && Object.values(file.passed).every(Number.isFinite);
  if (!isWhole || !Array.isArray(file.code) || !file.code.every(isVersion)) {
    throw new Error("That file is damaged, so nothing was changed.");
  }
  return file;
}

/** Gives how many `ticks` and `versions` were new, and whether all of it `isKept`. Throws if it cannot be read. */
export function importFrom(text) {
  const { passed, code } = parsed(text);
  const [before, ticked] = [readVersions(), readTicks()];
  const known = new Set(before.map(keyOf));
  const added = [...new Map(code.map((version) => [keyOf(version), version]))]
    .filter(([key]) => !known.has(key))
    // The same id may stand for other code here, since a version changes while it is being typed.
    .map(([, version]) => ({ ...version, id: Math.random().toString(36).slice(2) }));
  writeVersions(before, [...before, ...added]);
  const areTicked = Object.entries(passed).map(([task, time]) => tick(task, time));
  return {
    ticks: Object.keys(passed).filter((task) => !ticked.has(task)).length,
    versions: added.length,
    isKept: areTicked.every(Boolean) && !unsavedVersions().some(({ id }) => added.some((each) => each.id === id)),
  };
}
