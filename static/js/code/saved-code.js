// Where the versions of the visitor's code are stored. docs/workbench.md gives the format.
// Each version has a key of its own, so two browser tabs never write over each other.
import { attempt } from "../state/storage.js";
import { LONGEST_SAVED } from "./versions.js";

const PREFIX = "saved-code:";
const FORMAT = 1;

// A version goes to the first of these that takes it.
const lasting = () => localStorage;
const forThisTab = () => sessionStorage;
// What neither took, by id.
const forThisPage = new Map();

const keysIn = (place) => attempt(() => Object.keys(place()), []).filter((key) => key.startsWith(PREFIX));

/** An entry that is damaged, or in a later format, is left as it is. */
function versionsIn(place) {
  return keysIn(place).flatMap((key) => {
    const { format, ...version } = attempt(() => JSON.parse(place().getItem(key))) ?? {};
    return format === FORMAT && typeof version.code === "string" ? [{ ...version, id: key.slice(PREFIX.length) }] : [];
  });
}

function store(place, { id, task, language, code, call, stdin, problem, savedAt, usedAt }) {
  const text = JSON.stringify({ format: FORMAT, task, language, code, call, stdin, problem, savedAt, usedAt });
  return code.length <= LONGEST_SAVED && attempt(() => place().setItem(PREFIX + id, text) ?? true);
}

const remove = (place, key) => attempt(() => place().removeItem(key));

/** The versions that will be gone when this browser tab closes. */
export const unsavedVersions = () => [...versionsIn(forThisTab), ...forThisPage.values()];

/** The versions of every task. They are read afresh, because another browser tab may have changed them. */
export function readVersions() {
  const all = [...versionsIn(lasting), ...unsavedVersions()];
  return [...new Map(all.map((version) => [version.id, version])).values()];
}

/** Store what differs between a list that was just read and one made from it. */
export function writeVersions(before, after) {
  let isAllSaved = true;
  for (const version of after.filter((version) => !before.includes(version))) {
    const place = [lasting, forThisTab].find((place) => store(place, version));
    if (place !== forThisTab) remove(forThisTab, PREFIX + version.id);
    if (place) forThisPage.delete(version.id);
    else forThisPage.set(version.id, version);
    isAllSaved &&= place === lasting;
  }
  for (const { id } of before.filter(({ id }) => !after.some((version) => version.id === id))) {
    // Nothing that is saved makes way for something that could not be.
    if (isAllSaved) remove(lasting, PREFIX + id);
    remove(forThisTab, PREFIX + id);
    forThisPage.delete(id);
  }
}

export function deleteAllVersions() {
  for (const place of [lasting, forThisTab]) for (const key of keysIn(place)) remove(place, key);
  forThisPage.clear();
}

/** Hear that another browser tab may have changed the versions. */
export function onChangeElsewhere(listener) {
  addEventListener("storage", listener);
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
