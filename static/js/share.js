// Copy link, and the share panel. Only these ask the server to store anything.
import { rememberStored } from "./long-fields.js";
import { adjust, form, go, idle, onState } from "./requests.js";
import { offerRetry } from "./toast.js";

const dialog = document.getElementById("share");
const shareButton = document.getElementById("share-button");
let latest = null;

async function loadPanel(retry) {
  form.dispatchEvent(new CustomEvent("interrupted"));
  await idle();
  const body = new URLSearchParams(adjust(new FormData(form)));
  const request = { method: "POST", body, headers: { "HX-Request": "true" } };
  const reply = await fetch(shareButton.formAction, request).catch(() => null);
  const responseText = await reply?.text();
  if (!reply?.ok) {
    offerRetry({ status: reply?.status, responseText }, retry);
    return false;
  }
  dialog.innerHTML = responseText;
  const ids = JSON.parse(document.getElementById("shared").dataset.ids);
  if (Object.keys(ids).length) {
    rememberStored(form, ids);
    go("", { series: "silent" });
  }
  return true;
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

async function openPanel() {
  if (!(await loadPanel(openPanel))) return;
  dialog.showModal();
  document.getElementById("share-link").select();
}

async function copyLink() {
  const button = document.getElementById("copy-link");
  await idle();
  const isCurrent = latest.url && !form.matches(".is-stale, .has-failed");
  const isReady = isCurrent && !Object.keys(latest.drafts).length && !latest.hints.linkDiffers;
  if (!isReady && !(await loadPanel(copyLink))) return;
  const link = isReady ? location.origin + latest.url : document.getElementById("share-link").value;
  if (!(await copy(link, button))) openPanel();
}

export function startSharing() {
  if (!shareButton) return;
  onState((state) => {
    latest = state;
  });
  shareButton.addEventListener("click", (event) => {
    event.preventDefault();
    openPanel();
  });
  document.getElementById("copy-link").addEventListener("click", copyLink);
  dialog.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-copies]");
    if (!button) return;
    const box = document.getElementById(button.dataset.copies);
    box.select();
    copy(box.value, button);
  });
}
