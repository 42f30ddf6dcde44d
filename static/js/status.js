// Saying how things stand: waiting, out of date, or failed with a way to try again.
import { form, parts } from "./state/page.js";
import { isAnswered, isIdle, isStale, lastFailure, onAction, onChange, retry, sendAgain } from "./state/store.js";
import { isOverdue, onOverdueChange } from "./state/waiting.js";

const toast = document.getElementById("toast");
// A failure outside the store, such as Share's, and what would try it again.
let aside = null;

function explain({ status, text }) {
  if (!status) return "The server cannot be reached. Your changes are kept, and will be sent when it can.";
  try {
    return JSON.parse(text).error.message;
  } catch {
    return `The server could not answer (${status === 200 ? "its reply was not understood" : `error ${status}`}).`;
  }
}

function follow() {
  const failure = lastFailure() ?? aside;
  const [hasFailed, isWaiting] = [Boolean(lastFailure()), !isAnswered() && !lastFailure()];
  form.classList.toggle("is-waiting", isWaiting);
  form.classList.toggle("has-failed", hasFailed);
  // A rule that hung on the form's classes, or on :has() above the board, would restyle thousands of cells.
  document.getElementById("progress").classList.toggle("is-running", isWaiting);
  for (const part of parts("#picture, #panel, #headline")) {
    part.classList.toggle("is-stale", isStale());
    part.classList.toggle("is-dimmed", hasFailed || (isWaiting && isStale()));
  }
  form.dataset.activity = isIdle() ? "idle" : "busy";
  const text = failure ? explain(failure) : isOverdue() && "The server has not answered yet. Your changes are kept.";
  const [message, button] = [document.getElementById("toast-message"), toast.querySelector("button")];
  toast.hidden = !text;
  button.hidden = !failure && !isWaiting;
  if (!text || message.textContent === text) return;
  message.textContent = text;
  button.textContent = failure?.status === 422 ? "Close" : "Retry";
}

export function offerRetry(response, again) {
  aside = response && { ...response, again };
  follow();
}

/** Say something under the board, until the next reply. */
export function remark(text) {
  const line = Object.assign(document.createElement("p"), { className: "tone-no", textContent: text });
  document.getElementById("notice-board").replaceChildren(line);
}

export function startStatus() {
  onChange(follow);
  onOverdueChange(follow);
  onAction(() => {
    aside = null;
  });
  toast.querySelector("button").addEventListener("click", () => {
    const again = aside?.status !== 422 && aside?.again;
    aside = null;
    if (isOverdue()) sendAgain();
    else retry();
    if (again) again();
  });
}
