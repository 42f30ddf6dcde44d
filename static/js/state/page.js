// What the server said about this page, and how to compare two states of it.
// A state is a frozen object with the text of every field.
export const form = document.getElementById("workbench");
export const facts = JSON.parse(form.dataset.facts);
export const fieldNames = Object.keys(facts.defaults);
export const isEmbedded = window !== window.top;
// Not `form.action`, which a control of that name would hide.
export const endpoint = form.getAttribute("action");

export const withChanges = (fields, ...changes) => Object.freeze(Object.assign({}, fields, ...changes));

export const picked = (fields, names) => Object.fromEntries(names.map((name) => [name, fields[name]]));

export const blanks = (names) => Object.fromEntries(names.map((name) => [name, ""]));

export const isDefault = (fields, name) => fields[name] === "" || fields[name] === facts.defaults[name];

/** A blank field and one that spells out its default are the same. */
export const differences = (one, other) =>
  fieldNames.filter((name) => one[name] !== other[name] && !(isDefault(one, name) && isDefault(other, name)));

export const isSameState = (one, other) => differences(one, other).length === 0;

/** A reply is the server's fragment, with its state read from the first line. Null if it is anything else. */
export function readReply(text) {
  const html = text.trimStart();
  const end = html.indexOf("\n");
  if (!html.startsWith('<div id="state"') || end < 0) return null;
  const holder = document.createElement("template");
  holder.innerHTML = html.slice(0, end);
  try {
    const state = JSON.parse(holder.content.firstChild.dataset.state);
    return state.fill ? { state, html: html.slice(end) } : null;
  } catch {
    return null;
  }
}

const found = new Map();

/** A cached querySelectorAll, for parts of the form that no reply replaces. A query walks thousands of cells. */
export function parts(selector) {
  if (!found.has(selector)) found.set(selector, [...form.querySelectorAll(selector)]);
  return found.get(selector);
}
