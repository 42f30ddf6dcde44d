// What must outlive a reload and is in no address: private fields, and whatever had not reached the server.
import { endpoint, facts, isDefault, picked } from "./page.js";
import { forget, keep, recall, recallDraft } from "./storage.js";

const hasPrivate = (fields) => facts.private.some((name) => !isDefault(fields, name));
const privateKey = (state) => `private:${endpoint}:${state.inputKey}`;

// A traced run may be megabytes long, and is not written again at each of its steps.
let lastKept = null;

export function keepPrivate({ state, fields }) {
  if (!state.inputKey || !facts.private.length) return;
  const isKept = lastKept?.state.inputKey === state.inputKey;
  if (isKept && facts.private.every((name) => fields[name] === lastKept.fields[name])) return;
  lastKept = { state, fields };
  if (hasPrivate(fields)) keep(privateKey(state), picked(fields, facts.private));
  else forget(privateKey(state));
}

/** The private fields last seen with a reply's input, if it was asked for without any. */
export const recallPrivate = (state, asked) =>
  state.inputKey && !hasPrivate(asked) ? recall(privateKey(state)) : null;

/** The texts of the drafts that an address names, or null unless this tab has them all. */
export function recallMissing({ missing }) {
  const texts = Object.entries(missing).map(([name, id]) => [name, recallDraft(id)]);
  return texts.length && texts.every(([, text]) => text !== null) ? Object.fromEntries(texts) : null;
}

export const keepUnsent = (entry, unsent) => keep(`unsent:${entry}`, { ...unsent, url: location.href });

export function takeUnsent(entry) {
  const unsent = recall(`unsent:${entry}`);
  forget(`unsent:${entry}`);
  return unsent?.url === location.href ? unsent : null;
}
