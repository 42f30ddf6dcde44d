// Talking to the server. Nothing here throws: a request that fails has the status 0.
import { endpoint, fieldNames } from "./page.js";

// URL-encoding can triple a text, so a request with more than this goes as a multipart form.
const LONGEST_ENCODED = 20_000;
const NOT_HELD = 409;

// For each field, the long text that the server last said it would hold for a while, and its id there.
const held = new Map();
// For each field, the ids of its texts that the server has stored.
const storedIds = new Map(fieldNames.map((name) => [name, new Map()]));
let isDatabaseDoubted = false;

export function rememberStored(fields, ids) {
  for (const [name, id] of Object.entries(ids)) storedIds.get(name).set(fields[name], id);
  isDatabaseDoubted = false;
}

export const storedId = (fields, name) => storedIds.get(name).get(fields[name]);

/** The database may be what failed, so send text along with its id from now on. False if that changes nothing. */
export function doubtDatabase(fields) {
  const isNews = !isDatabaseDoubted && fieldNames.some((name) => storedId(fields, name));
  isDatabaseDoubted ||= isNews;
  return isNews;
}

export function parameters(fields, extras = {}) {
  const values = { ...fields, ...extras };
  for (const name of fieldNames) {
    const id = storedId(fields, name);
    if (id) values[`${name}_id`] = id;
    if (id && !isDatabaseDoubted) delete values[name];
  }
  return values;
}

const isLong = (values) => Object.values(values).reduce((sum, text) => sum + `${text}`.length, 0) > LONGEST_ENCODED;

function withHeldIds(values) {
  const short = { ...values };
  for (const [name, { text, id }] of held) {
    if (values[name] !== text) continue;
    delete short[name];
    short[`${name}_held`] = id;
  }
  return short;
}

/** Send with `deliver`, leaving out the texts that the server holds. If it has let one go, send them after all. */
async function sendOnce(values, deliver) {
  let outcome = await deliver(withHeldIds(values));
  if (outcome.status === NOT_HELD) outcome = await deliver(values);
  for (const [name, id] of new URLSearchParams(outcome.held ?? "")) held.set(name, { text: values[name], id });
  return outcome;
}

/** htmx is given an element of its own each time, so that no form, focused button or earlier request has a say. */
async function postWithHtmx(values, url) {
  const source = Object.assign(document.createElement("div"), { hidden: true });
  if (isLong(values)) source.setAttribute("hx-encoding", "multipart/form-data");
  let outcome = { status: 0, text: "" };
  const handler = (_, { xhr }) => {
    outcome = { status: xhr.status, text: xhr.responseText, held: xhr.getResponseHeader("X-Held") };
  };
  document.body.append(source);
  try {
    await htmx.ajax("post", url, { source, target: source, values, handler });
  } catch {
    // htmx rejects when the network fails, which `outcome` already says.
  }
  source.remove();
  return outcome;
}

export const post = (values, url = endpoint) => sendOnce(values, (sent) => postWithHtmx(sent, url));

/** A request that nothing on the page waits for, and that `signal` can call off. */
export const postQuietly = (values, url, signal) =>
  sendOnce(values, async (sent) => {
    const body = isLong(sent) ? new FormData() : new URLSearchParams();
    for (const [name, text] of Object.entries(sent)) body.append(name, text);
    try {
      const response = await fetch(url, { method: "POST", body, signal });
      return { status: response.status, text: await response.text(), held: response.headers.get("X-Held") };
    } catch {
      return { status: 0, text: "" };
    }
  });
