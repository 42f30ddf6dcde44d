// One request at a time, in the order asked. Every change to the page goes through `edited` or `go`.
import { forgetStored, omitStored } from "./long-fields.js";
import { offerRetry, withdrawRetry } from "./toast.js";

export const form = document.getElementById("workbench");

const TYPING_PAUSE = 20;
const BURST_PAUSE = 4000;

const listeners = [];
const adjusters = [];
let waiting = [];
let unanswered = [];
let inFlight = null;
let timer = null;
let edits = 0;
let burst = { name: null, at: 0 };
let wantsEntry = false;
let answered = "";
let whenIdle = [];

export const field = (name) => form.querySelector(`[name="${name}"]:not([type="hidden"])`) ?? form.elements[name];

/** Hear each reply that no later edit has overtaken, as (state, command). */
export const onState = (listener) => listeners.push(listener);

/** Change a request's parameters just before it is sent. */
export const beforeSend = (adjuster) => adjusters.push(adjuster);

export const idle = () => new Promise((resolve) => (inFlight || waiting.length ? whenIdle.push(resolve) : resolve()));

/** A field has a new value. What was asked about the old one no longer applies. */
export function edited(name, { resets = form.dataset.passing, isTyping = false } = {}) {
  edits += 1;
  for (const cleared of [name, ...resets.split(" ")]) forgetStored(form, cleared);
  for (const cleared of resets.split(" ").filter(Boolean)) field(cleared).value = "";
  joinBurst(name);
  waiting = [{ command: "" }];
  unanswered = [];
  form.classList.add("is-stale");
  form.dispatchEvent(new CustomEvent("edited", { detail: name }));
  clearTimeout(timer);
  timer = setTimeout(sendNext, isTyping ? TYPING_PAUSE : 0);
}

/**
 * Send a command. Those of one `series` share a history entry, and "silent" ones make none. `replaces` drops one of the
 * series that has not been sent yet. If one that `mustArrive` fails, it goes again before the next.
 */
export function go(command, { series = null, replaces = false, mustArrive = false } = {}) {
  if (series !== "silent") joinBurst(series);
  if (replaces && waiting.at(-1)?.series === series) waiting.pop();
  waiting.push(...unanswered.splice(0), { command, series, mustArrive });
  sendNext();
}

export const isWaitingFor = (series) => waiting.some((request) => request.series === series);

function joinBurst(name) {
  const now = performance.now();
  wantsEntry ||= name === null || name !== burst.name || (name !== "player" && now - burst.at > BURST_PAUSE);
  burst = { name, at: now };
}

function sendNext() {
  if (inFlight) return;
  if (!waiting.length) {
    for (const resolve of whenIdle) resolve();
    whenIdle = [];
    return;
  }
  inFlight = { ...waiting.shift(), edits, wantsEntry };
  wantsEntry = false;
  htmx.trigger(form, "solve");
}

function announce(command) {
  const state = JSON.parse(document.getElementById("state").dataset.state);
  for (const listener of listeners) listener(state, command);
}

/** The form's fields as a request should carry them. */
export function adjust(parameters) {
  omitStored(form, parameters);
  for (const adjuster of adjusters) adjuster(parameters);
  return parameters;
}

function configure({ detail }) {
  const parameters = adjust(detail.formData);
  parameters.set("go", inFlight.command);
  parameters.set("answered", answered);
  // An embedded page has no business in its host's history.
  if (inFlight.wantsEntry && window === window.top) parameters.set("new_entry", "1");
}

function finish({ detail: { xhr } }) {
  const sent = inFlight;
  const isShown = xhr.status === 200 || (xhr.status === 422 && xhr.getResponseHeader("Content-Type").includes("html"));
  // An edit that was refused, or changed nothing yet, leaves its burst still owed a history entry.
  wantsEntry ||= sent.wantsEntry && !sent.command && !xhr.getResponseHeader("HX-Push-Url");
  form.classList.toggle("has-failed", !isShown);
  if (isShown) {
    withdrawRetry();
    answered = JSON.parse(document.getElementById("state").dataset.state).answered;
    if (sent.edits === edits) {
      form.classList.remove("is-stale");
      announce(sent.command);
    }
  } else if (forgetStored(form)) {
    // The store may be what failed, and the boxes still hold everything.
    waiting.unshift(sent);
  } else {
    form.dispatchEvent(new CustomEvent("interrupted"));
    if (sent.mustArrive) unanswered.push(sent);
    offerRetry(xhr, () => go(sent.edits === edits && !sent.mustArrive ? sent.command : "", { series: "silent" }));
  }
  // htmx is still finishing this request, so the next must wait a moment.
  setTimeout(() => {
    inFlight = null;
    sendNext();
  });
}

export function startRequests() {
  form.addEventListener("htmx:configRequest", configure);
  form.addEventListener("htmx:afterRequest", finish);
  answered = JSON.parse(document.getElementById("state").dataset.state).answered;
  announce(null);
}
