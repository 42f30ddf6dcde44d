// A student's solution to an exercise, as a file or a link.
import { saveFile } from "../files.js";
import { wanted } from "../state/store.js";
import { about, keepWhatTheEditorShows, language } from "./editor.js";

function saveCode() {
  keepWhatTheEditorShows();
  const { code, student } = wanted();
  saveFile(`${student.trim() || "solution"}.${about(language())?.extension ?? "txt"}`, code);
}

export function startHandingIn() {
  document.getElementById("hand-in-file")?.addEventListener("click", saveCode);
}
