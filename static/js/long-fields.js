// Fields too long for an address. Until shared they are drafts in sessionStorage; once stored they travel as an id.
const DRAFT = "draft:";
const DRAFTS_KEPT = 30;

const idInputs = (form) => [...form.querySelectorAll("[data-stands-for]")];

export function rememberStored(form, ids) {
  for (const [name, id] of Object.entries(ids)) {
    forgetStored(form, name);
    const input = Object.assign(document.createElement("input"), { type: "hidden", name: `${name}_id`, value: id });
    input.dataset.standsFor = name;
    form.append(input);
  }
}

/** Go back to posting one field, or all of them, in full. Returns whether any had an id. */
export function forgetStored(form, name) {
  const inputs = idInputs(form).filter((input) => name === undefined || input.dataset.standsFor === name);
  for (const input of inputs) input.remove();
  return inputs.length > 0;
}

export function omitStored(form, parameters) {
  for (const input of idInputs(form)) parameters.delete(input.dataset.standsFor);
}

// Storage can be full, or forbidden inside another site's frame. The page works without it.
export function recall(key) {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

export function keep(key, text) {
  try {
    sessionStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export const recallDraft = (id) => recall(DRAFT + id);

export function keepDraft(id, text) {
  const older = JSON.parse(recall("drafts") ?? "[]").filter((other) => other !== id);
  while ((older.length >= DRAFTS_KEPT || !keep(DRAFT + id, text)) && older.length) {
    sessionStorage.removeItem(DRAFT + older.shift());
  }
  keep("drafts", JSON.stringify([...older, id]));
}
