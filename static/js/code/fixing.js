// The search for a fix that follows a failed test. It ends by putting what it found in the field `fix`.

import { seekFix } from "../../sandbox/core/fixing/seeking.js";
import { facts } from "../state/page.js";
import { dispatch, onChange, onShow, wanted } from "../state/store.js";
import { asJson } from "./following-a-plan.js";
import { PROBLEM_FIELDS } from "./runners.js";

const LONGEST_CAUSE = 200;
const NOTHING_TRIED = { edits: 0, of: 0, pairs: 0 };
// A search is about these fields as they were when the test began.
const SUBJECT = ["code", "task", "language", ...PROBLEM_FIELDS];

const part = (name) => document.getElementById(`fix-${name}`);
const number = (count) => count.toLocaleString("en");
export const seekingText = (at) => JSON.stringify({ at, state: "seeking" });

let running = null;
let onEnd = () => {};

export const isSeeking = () => Boolean(running);
export const isStillAbout = (fields) => SUBJECT.every((name) => wanted()[name] === fields[name]);

function showProgress() {
  if (!running?.status || !part("status")) return;
  if (part("status").textContent !== running.status) part("status").textContent = running.status;
  part("progress").value = running.fraction;
}

function setFix(fix) {
  const text = asJson(fix);
  dispatch({
    set: { fix: text.length > facts.own.longestFix ? asJson({ ...fix, trace: null }) : text },
    isSilent: true,
  });
}

// The reply that says how it ended may be long in coming.
function showEnd(state) {
  if (!part("status")) return;
  part("status").textContent = state === "stopped" ? "Stopped." : "The search has ended.";
  part("progress").hidden = true;
}

function end(outcome = { state: "stopped" }) {
  const { at, counts, abort } = running;
  running = null;
  abort();
  showEnd(outcome.state);
  if (wanted().fix === seekingText(at)) setFix({ at, ...counts, ...outcome });
  onEnd();
}

/** Call it just before `fix` is set to `seekingText(at)`. `abort` stops the sandbox and the requests that `means` has. */
export async function seek({ at, fields, abort, ...means }) {
  const mine = { at, fields, abort, counts: NOTHING_TRIED };
  running = mine;
  function tell(counts, fraction, isProving) {
    const status = isProving
      ? "Testing a likely fix…"
      : `Looking for a fix: ${number(counts.edits + counts.pairs)} tried`;
    Object.assign(mine, { counts, fraction, status });
    showProgress();
  }
  // Without the server there is no proof, so the search counts as stopped, and can be made again.
  const stopped = ({ message }) => ({ state: "stopped", cause: message.slice(0, LONGEST_CAUSE) });
  const outcome = await seekFix({ ...means, tell }).catch(stopped);
  if (running === mine) end(outcome);
}

// A reload or Back may bring word of a search that is no longer running.
function stopWhatIsLeft() {
  const at = /^\{"at":(\d+),"state":"seeking"\}$/.exec(wanted().fix ?? "")?.[1];
  if (at && Number(at) !== running?.at) setFix({ at: Number(at), state: "stopped", ...NOTHING_TRIED });
}

/** `testAgain` starts a test, and `afterwards` hears that a search has ended. */
export function startFixing(testAgain, afterwards) {
  onEnd = afterwards;
  document.getElementById("verdict").addEventListener("click", ({ target }) => {
    if (target.id === "fix-stop" && running) end();
    if (target.id === "fix-again") testAgain();
  });
  onChange(() => {
    if (running && !(wanted().fix === seekingText(running.at) && isStillAbout(running.fields))) end();
    else stopWhatIsLeft();
  });
  onShow(() => {
    showProgress();
    stopWhatIsLeft();
  });
}
