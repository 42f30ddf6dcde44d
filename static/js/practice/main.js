// The practice list: what this browser has passed and begun, and searching as one types.
import { onChangeElsewhere, readVersions } from "../code/saved-code.js";
import { readText, saveFile } from "../files.js";
import { exported, importFrom } from "./carrying.js";
import { readTicks } from "./ticks.js";

const part = (name) => document.getElementById(`practice-${name}`);
const rows = [...document.querySelectorAll("[data-task]")];
const themes = [...document.querySelectorAll(".theme")];
const STATES = { passed: "Passed", begun: "Your code is saved", new: "" };

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const passedIn = (some) => some.filter(({ dataset }) => dataset.state === "passed").length;

function showProgress() {
  const [ticks, versions] = [readTicks(), readVersions().toSorted((one, other) => other.usedAt - one.usedAt)];
  const begun = versions.map(({ task }) => task);
  for (const row of rows) {
    const { task } = row.dataset;
    row.dataset.state = ticks.has(task) ? "passed" : begun.includes(task) ? "begun" : "new";
    row.querySelector(".task-state").textContent = STATES[row.dataset.state];
  }
  for (const theme of themes) {
    const own = rows.filter((row) => theme.contains(row));
    theme.querySelector(".theme-count").textContent = `${passedIn(own)} of ${own.length}`;
  }
  part("progress").value = passedIn(rows);
  part("count").textContent = `${passedIn(rows)} of ${rows.length} passed`;
  const unpassed = rows.filter(({ dataset }) => dataset.state !== "passed");
  const [unfinished] = begun.flatMap((task) => unpassed.filter(({ dataset }) => dataset.task === task));
  const next = unfinished ?? unpassed[0];
  part("next").hidden = !next;
  if (!next) return;
  part("next").href = next.querySelector("a").href;
  part("next").textContent = `${unfinished ? "Go on with" : ticks.size ? "Next:" : "Start with"} ${next.dataset.title}`;
}

function filter() {
  const { q, difficulty } = part("search").elements;
  const words = q.value.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  for (const row of rows) {
    const known = row.dataset.words.split(" ");
    const isNamed = words.every((word) => known.some((each) => each.startsWith(word)));
    row.hidden = !isNamed || ![row.dataset.difficulty, ""].includes(difficulty.value);
  }
  for (const theme of themes) theme.hidden = !theme.querySelector("[data-task]:not([hidden])");
  part("none").hidden = rows.some(({ hidden }) => !hidden);
  const query = new URLSearchParams([...new FormData(part("search"))].filter(([, text]) => text)).toString();
  try {
    history.replaceState(null, "", location.pathname + (query && `?${query}`));
  } catch {
    // Safari limits how often the address may change.
  }
}

async function importFile(file) {
  const { text = "" } = await readText(file);
  try {
    const { ticks, versions, isKept } = importFrom(text);
    const added = `Added ${counted(ticks, "tick")} and ${counted(versions, "version")} of your code.`;
    return isKept ? added : "This browser has no room to keep all of that. Keep the file.";
  } catch (error) {
    return error.message;
  }
}

part("search").addEventListener("input", filter);
part("search").addEventListener("submit", (event) => event.preventDefault());
part("export").addEventListener("click", () => saveFile("gridtrace-practice.json", exported()));
part("import").addEventListener("change", async ({ target }) => {
  if (target.files.length) part("news").textContent = await importFile(target.files[0]);
  target.value = "";
  showProgress();
});
onChangeElsewhere(showProgress);
showProgress();
filter();
