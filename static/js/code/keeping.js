// Keeps the visitor's code. Every edit is saved as it is made, and the editor is given their code whenever nothing else
// has been asked for. Code that came with a link or a listing is shown, and is theirs only once they have changed it.
import { editOf } from "../boxes.js";
import { picked } from "../state/rules/fields.js";
import { dispatch, onAction, onChange, shownReply, wanted } from "../state/store.js";
import { PROBLEM_FIELDS } from "./runners.js";
import { deleteAllVersions, onChangeElsewhere, readVersions, unsavedVersions, writeVersions } from "./saved-code.js";
import { showVersions, startVersionList } from "./version-list.js";
import { afterEdit, isFree, isOwn, latestOf, NO_TASK, OWN_TASK, taskNamedIn, used } from "./versions.js";

const box = document.getElementById("code-box");
const functions = JSON.parse(box.dataset.functions);
const stubs = [box.dataset.starter, ...Object.values(JSON.parse(box.dataset.stubs)).flatMap(Object.values)];
// The tasks of the problem that the visitor came from.
const nearby = box.dataset.nearby.split(" ").filter(Boolean);
// These are saved with the code, and a change to one makes no new version.
const SETTINGS = ["language", "call", "stdin"];
// The key of the teacher's exercise that this page is for, if it is for one.
const { exercise } = box.dataset;

// The texts that links and listings have brought to this page.
const borrowed = new Set();
// The fields as they were last seen, and as they were when the editor last held the visitor's own code.
let seen = null;
let lastOwn = null;
let stretch = null;
// The visitor has emptied the editor, so it is to stay empty.
let isCleared = false;
// The code that is standing in for a text that the address named and did not hold.
let standIn = null;

const newId = () => Math.random().toString(36).slice(2);
const isBlank = (code) => !code.trim() || stubs.includes(code);
export const versionWith = (code) => latestOf(readVersions().filter((version) => version.code === code));
const chosenIn = (fields) => exercise || (isOwn(fields) ? OWN_TASK : fields.task);
const taskOf = (fields) =>
  chosenIn(fields) || taskNamedIn(fields.code, functions) || (nearby.length === 1 ? nearby[0] : null);
const settingsOf = (fields) => ({
  ...picked(fields, SETTINGS),
  problem: isOwn(fields) ? picked(fields, PROBLEM_FIELDS) : undefined,
});

/** Those of this task or, with none, of the problem's tasks or else of all. */
function versionsFor(task, all = readVersions()) {
  if (task === NO_TASK) return all.filter((version) => isFree(version.task));
  const tasks = task ? [task] : nearby;
  return tasks.length ? all.filter((version) => tasks.includes(version.task)) : all;
}

const latestFor = (task) => latestOf(versionsFor(task));

/** The fields that show a version. Its task is chosen only if it has to be, so that other code can still name its own. */
function fieldsOf({ code, language, task, call = "", stdin = "", problem }) {
  const isPlain = task !== wanted().task && task === taskOf({ code });
  const isListed = task in functions || task === NO_TASK || task === OWN_TASK;
  const own = Object.fromEntries(PROBLEM_FIELDS.map((name) => [name, problem?.[name] ?? ""]));
  return { code, language, call, stdin, ...own, task: !isPlain && isListed ? task : "" };
}

/** The visitor's code for the task that is chosen: what they had on this page, or else the latest that is saved. */
function ownFields() {
  const { task, language, call, stdin, reference } = wanted();
  if (lastOwn?.task === task) return { code: lastOwn.code, language: lastOwn.language };
  // Code for another problem of the visitor's own is of no use beside this reference.
  const versions = versionsFor(chosenIn(wanted()));
  const latest = latestOf(
    isOwn(wanted()) && reference ? versions.filter((each) => each.problem?.reference === reference) : versions,
  );
  // What the address brings outranks what was saved.
  const brought = {
    ...(call && { call }),
    ...(stdin && { stdin }),
    ...(reference && picked(wanted(), PROBLEM_FIELDS)),
  };
  return latest ? { ...fieldsOf(latest), ...brought } : { code: "", language };
}

function put({ code, ...others }, options = { isSilent: true }) {
  const action = editOf("code", code);
  dispatch({ ...action, set: { ...action.set, ...others }, isRestored: true, ...options });
}

function use(version) {
  const versions = readVersions();
  writeVersions(versions, used(versions, version, Date.now()));
}

