// Requests for what a test needs. Each is tried a few times before it fails.
import { request } from "../requesting.js";
import { watched } from "../state/waiting.js";

const RETRY_WAITS = [500, 1500, 4000];
const REQUEST_SECONDS = 40;
// With this, a refusal comes as JSON.
const headers = { "HX-Request": "true" };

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
    const response = await watched(request(url, values, { signal, seconds: REQUEST_SECONDS, headers }));
    signal.throwIfAborted();
    if (response.status === 200) return response.text;
    const error = refusalIn(response);
    if (wait === null || error.isRefusal) throw error;
    await new Promise((resolve) => setTimeout(resolve, wait));
    signal.throwIfAborted();
  }
}

export const ask = async (url, values, signal) => JSON.parse(await askForText(url, values, signal));
