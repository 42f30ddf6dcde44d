// Posting a form from a script, where htmx has no part to play.

// URL-encoding can triple a text, so a request with more than this goes as a multipart form.
const LONGEST_ENCODED = 20_000;

export const isLong = (values) =>
  Object.values(values).reduce((sum, text) => sum + `${text}`.length, 0) > LONGEST_ENCODED;

/** Gives { status, text, held }. A request that fails, or is called off by `signal` or `seconds`, has the status 0. */
export async function request(url, values, { signal, seconds, headers }) {
  const [body, ending] = [isLong(values) ? new FormData() : new URLSearchParams(), new AbortController()];
  for (const [name, text] of Object.entries(values)) body.append(name, text);
  // Safari 16.4 has no AbortSignal.any.
  const giveUp = () => ending.abort();
  const timer = setTimeout(giveUp, seconds * 1000);
  signal.addEventListener("abort", giveUp);
  try {
    signal.throwIfAborted();
    const response = await fetch(url, { method: "POST", body, headers, signal: ending.signal });
    return { status: response.status, text: await response.text(), held: response.headers.get("X-Held") };
  } catch {
    return { status: 0, text: "" };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
  }
}
