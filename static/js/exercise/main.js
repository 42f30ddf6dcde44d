// The teacher's page. Its button runs the reference here, and sends the server only the inputs and their outputs.
import { hasFraction } from "../../sandbox/core/comparing/accepting.js";
import { sourceOfTruth } from "../../sandbox/core/comparing/standing-in.js";
import { showError } from "../boxes.js";
import { ask, askForText } from "../code/asking.js";
import { asJson } from "../code/following-a-plan.js";
import { PROBLEM_FIELDS, runnersUntil } from "../code/runners.js";
import { startPage } from "../start.js";
import { endpoint } from "../state/page.js";
import { picked } from "../state/rules/fields.js";
import { isWanted, onChange, onShow, parameters, wanted } from "../state/store.js";

// Every student downloads the tests, so each group ends at so many characters. A longer output keeps only its fingerprint.
const [GROUP_CHARACTERS, LONGEST_OUTPUT] = [60_000, 2000];

const part = (name) => document.getElementById(`exercise-${name}`);
// The fields that the link on the page, the work under way or the `obstacle` is about.
let current = null;

function tell(text, isError = false) {
  Object.assign(part("status"), { textContent: text, className: isError ? "error" : "hint" });
}

function showBusy(isBusy) {
  part("progress").hidden = !isBusy;
  part("make").setAttribute("aria-disabled", isBusy);
}

function forget() {
  current?.control.abort();
  current = null;
  part("links").replaceChildren();
  showBusy(false);
  tell("");
}

/** The smallest tests, and at least one. */
function withinRoom(tests) {
  // Fractions are compared by nearness, which no fingerprint can tell.
  const slim = tests.map((test) =>
    test[3]?.length > LONGEST_OUTPUT && !hasFraction(test[3]) ? test.with(3, null) : test,
  );
  let characters = 0;
  return slim.filter((test, place) => {
    characters += JSON.stringify(test).length;
    return !place || characters <= GROUP_CHARACTERS;
  });
}

async function linksFor(fields, signal) {
  const problem = parameters(picked(fields, [...PROBLEM_FIELDS, "call"]));
  const task = await ask(`${endpoint}/plan`, parameters(fields), signal);
  const inputs = (name) => ask(`${part("make").dataset.root}/compared/${name}`, problem, signal);
  const { source } = sourceOfTruth(task, { ask: inputs, runnerFor: runnersUntil(signal) });
  const { cases, manner } = await source.prepare((text) => signal.aborted || tell(text));
  const tests = Object.fromEntries(Object.entries(cases).map(([name, group]) => [name, withinRoom(group)]));
  const solved = asJson({ tests, is_in_place: manner.inPlace === "always", returns_truth: manner.returnsTruth });
  return askForText(`${endpoint}/publish`, { ...parameters(fields), solved, dropped: source.dropped }, signal);
}

async function makeLinks() {
  if (!part("progress").hidden) return;
  forget();
  const mine = { fields: wanted(), control: new AbortController() };
  current = mine;
  showBusy(true);
  tell("Starting…");
  try {
    const html = await linksFor(mine.fields, mine.control.signal);
    if (current !== mine) return;
    part("links").innerHTML = html;
    tell("");
    part("links").scrollIntoView({ block: "nearest" });
  } catch (error) {
    if (current !== mine) return;
    const slot = document.getElementById(`error-${error.field}`);
    tell(slot ? "No link was made. See the box marked in red." : error.message, true);
    if (slot) mine.obstacle = error;
    showError(mine.obstacle);
    slot?.scrollIntoView({ block: "center" });
  }
  mine.control.abort();
  showBusy(false);
}

startPage(() => {
  part("make").addEventListener("click", makeLinks);
  // A link never changes, so it is not left beside fields that it does not hold.
  onChange(() => current && !isWanted(current.fields) && forget());
  onShow(({ error }) => !error && current?.obstacle && showError(current.obstacle));
});
