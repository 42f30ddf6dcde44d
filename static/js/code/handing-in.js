// A student's solution to an exercise, as a file or a link.
import { saveFile } from "../files.js";
import { onChange, wanted } from "../state/store.js";
import { about, keepWhatTheEditorShows, language } from "./editor.js";

const part = (name) => document.getElementById(`hand-in-${name}`);

function whatIsMissing() {
  const { code, student } = wanted();
  if (!code.trim()) return "There is no code of yours to hand in yet.";
  return student.trim() ? "" : "Type your name first, so that your teacher knows whose this is.";
}

function holdBackIfIncomplete(event) {
  Object.assign(part("missing"), { textContent: whatIsMissing(), hidden: !whatIsMissing() });
  if (!whatIsMissing()) return;
  event.stopImmediatePropagation();
  if (wanted().code.trim()) document.getElementById("field-student").focus();
}

function saveCode() {
  keepWhatTheEditorShows();
  const { code, student } = wanted();
  saveFile(`${student.trim()}.${about(language())?.extension ?? "txt"}`, code);
}

export function startHandingIn() {
  if (!part("file")) return;
  for (const name of ["file", "link"]) part(name).addEventListener("click", holdBackIfIncomplete, { capture: true });
  part("file").addEventListener("click", saveCode);
  onChange(() => {
    part("missing").hidden ||= part("missing").textContent !== whatIsMissing();
  });
}
