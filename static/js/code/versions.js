// What counts as a version of the visitor's code, and which versions are dropped. Nothing here touches the page.
//
// A version is { id, task, language, code, call, stdin, savedAt, usedAt }, as docs/workbench.md describes. Lists of
// them are never changed in place.
// A `stretch` is the typing under way in one browser tab, which goes into one version:
//   id, startedAt   that version, and when it was begun
//   fullest         its code just after the last addition, or null if the stretch has only erased
//   erased          how many characters have been erased since then

export const MOST_VERSIONS = 20;
export const MOST_CHARACTERS = 1_000_000;
export const LONGEST_SAVED = 40_000;
// To put in or take out this many characters at a stroke is more than typing.
export const LARGE_CHANGE = 40;
const STRETCH_MILLISECONDS = 10 * 60_000;
const RECENT_VERSIONS = 5;
const EXCERPT_LINES = 2;

export const NO_TASK = "none";
// The code is compared with the visitor's own reference.
export const OWN_TASK = "own";
const FIRST_FUNCTION = /\b(?:def|function) +(?!__)(\w+)|\b(\w+) *= *(?:function\b|lambda\b|\([^()]*\) *=>)/;

export const isOwn = ({ task, reference, exercise }) =>
  !exercise && (task === OWN_TASK || (!task && Boolean(reference)));
export const isFree = (task) => !task || task === NO_TASK;
export const nameOf = ({ code }) => FIRST_FUNCTION.exec(code)?.slice(1).find(Boolean) ?? "";

const isSameTask = (one, other) => one.task === other.task;
// Programs with no task are told apart by name, so that the versions of one never crowd out another.
const isByName = ({ task }) => isFree(task) || task === OWN_TASK;
const programOf = (version) => (isByName(version) ? `named ${nameOf(version)}` : version.task);

function siblingsIn(versions) {
  const programs = new Map(versions.map((version) => [version, programOf(version)]));
  return (version) => versions.filter((other) => programs.get(other) === programs.get(version));
}

const byUse = (versions) => versions.toSorted((one, other) => other.usedAt - one.usedAt);
const without = (versions, id) => versions.filter((version) => version.id !== id);

/** The version that was last written or restored. */
export const latestOf = (versions) => byUse(versions)[0];

/** With this version as the latest, even if the clock has been put back. It replaces any equal one of its task. */
export function used(versions, version, now) {
  const others = without(versions, version.id);
  const isEqual = (other) => isSameTask(other, version) && other.code === version.code;
  const usedAt = Math.max(now, ...others.map((other) => other.usedAt + 1));
  return [...others.filter((other) => !isEqual(other)), { ...version, usedAt }];
}

/** How many characters two texts share at their start, and then at their end. */
export function sharedEnds(before, after) {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return [start, end];
}

/** How many characters an edit took out and put in. */
function sizeOfChange(before, after) {
  const [start, end] = sharedEnds(before, after);
  return { removed: before.length - start - end, added: after.length - start - end };
}

/**
 * The versions and the stretch after an edit that turned the text `before` into `written`, which is
 * { task, language, code, call, stdin }. A blank is no version. `newId` is used if the edit begins one.
 */
export function afterEdit({ versions, stretch }, { before, written, isTyped, now, newId }) {
  const { code } = written;
  const { removed, added } = sizeOfChange(before, code);
  const open = stretch && versions.find(({ id }) => id === stretch.id);
  const erased = (stretch?.erased ?? 0) + removed;
  let [others, goesOn] = [versions, false];

  if (open && stretch.fullest === null) {
    // What is left partway through erasing was whole in the version before.
    others = without(versions, open.id);
  } else if (open && erased >= Math.min(LARGE_CHANGE, stretch.fullest.length / 2)) {
    others = [...without(versions, open.id), { ...open, code: stretch.fullest }];
  } else if (open && isTyped && isSameTask(open, written) && now - stretch.startedAt < STRETCH_MILLISECONDS) {
    [others, goesOn] = [without(versions, open.id), true];
  }
  if (!code.trim()) return { versions: goesOn ? versions : others, stretch: null };

  const equal = others.find((other) => isSameTask(other, written) && other.code === code);
  if (equal) return { versions: used(others, { ...equal, ...written }, now), stretch: null };

  const begun = { id: newId, startedAt: now, fullest: null };
  const next = { ...(goesOn ? stretch : begun), ...(added ? { fullest: code, erased: 0 } : { erased }) };
  return {
    versions: withinLimits(used(others, { id: next.id, ...written, savedAt: now }, now)),
    stretch: isTyped ? next : null,
  };
}

