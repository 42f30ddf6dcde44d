// The box for the visitor's code. CodeMirror takes the place of its textarea once it has loaded.
import { editOf } from "../boxes.js";
import { press } from "../state/actions.js";
import { dispatch, onChange, shownReply, wanted } from "../state/store.js";
import { closeVersion, startKeeping } from "./keeping.js";
import { isOwn, NO_TASK } from "./versions.js";

const box = document.getElementById("code-box");
const stubs = JSON.parse(box.dataset.stubs);
let editor = null;
// What the editor was last given. It shows the task's stub for as long as the field is blank.
let given = { code: null, stub: null };

/** The server's entry for a language that can be run, or for the usual one if none is named. */
export const about = (key) =>
  box.querySelector(key ? `button[data-language="${CSS.escape(key)}"]` : "button[data-language]")?.dataset;

export function language() {
  const { code, language: chosen } = wanted();
  return chosen || (code && shownReply().state.hints.codeLanguage) || box.dataset.firstLanguage;
}

function stub() {
  if (isOwn(wanted())) return "";
  const task = box.dataset.exercise || wanted().task || box.dataset.nearby.split(" ")[0];
  return stubs[language()]?.[task] ?? (language() === about().language ? box.dataset.starter : "");
}

function onEdit(code, isTyped) {
  given.code = code;
  dispatch({ ...editOf("code", code), isTyped });
}

/** The stub becomes the code only when it is changed, or tested. What was tested stays as a version. */
export function keepWhatTheEditorShows() {
  if (editor && editor.text !== wanted().code) onEdit(editor.text);
  closeVersion();
}

/** Changes the code as the visitor might have: it is a new version, and one step of the editor's Undo. */
export function changeCode(code) {
  closeVersion();
  editor?.change(code);
  onEdit(code, false);
}

/** The hints about lines hold only for the code that they were sent with. */
const hintsOnLines = () => (shownReply().fields.code === wanted().code ? shownReply().state.hints : {});

function goToLine(line) {
  if (hintsOnLines().currentLine) dispatch(press(`line=${line}`, { series: "player" }));
}

async function fetchEditor() {
  // The textarea goes on working if this fails.
  const { CodeView } = await import("./code-view.js").catch(() => ({}));
  if (!CodeView) return;
  const [textarea, host] = [document.getElementById("field-code"), document.getElementById("code-editor")];
  const hadFocus = document.activeElement === textarea;
  editor = new CodeView(host, {
    onEdit,
    onSubmit: () => document.getElementById("code-test").click(),
    onLine: goToLine,
    isStub: () => !wanted().code,
  });
  [host.hidden, textarea.hidden] = [false, true];
  textarea.labels[0].addEventListener("click", () => editor.focus());
  follow();
  if (hadFocus) editor.focus(textarea.selectionStart);
}

function follow() {
  const { code, task, moment } = wanted();
  const isCompared = box.dataset.exercise || isOwn(wanted());
  const hasTask =
    isCompared || (code ? shownReply().state.hints.codeTask : task ? task !== NO_TASK : box.dataset.nearby);
  document.getElementById("code-test").textContent = hasTask ? "Test my code" : "Run";
  document.getElementById("code-run").hidden = !hasTask;
  if (!editor) return;
  for (const button of box.querySelectorAll("button[data-language]")) {
    button.setAttribute("aria-current", button.dataset.language === language());
  }
  editor.language = about(language())?.colours;
  if (code !== given.code || (!code && stub() !== given.stub)) editor.text = code || stub();
  given = { code, stub: stub() };
  // Until someone steps, the run rests on its end or its error, and has no current line.
  const { currentLine, faultLines = [], gapLines = [] } = hintsOnLines();
  editor.mark(moment === "" ? null : currentLine, faultLines, gapLines);
}

export function startEditor() {
  startKeeping();
  onChange(follow);
  fetchEditor();
}
