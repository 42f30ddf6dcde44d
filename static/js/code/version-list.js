// The list of saved versions beside the editor, and the notes under it.
import { isFree, LONGEST_SAVED, MOST_VERSIONS, nameOf, withExcerpts } from "./versions.js";

const LONGEST_LINE = 160;
// The list is drawn again when typing pauses for this long.
const PAUSE = 200;

const part = (name) => document.getElementById(`code-${name}`);
// What `showVersions` was last given.
let shown = null;
let timer = null;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function when(time) {
  const [date, today, yesterday] = [new Date(time), new Date(), new Date()];
  yesterday.setDate(today.getDate() - 1);
  const near = { [today.toDateString()]: "Today", [yesterday.toDateString()]: "Yesterday" }[date.toDateString()];
  const day = near ?? date.toLocaleDateString([], { dateStyle: "medium" });
  return `${day}, ${date.toLocaleTimeString([], { timeStyle: "short" })}`;
}

function row({ id, task, code, savedAt, excerpt }) {
  const lines = code.trimEnd().split("\n").length;
  const facts = [
    isFree(task) || /^(own|exercise-)/.test(task) ? nameOf({ code }) : `Task ${task}`,
    `${lines} ${lines === 1 ? "line" : "lines"}`,
  ];
  const time = Object.assign(element("time", "", when(savedAt)), { dateTime: new Date(savedAt).toJSON() });
  const quoted = excerpt.map(({ number, text, isGone }) => {
    const line = element(isGone ? "del" : "code", "", text.trim().slice(0, LONGEST_LINE));
    return element("span", "version-line", element("small", "", isGone ? "−" : number), line);
  });
  const head = element("span", "version-head", time, element("small", "", facts.filter(Boolean).join(" · ")));
  const button = Object.assign(element("button", "", head, ...quoted), { type: "button", value: id });
  button.setAttribute("aria-current", code === shown.code);
  return element("li", "", button);
}

function drawList() {
  if (part("versions").hidden) return;
  const list = part("versions-list");
  const focused = list.contains(document.activeElement) && document.activeElement.value;
  // A row that is replaced while it is being pressed would lose the click.
  if (list.matches(":active")) return drawSoon();
  list.replaceChildren(...withExcerpts(shown.versions).map(row));
  [...list.querySelectorAll("button")].find(({ value }) => value === focused)?.focus({ preventScroll: true });
  part("versions-none").hidden = shown.versions.length > 0;
  part("delete").disabled = !shown.hasAny;
}

function drawSoon() {
  clearTimeout(timer);
  timer = setTimeout(drawList, PAUSE);
}

function warning({ unsaved, code, isStandIn }) {
  if (code.length > LONGEST_SAVED) {
    return `This could not be saved: the limit is ${LONGEST_SAVED.toLocaleString("en")} characters.`;
  }
  if (unsaved.some((version) => version.code === code)) {
    return "Your code could not be saved, because this browser's storage is full or switched off. Copy it before you leave.";
  }
  return isStandIn
    ? "This address does not hold its code, so this is your own saved code. Share makes a link that does hold it."
    : "";
}

/** `code` is what the editor holds, and `latest` the version to offer in its place, if there is one. */
export function showVersions(state) {
  shown = state;
  part("versions-count").textContent = state.versions.length || "";
  part("latest").hidden = !state.latest;
  if (state.latest) part("latest-time").textContent = when(state.latest.savedAt);
  if (part("warning").textContent !== warning(state)) part("warning").textContent = warning(state);
  drawSoon();
}

function askAboutDeleting(isAsking) {
  part("delete-question").hidden = !isAsking;
  part(isAsking ? "delete-no" : "delete").focus();
  if (isAsking) part("delete-question").scrollIntoView({ block: "nearest" });
}

export function startVersionList({ restore, deleteAll }) {
  const onClick = (name, listener) => part(name).addEventListener("click", listener);
  part("versions-most").textContent = MOST_VERSIONS;
  onClick("versions-toggle", () => {
    const isOpening = part("versions").hidden;
    part("versions").hidden = !isOpening;
    part("versions-toggle").setAttribute("aria-expanded", isOpening);
    part("delete-question").hidden = true;
    drawList();
    if (isOpening) part("versions").scrollIntoView({ block: "nearest" });
  });
  onClick("versions-list", ({ target }) => {
    const version = shown.versions.find(({ id }) => id === target.closest("button")?.value);
    if (version) restore(version);
  });
  onClick("latest-show", () => {
    restore(shown.latest);
    part("test").focus();
  });
  onClick("delete", () => askAboutDeleting(true));
  onClick("delete-no", () => askAboutDeleting(false));
  onClick("delete-yes", ({ detail }) => {
    // The second half of a double click has not read the question.
    if (detail > 1) return;
    part("delete-question").hidden = true;
    deleteAll();
    drawList();
    part("versions-toggle").focus();
  });
}
