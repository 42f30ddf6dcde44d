// The form's boxes. Typing in one is an action, and each shows its field of the wanted state.
import { readText } from "./files.js";
import { edit, press } from "./state/actions.js";
import { facts, fieldNames, form, parts } from "./state/page.js";
import { withChanges } from "./state/rules/fields.js";
import { dispatch, onAction, onChange, onShow, storedId, wanted } from "./state/store.js";

const NOT_OPENED = {
  large: "That file is too large; the limit is 8 MB.",
  binary: "That file is not UTF-8 text, so nothing was changed. Save it as UTF-8 text or CSV.",
  empty: "That file is empty, so nothing was changed.",
  closed: "That file could not be opened.",
};

const switches = [...form.querySelectorAll("[name=on]")];
const boxOf = (name) => parts(`[name="${name}"]:not([type="hidden"])`)[0] ?? parts(`[name="${name}"]`)[0];
// The text that each box was last known to hold.
let lastTexts = {};
// The run of typing under way: its field, and the state before it began.
let typing = null;

export const isInABox = ({ target }) =>
  Boolean(target.matches?.("textarea, input[type=text]:not(#keys), #keys.is-open, #code-editor, dialog *"));

function read(name, asServed = false) {
  const isOn = (box) => (asServed ? box.defaultChecked : box.checked);
  if (name === "off" && switches.length) {
    const off = switches.filter((box) => !isOn(box));
    return off.map((box) => box.value).join(",");
  }
  const box = boxOf(name);
  if (!box) return facts.defaults[name];
  if (box.type === "checkbox") return String(isOn(box));
  if (!asServed || box.type === "hidden") return box.value;
  return box.options ? (box.querySelector("[selected]")?.value ?? "") : box.defaultValue;
}

function write(name, text) {
  const box = boxOf(name);
  if (name === "off") for (const each of switches) each.checked = !text.split(",").includes(each.value);
  if (box?.type === "checkbox") box.checked = (text || facts.defaults[name]) === "true";
  else if (box && box.value !== text) box.value = text;
}

export function servedFields() {
  const fields = withChanges(Object.fromEntries(fieldNames.map((name) => [name, read(name, true)])));
  lastTexts = { ...fields };
  return fields;
}

/** On a slow line, people type before the scripts have come. */
export function takeEarlyEdits() {
  for (const name of fieldNames) {
    const box = boxOf(name);
    const isEdited = box?.type !== "hidden" && lastTexts[name] === read(name, true) && read(name) !== lastTexts[name];
    if (isEdited) boxEdited(name, false);
  }
}

/** The action for new text in a field. `before` is the state that the typing began from. */
export function editOf(name, text, gesture, before = wanted()) {
  const also = facts.tabs[wanted().tab]?.ignores.includes(name) ? { tab: "result" } : {};
  const action = edit(name, text, { also, gesture });
  const [command, board] = [facts.boxCommands[name], before[facts.boardField]];
  if (!command || !board.trim()) return action;
  // On its way to 12, n is 1 for a moment. Each try starts from the same board, so that costs no marks.
  const { go } = press(new URLSearchParams({ [command]: text }));
  return { ...action, set: { ...action.set, [facts.boardField]: board }, go, isWork: true };
}

function boxEdited(name, isTyped) {
  const run = isTyped && typing?.name === name ? typing : { name, before: wanted(), gesture: Math.random() };
  lastTexts[name] = read(name);
  typing = isTyped ? run : null;
  dispatch({ ...editOf(name, lastTexts[name], run.gesture, run.before), isTyped });
}

/** Put text in a box as if it had been pasted there. */
export function enter(name, text) {
  write(name, text);
  boxEdited(name, false);
}

function followWanted() {
  const fields = wanted();
  for (const name of fieldNames) {
    // The server may rewrite a box, but not under the hands of someone typing in it.
    if (fields[name] === lastTexts[name] || name === typing?.name) continue;
    write(name, fields[name]);
    lastTexts[name] = fields[name];
  }
}

export function showError(error) {
  for (const slot of parts(".error")) {
    const isHere = slot.id === `error-${error?.field}`;
    slot.textContent = isHere ? error.message : "";
    document.getElementById(slot.id.replace("error", "field")).setAttribute("aria-invalid", isHere);
    if (isHere) slot.closest("details")?.setAttribute("open", "");
  }
  // Until the input is put right, that is the main task.
  document.getElementById("watch-search")?.classList.toggle("primary", !error);
}

async function openFile(picker) {
  const field = picker.dataset.into;
  const { text, cause } = picker.files.length ? await readText(picker.files[0]) : {};
  if (text) enter(field, text);
  else if (cause) showError({ field, message: NOT_OPENED[cause] });
  picker.value = "";
}

function onInput({ target, inputType }) {
  const name = target.name === "on" ? "off" : target.name;
  if (target.dataset.into) openFile(target);
  else if (fieldNames.includes(name)) boxEdited(name, Boolean(inputType) && !inputType.startsWith("insertFrom"));
}

/** The field that a paste outside any box goes to, if the open tab has one. */
export const tabsPasteTarget = () => facts.tabs[wanted().tab]?.box;

function onPaste(event) {
  const [name, text] = [tabsPasteTarget(), event.clipboardData.getData("text")];
  if (event.defaultPrevented || isInABox(event) || !name || !text.trim()) return;
  event.preventDefault();
  enter(name, text);
}

export function startBoxes() {
  onChange(followWanted);
  onShow(({ error }) => showError(error));
  onAction((action) => {
    if (!action.isTyped) typing = null;
  });
  form.addEventListener("input", onInput);
  form.addEventListener("focusout", () => {
    typing = null;
    followWanted();
  });
  // On the window, so that the board has first refusal.
  addEventListener("paste", onPaste);
  // A button that leads to another page posts the form itself.
  form.addEventListener("formdata", ({ formData }) => {
    for (const name of fieldNames) if (storedId(name)) formData.set(`${name}_id`, storedId(name));
  });
}
