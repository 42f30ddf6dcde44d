// Requests for what a test needs. Each is tried a few times before it fails.
import { watched } from "../state/waiting.js";

const RETRY_WAITS = [500, 1500, 4000];
const REQUEST_SECONDS = 40;
// Past this, a text goes as it is, where URL-encoding could triple it.
const LONGEST_ENCODED = 20_000;

async function post(url, values, signal) {
  const [entries, request] = [Object.entries(values), new AbortController()];
  const body = entries.some(([, text]) => `${text}`.length > LONGEST_ENCODED) ? new FormData() : new URLSearchParams();
  for (const [name, text] of entries) body.append(name, text);
  const giveUp = () => request.abort();
  const timer = setTimeout(giveUp, REQUEST_SECONDS * 1000);
  signal.addEventListener("abort", giveUp);
  try {
    // With this header, a refusal comes as JSON.
    const response = await fetch(url, {
      method: "POST",
      body,
      signal: request.signal,
      headers: { "HX-Request": "true" },
    });
    return { status: response.status, text: await response.text() };
  } catch {
    return { status: 0, text: "" };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
  }
}

function refusalIn({ status, text }) {
  try {
    const { message, field } = JSON.parse(text).error;
    return Object.assign(new Error(message), { field, isRefusal: status < 500 });
  } catch {
    return new Error(`The server ${status ? `could not answer (error ${status})` : "cannot be reached"}. Try again.`);
  }
}

/** Gives the reply's text. An error that `isRefusal` would come again, and may name the `field` at fault. */
export async function askForText(url, values, signal) {
  for (const wait of [...RETRY_WAITS, null]) {
    const response = await watched(post(url, values, signal));
    signal.throwIfAborted();
    if (response.status === 200) return response.text;
    const error = refusalIn(response);
    if (wait === null || error.isRefusal) throw error;
    await new Promise((resolve) => setTimeout(resolve, wait));
    signal.throwIfAborted();
  }
}

export const ask = async (url, values, signal) => JSON.parse(await askForText(url, values, signal));
