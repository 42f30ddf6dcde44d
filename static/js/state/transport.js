// Talking to the server. A response is { status, text }. Nothing here throws: a request that fails has the status 0.
import { isLong, request } from "../requesting.js";
import { endpoint, readReply } from "./page.js";
import { watched } from "./waiting.js";

const NOT_HELD = 409;
const FRAMES_SECONDS = 20;

// For each field, the long text that the server last said it would hold for a while, and its id there.
const held = new Map();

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
  let response = await deliver(withHeldIds(values));
  if (response.status === NOT_HELD) response = await deliver(values);
  for (const [name, id] of new URLSearchParams(response.held ?? "")) held.set(name, { text: values[name], id });
  return response;
}

/** htmx is given an element of its own each time, so that no form, focused button or earlier request has a say. */
async function postWithHtmx(values, url) {
  const source = Object.assign(document.createElement("div"), { hidden: true });
  if (isLong(values)) source.setAttribute("hx-encoding", "multipart/form-data");
  let response = { status: 0, text: "" };
  const handler = (_, { xhr }) => {
    response = { status: xhr.status, text: xhr.responseText, held: xhr.getResponseHeader("X-Held") };
  };
  document.body.append(source);
  try {
    await htmx.ajax("post", url, { source, target: source, values, handler });
  } catch {
    // htmx rejects when the network fails, which `response` already says.
  }
  source.remove();
  return response;
}

export const post = (values, url) => sendOnce(values, (sent) => watched(postWithHtmx(sent, url)));

/** The response, with the `reply` that it holds if it is one. Bad input has a reply too. */
export async function postForReply(values) {
  const { status, text } = await post(values, endpoint);
  return { status, text, reply: (status === 200 || status === 422) && readReply(text) };
}

/** The replies for these frames, or none if they cannot be had. Nothing waits on them that cannot ask for itself. */
export async function fetchFrames(values, indices, signal) {
  const deliver = (sent) => request(`${endpoint}/frames`, sent, { signal, seconds: FRAMES_SECONDS });
  const { text } = await sendOnce({ ...values, frames: `${indices}` }, deliver);
  try {
    return JSON.parse(text).frames.map(readReply);
  } catch {
    return [];
  }
}
