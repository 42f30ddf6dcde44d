// The form's boxes and buttons: what they send, and what the server's reply writes back into them.
import { forgetStored, keepDraft, recallDraft } from "./long-fields.js";
import { edited, field, form, go, onState } from "./requests.js";

const LARGEST_FILE = 8 * 1024 * 1024;

/** Put text in a box as if it had been pasted there. */
export function enter(name, text) {
  const box = field(name);
  box.value = text;
  box.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
}

function showTab(tab) {
  field("tab").value = tab;
  for (const button of form.querySelectorAll("[data-tab]")) button.ariaCurrent = String(button.dataset.tab === tab);
  for (const part of form.querySelectorAll("[data-tabs]")) part.hidden = !part.dataset.tabs.split(" ").includes(tab);
}

function showError(error) {
  for (const slot of form.querySelectorAll(".error")) {
    const isHere = slot.id === `error-${error?.field}`;
    slot.textContent = isHere ? error.message : "";
    document.getElementById(slot.id.replace("error", "field")).ariaInvalid = String(isHere);
    if (isHere) slot.closest("details")?.setAttribute("open", "");
  }
}

function write(name, text) {
  const box = field(name);
  if (!box) return;
  if (box.type === "checkbox") box.checked = text === "true";
  else if (box.value !== text) {
    box.value = text;
    forgetStored(form, name);
  }
}

let isMidTyping = false;
let deferred = null;

function applyReply(state, command) {
  for (const [name, text] of Object.entries(state.fill)) {
    // A pasted input line is rewritten at once; one being typed is left alone until its box is left.
    if (isMidTyping && !command && field(name) === document.activeElement) deferred = () => write(name, text);
    else write(name, text);
  }
  showTab(state.tab);
  showError(state.error);
  for (const [name, id] of Object.entries(state.drafts)) keepDraft(id, field(name).value);
  if (command === null && Object.keys(state.drafts).length) history.replaceState(history.state, "", state.url);
  restoreDrafts(Object.entries(state.missing));
}

function restoreDrafts(missing) {
  if (!missing.length || missing.some(([, id]) => recallDraft(id) === null)) return;
  for (const [name, id] of missing) field(name).value = recallDraft(id);
  go("", { series: "silent" });
}

async function openFile(picker) {
  const [file] = picker.files;
  const name = picker.dataset.into;
  if (file?.size > LARGEST_FILE) showError({ field: name, message: "That file is too large; the limit is 8 MB." });
  else if (file) enter(name, await file.text());
  picker.value = "";
}

function onInput({ target, inputType }) {
  if (target.dataset.into) openFile(target);
  else if (target.matches("[aria-describedby^=error], [name=on]")) {
    deferred = null;
    isMidTyping = Boolean(inputType) && inputType !== "insertFromPaste";
    edited(target.name, { resets: target.dataset.resets, isTyping: isMidTyping });
  }
}

function onSubmit(event) {
  const button = event.submitter;
  if (event.defaultPrevented || button.hasAttribute("formaction")) return;
  event.preventDefault();
  if (button.dataset.tab) showTab(button.dataset.tab);
  button.closest(".menu")?.removeAttribute("open");
  go(button.value);
}

function onKey(event) {
  const { key, target } = event;
  if (key === "Enter" && target.dataset.enter) document.getElementById(target.dataset.enter).click();
  else if ((key === "Enter" || key === " ") && target.dataset.go) go(target.dataset.go, { series: "player" });
  else if (key === "Escape" && form.querySelector(".menu[open]")) form.querySelector(".menu summary").click();
  else return;
  event.preventDefault();
}

function onClick({ target }) {
  const node = target.closest("[data-go]");
  if (node) go(node.dataset.go, { series: "player" });
  if (!target.closest(".menu")) form.querySelector(".menu")?.removeAttribute("open");
}

export function startFields() {
  onState(applyReply);
  form.addEventListener("input", onInput);
  form.addEventListener("keydown", onKey);
  form.addEventListener("edited", ({ detail: name }) => {
    for (const box of form.querySelectorAll("[data-enter]")) box.value = "";
    // These tabs say nothing about a guess.
    if (name === "guess" && ["words", "paper"].includes(field("tab").value)) showTab("result");
  });
  form.addEventListener("focusout", () => {
    deferred?.();
    deferred = null;
  });
  // On the document, so that a button with a handler of its own comes first.
  document.addEventListener("submit", (event) => event.target === form && onSubmit(event));
  document.addEventListener("click", onClick);
}