/** Of these versions of one program, the oldest of those with least that is in no other. The most recent are spared. */
function leastMissed(versions) {
  const linesOf = new Map(versions.map((version) => [version, new Set(version.code.split("\n"))]));
  const isShared = (line, owner) => versions.some((other) => other !== owner && linesOf.get(other).has(line));
  const ownSize = (version) => [...linesOf.get(version)].filter((line) => !isShared(line, version)).join("").length;
  const candidates = byUse(versions).slice(RECENT_VERSIONS).reverse();
  const sizes = candidates.map(ownSize);
  return candidates[sizes.indexOf(Math.min(...sizes))];
}

/** The latest version of a program is never dropped. */
function withinLimits(versions) {
  const siblings = siblingsIn(versions);
  const crowded = siblings(latestOf(versions));
  if (crowded.length > MOST_VERSIONS) return withinLimits(without(versions, leastMissed(crowded).id));

  const saved = versions.filter(({ code }) => code.length <= LONGEST_SAVED);
  if (saved.reduce((sum, { code }) => sum + code.length, 0) <= MOST_CHARACTERS) return versions;
  const oldest = byUse(saved).findLast((version) => version !== latestOf(siblings(version)));
  return oldest ? withinLimits(without(versions, oldest.id)) : versions;
}

/** The lines of `code` that `other` lacks, as { number, text }. */
function linesOnlyIn(code, other) {
  const theirs = other.split("\n");
  const isShared = (text) => theirs.includes(text) && theirs.splice(theirs.indexOf(text), 1);
  const lines = code.split("\n").map((text, index) => ({ number: index + 1, text }));
  return lines.filter(({ text }) => text.trim() && !isShared(text));
}

/**
 * Newest first, each with an `excerpt` that tells it from the one before: lines that it added, or else lines that it
 * took out, marked `isGone`. The first of a program is told from the one after.
 */
export function withExcerpts(versions) {
  const listed = versions.toSorted((one, other) => other.savedAt - one.savedAt || other.usedAt - one.usedAt);
  const siblingsOf = siblingsIn(listed);
  return listed.map((version) => {
    const siblings = siblingsOf(version);
    const [older, newer] = [1, -1].map((step) => siblings[siblings.indexOf(version) + step]);
    const choices = [
      linesOnlyIn(version.code, (older ?? newer)?.code ?? ""),
      linesOnlyIn(older?.code ?? "", version.code).map((line) => ({ ...line, isGone: true })),
      linesOnlyIn(version.code, ""),
    ];
    return { ...version, excerpt: (choices.find((lines) => lines.length) ?? []).slice(0, EXCERPT_LINES) };
  });
}

/**
 * Which task, given as { task: function's name }, the code is for, or null if its names do not tell.
 * The server's reading decides what is tested, but code must be saved at once and without a connection.
 */
export function taskNamedIn(code, functions) {
  const plain = (text) => text.replaceAll("_", "").toLowerCase();
  const names = new Set(plain(code).match(/\b\w+(?= ?[(=])/g));
  // A solution may have a helper that is named for an earlier task.
  const named = Object.keys(functions).findLast((task) => names.has(plain(functions[task])));
  // A name that two tasks have, such as wordBreak, does not tell.
  return Object.values(functions).filter((name) => name === functions[named]).length === 1 ? named : null;
}