function save(fields, isTyped) {
  const versions = readVersions();
  const code = isBlank(fields.code) ? "" : fields.code;
  const written = { ...settingsOf(fields), task: taskOf(fields), code };
  const edit = { before: seen.code, written, isTyped, now: Date.now(), newId: newId() };
  const after = afterEdit({ versions, stretch }, edit);
  writeVersions(versions, after.versions);
  stretch = after.stretch;
  isCleared = !code;
  borrowed.delete(code);
}

/** The next edit begins a new version. */
export function closeVersion() {
  stretch = null;
}

/** To choose a task either says what the code is for, or turns to that task's own code. */
function changeTask(fields) {
  const [task, named] = [taskOf(fields), taskNamedIn(fields.code, functions)];
  const isAboutThisCode = !isBlank(fields.code) && (isFree(fields.task) || task === named || isFree(taskOf(seen)));
  const [version, latest] = [versionWith(fields.code), latestFor(task)];
  if (isAboutThisCode && version && task) use({ ...version, task, problem: settingsOf(fields).problem });
  else if (!isAboutThisCode && latest) put(fieldsOf(latest));
}

/** An entry in the browser's history can bring back a link or a listing. It has no say over the visitor's own code. */
function arrive(fields) {
  if (borrowed.has(fields.code)) return;
  const own = ownFields();
  if (own.code !== fields.code && (own.code || !versionWith(fields.code))) put(own);
}

function hear({ set = {}, isTravel, isTyped, isRestored }) {
  const fields = wanted();
  if ("code" in set && !isRestored) {
    if (fields.code !== seen.code) save(fields, Boolean(isTyped));
  } else if (isTravel || isRestored || ("task" in set && fields.task !== seen.task)) {
    [stretch, isCleared] = [null, false];
    if (isTravel) arrive(fields);
    else if (!isRestored) changeTask(fields);
  } else if ([...SETTINGS, ...PROBLEM_FIELDS].some((name) => name in set)) {
    const version = versionWith(fields.code);
    // Code that was saved for a task stays there, and gains a version for the visitor's own problem.
    const anew = isOwn(fields) && version?.task !== OWN_TASK && { id: newId(), task: OWN_TASK };
    if (version) use({ ...version, ...settingsOf(fields), ...anew });
  } else return;
  see(wanted());
}

/** The code has changed with no action that set it: the page has just opened, on a link or a listing. */
function receive(fields) {
  stretch = null;
  if (!isBlank(fields.code) && !versionWith(fields.code)) borrowed.add(fields.code);
}

function see(fields) {
  seen = fields;
  if (!isBlank(fields.code) && !borrowed.has(fields.code)) lastOwn = fields;
  show();
}

function show() {
  const [{ code }, task, all] = [seen, chosenIn(seen), readVersions()];
  const [chosen, alike] = [versionsFor(task, all), all.filter((version) => version.task === taskOf(seen))];
  const versions = [...new Set([...chosen, ...alike])];
  const latest = (!isBlank(code) && latestOf(alike)) || latestOf(chosen);
  showVersions({
    versions,
    code,
    latest: latest?.code === code ? null : latest,
    hasAny: all.length > 0,
    unsaved: unsavedVersions(),
    isStandIn: code === standIn,
  });
}

function follow() {
  const fields = wanted();
  if (fields.code !== seen?.code) receive(fields);
  const isNew = ["code", "task", "language"].some((name) => fields[name] !== seen?.[name]);
  if (!isNew) return;
  see(fields);
  // The textarea may hold what was typed before the scripts came.
  if (!isCleared && !document.getElementById("field-code").value) fillEmptyEditor();
}

function fillEmptyEditor() {
  const [own, { code: lacksCode, ...lacking }] = [ownFields(), shownReply().state.missing];
  // A new request would take away the page's word that the address lacks its input.
  if (!own.code || Object.keys(lacking).length) return;
  if (lacksCode) standIn = own.code;
  put(own);
}

function restore(listed) {
  const version = readVersions().find(({ id }) => id === listed.id) ?? listed;
  use(version);
  borrowed.delete(version.code);
  put(fieldsOf(version), {});
}

function deleteAll() {
  deleteAllVersions();
  lastOwn = null;
  put({ code: borrowed.has(seen.code) ? seen.code : "", run: "" });
}

export function startKeeping() {
  onAction(hear);
  onChange(follow);
  onChangeElsewhere(() => seen && show());
  startVersionList({ restore, deleteAll });
  addEventListener("beforeunload", (event) => {
    if (unsavedVersions().length) event.preventDefault();
  });
}
