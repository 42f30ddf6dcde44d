// The page that marks a class. Submissions stay in this browser tab, and the server only draws the table.
import { askForText } from "../code/asking.js";
import { asJson } from "../code/following-a-plan.js";
import { saveFile } from "../files.js";
import { postTo } from "../posting.js";
import { forget, keep, recall } from "../state/storage.js";
import { Marker } from "./marker.js";
import { fromFile, fromLines } from "./submissions.js";

const part = (name) => document.getElementById(`mark-${name}`);
const { root, key, most } = part("class").dataset;
const fileRules = JSON.parse(part("class").dataset.fileRules);
const problem = JSON.parse(part("class").dataset.problem);
const STORED = `marking:${key}`;
const NEVER = new AbortController().signal;

// Each has an `id`, and its `mark` once it has one.
let submissions = recall(STORED) ?? [];
let marking = null;
let isKept = true;
// The rows that the table on the page was drawn from, and whether another is on its way.
let [drawn, isDrawing] = ["", false];

const unmarked = () => submissions.filter(({ mark }) => !mark);
const rows = () =>
  asJson({ rows: submissions.filter(({ mark }) => mark).map(({ id, name, mark }) => ({ id, name, mark })) });

function say(text) {
  part("news").textContent = text;
}

async function drawTable() {
  if (isDrawing) return;
  isDrawing = true;
  try {
    for (let wanted = rows(); wanted !== drawn; wanted = rows()) {
      const html = await askForText(`${root}/mark/table`, { marks: wanted }, NEVER);
      const focused = part("table").contains(document.activeElement) && document.activeElement.id;
      part("table").innerHTML = html;
      if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
      drawn = wanted;
    }
  } catch (error) {
    say(error.message);
  }
  isDrawing = false;
  showProgress();
}

function showProgress() {
  const done = submissions.length - unmarked().length;
  part("results").hidden = !submissions.length;
  part("status").textContent = `${done} of ${submissions.length} done`;
  Object.assign(part("progress"), { max: submissions.length, value: done, hidden: !marking });
  part("stop").hidden = !marking;
  part("go-on").hidden = Boolean(marking) || (!unmarked().length && (isDrawing || drawn === rows()));
  part("csv").disabled = !done;
  part("results").setAttribute("aria-busy", Boolean(marking) || isDrawing);
}

function changed() {
  isKept = keep(STORED, submissions);
  drawTable();
  showProgress();
}

async function markTheRest() {
  if (marking) return;
  const [mine, taken] = [new AbortController(), new Set()];
  function next() {
    const submission = !mine.signal.aborted && unmarked().find((each) => !taken.has(each));
    taken.add(submission);
    return submission;
  }
  marking = mine;
  changed();
  try {
    await new Marker({ root, problem, signal: mine.signal }).markAll(next, (submission, mark) => {
      if (!mine.signal.aborted) submission.mark = mark;
      changed();
    });
  } catch (error) {
    if (!mine.signal.aborted) say(error.message);
  }
  if (marking === mine) stop();
}

function stop() {
  marking?.abort();
  marking = null;
  showProgress();
}

function add(handedIn) {
  const sameness = ({ from, fields, cause }) => JSON.stringify([from, fields, cause]);
  const known = new Set(submissions.map(sameness));
  const added = handedIn
    .map((each) => ({ ...each, from: each.name }))
    .filter((each) => !known.has(sameness(each)) && known.add(sameness(each)));
  if (submissions.length + added.length > most) {
    say(`That makes more than ${most} submissions, which is the limit. None was added.`);
    return false;
  }
  for (const each of added) {
    const namesakes = submissions.filter(({ from }) => from === each.from).length;
    submissions.push({
      ...each,
      id: `${submissions.length}`,
      name: namesakes ? `${each.from} (${namesakes + 1})` : each.from,
    });
  }
  const repeats = handedIn.length - added.length;
  say(repeats ? `${repeats} of these ${repeats === 1 ? "was" : "were"} here already.` : "");
  markTheRest();
  showProgress();
  return true;
}

const addFiles = async (files) => add((await Promise.all([...files].map((file) => fromFile(file, fileRules)))).flat());

function addLinks() {
  const { submissions: found, rest } = fromLines(part("links").value);
  if (found.length && !add(found)) return;
  part("links").value = rest.join("\n");
  if (rest.length) say("The lines that are left in the box have no link.");
}

async function saveSheet() {
  try {
    // Reading the reply as text drops its byte-order mark, without which Excel does not take it for UTF-8.
    saveFile("marks.csv", `\ufeff${await askForText(`${root}/mark/marks.csv`, { marks: rows() }, NEVER)}`);
  } catch (error) {
    say(error.message);
  }
}

function clear() {
  stop();
  submissions = [];
  part("question").hidden = true;
  say("");
  changed();
  forget(STORED);
}

part("files").addEventListener("change", async ({ target }) => {
  await addFiles(target.files);
  target.value = "";
});
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  addFiles(event.dataTransfer.files);
});
part("add").addEventListener("click", addLinks);
part("stop").addEventListener("click", stop);
part("go-on").addEventListener("click", () => {
  say("");
  markTheRest();
});
part("csv").addEventListener("click", saveSheet);
for (const name of ["clear", "keep"]) {
  part(name).addEventListener("click", () => {
    part("question").hidden = name === "keep";
    part(name === "keep" ? "clear" : "keep").focus();
  });
}
part("yes").addEventListener("click", clear);
part("table").addEventListener("click", ({ target }) => {
  const { fields, name } = submissions.find(({ id }) => id === target.dataset.opens) ?? {};
  if (fields) postTo(`${root}/debug`, { ...fields, ...problem, student: name }, "_blank");
});
addEventListener("beforeunload", (event) => !isKept && event.preventDefault());
if (submissions.length) changed();
