// What the code is judged by: a task's statement, or the boxes of the visitor's own problem. It shares its place with the run.
import { showError } from "../boxes.js";
import { onChange, onShow, shownReply, wanted } from "../state/store.js";
import { isOwn } from "./versions.js";

const [brief, toggle, boxes, statement] = ["brief", "brief-toggle", "own-problem", "statement"].map((id) =>
  document.getElementById(id),
);
const callLabel = document.querySelector("[for=field-call]");
// Found by running the reference, so no reply names it. It stands until the fields that it is about change.
let obstacle = null;

const problemText = () => JSON.stringify(["reference", "call", "constraints", "checker"].map((name) => wanted()[name]));

function setOpen(isOpen) {
  brief.classList.toggle("is-open", isOpen);
  toggle.setAttribute("aria-expanded", isOpen);
}

/** Puts an error beside the box that it names, if it names one. */
export function showObstacle({ field, message }) {
  const box = document.getElementById(`field-${field}`);
  if (!box || !isOwn(wanted())) return false;
  obstacle = { field, message, about: problemText() };
  showError(obstacle);
  setOpen(true);
  document.getElementById(`error-${field}`).scrollIntoView({ block: "nearest" });
  return true;
}

function follow() {
  const own = isOwn(wanted());
  [boxes.hidden, statement.hidden] = [!own, own];
  brief.hidden = !own && !statement.firstElementChild;
  toggle.hidden = brief.hidden || !document.querySelector(".run-tree");
  toggle.textContent = own ? "Reference" : "Statement";
  callLabel.textContent = own ? "Examples" : "Call";
}

export function startBrief() {
  let run = "";
  toggle.addEventListener("click", () => {
    setOpen(!brief.classList.contains("is-open"));
    brief.scrollIntoView({ block: "nearest" });
  });
  onChange(follow);
  onShow(({ error }) => {
    const { fields } = shownReply();
    if (fields.run && fields.run !== run) {
      obstacle = null;
      setOpen(false);
    }
    run = fields.run;
    if (obstacle?.about !== problemText()) obstacle = null;
    if (obstacle && !error) showError(obstacle);
    follow();
  });
  document.getElementById("verdict").addEventListener("click", ({ target }) => {
    // These buttons show something in the run.
    if (target.closest("[name=go]")) setOpen(false);
    if (target.id !== "code-hand-in") return;
    setOpen(true);
    document.getElementById("field-student").focus();
  });
  // What was about the last task has no place beside another.
  document.getElementById("field-task").addEventListener("input", () => setOpen(true));
}
