// The share panel, and the buttons that copy. Only these ask the server to store anything.
import { form } from "./state/page.js";
import * as store from "./state/store.js";
import { post } from "./state/transport.js";
import { offerRetry } from "./status.js";

const dialog = document.getElementById("share");
const shareButton = document.getElementById("share-button");
// What to do once the page has caught up with everything asked of it.
let whenAnswered = null;

function afterAnswer(work) {
  form.dispatchEvent(new CustomEvent("interrupted"));
  offerRetry(null);
  whenAnswered = work;
  store.retry();
}

function follow() {
  const work = store.isAnswered() && whenAnswered;
  if (!work) return;
  whenAnswered = null;
  // A swap that was on its way may have started the player since.
  form.dispatchEvent(new CustomEvent("interrupted"));
  work();
}

/** Fill the panel for the wanted state. If that cannot be done yet, `again` is called when it can. */
async function loadPanel(again) {
  const sent = store.wanted();
  let response = await post(store.parameters(sent), shareButton.formAction);
  if (response.status && response.status !== 200 && store.needsDatabase(sent)) {
    store.doubtDatabase();
    response = await post(store.parameters(sent), shareButton.formAction);
  }
  if (response.status !== 200 || !response.text.includes('id="shared"')) {
    offerRetry(response, () => afterAnswer(again));
    return false;
  }
  const isOvertaken = !store.isWanted(sent);
  dialog.innerHTML = response.text;
  const ids = JSON.parse(document.getElementById("shared").dataset.ids);
  if (Object.keys(ids).length) store.useStored(sent, ids);
  if (isOvertaken) afterAnswer(again);
  else form.dispatchEvent(new CustomEvent("shared"));
  return !isOvertaken;
}

/** Browsers refuse the clipboard on plain HTTP, and some after a wait. */
async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return false;
  }
  const label = button.querySelector("span");
  label.dataset.usual ??= label.textContent;
  label.textContent = "Copied";
  setTimeout(() => {
    label.textContent = label.dataset.usual;
  }, 1600);
  return true;
}

function showPanel() {
  if (!dialog.open) dialog.showModal();
  document.getElementById("share-link").select();
}

async function openPanel() {
  if (await loadPanel(openPanel)) showPanel();
}

async function copyLink(button) {
  if (!(await loadPanel(() => copyLink(button)))) return;
  if (!(await copy(document.getElementById("share-link").value, button))) showPanel();
}

export function startSharing() {
  if (!shareButton) return;
  store.onChange(follow);
  // Someone who carries on while the server is out of reach does not want a panel to spring up later.
  store.onAction(() => {
    if (store.lastFailure()) whenAnswered = null;
  });
  // Its link is to the state that has just been left.
  addEventListener("popstate", () => dialog.close());
  shareButton.addEventListener("click", (event) => {
    event.preventDefault();
    afterAnswer(openPanel);
  });
  for (const button of form.querySelectorAll("[data-copies-link]")) {
    button.addEventListener("click", () => afterAnswer(() => copyLink(button)));
  }
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-copies]");
    if (!button) return;
    const box = document.getElementById(button.dataset.copies);
    // It is left selected, to be copied by hand where the clipboard is refused.
    if (box.select) box.select();
    else getSelection().selectAllChildren(box);
    copy(box.value ?? box.textContent, button);
  });
}
