// Where the workbench is taller than the window, as on a phone: bring the verdict or the run into view.
import { isEmbedded } from "../state/page.js";
import { isAnswered, onAction, onShow, shownReply } from "../state/store.js";

const [fold, verdict, panel, player] = ["verdict-fold", "verdict", "panel", "player"].map((id) =>
  document.getElementById(id),
);

/** The stylesheet's scroll margins keep it clear of the editor and the player. */
function reveal(...parts) {
  if (!isEmbedded) for (const part of parts) part.scrollIntoView({ block: "nearest" });
}

/** Where the editor sticks to the top, bring the start of this part out from under it. */
function uncover(part) {
  const [own, editor] = [part, document.getElementById("code-editor")].map((each) => each.getBoundingClientRect());
  if (!isEmbedded && own.top < editor.bottom && own.left < editor.right) part.scrollIntoView({ block: "start" });
}

/** A step that was asked for takes the focus, so that it is read out and Tab leads on to the next. */
function followSteps() {
  let isAsked = false;
  verdict.addEventListener("click", ({ target }) => {
    isAsked ||= Boolean(target.closest("[value^='hint=']"));
  });
  onShow(() => {
    if (!isAsked || !isAnswered()) return;
    isAsked = false;
    const help = document.getElementById("code-fix");
    if (!help) return;
    document.getElementById("help-step").focus({ preventScroll: true });
    const inSight = { input: [fold.parentElement], why: [panel, help] };
    reveal(...(inSight[help.dataset.step] ?? [help]));
  });
}

/** The end of a search is announced. It takes the focus only from Stop, which has gone. */
function followSearch() {
  let [hadOutcome, isOnStop] = [false, false];
  addEventListener("focusin", ({ target }) => {
    if (target !== panel) isOnStop = target.id === "fix-stop";
  });
  onShow(() => {
    const outcome = verdict.querySelector(".help-step");
    if (Boolean(outcome) === hadOutcome) return;
    hadOutcome = Boolean(outcome);
    if (outcome && isOnStop) outcome.focus({ preventScroll: true });
    else document.getElementById("fix-news").textContent = outcome?.textContent ?? "";
  });
}

export function startWorkbenchAttention() {
  let [said, run] = [verdict.firstElementChild, ""];
  onShow((_state, _request, previous) => {
    const { fields } = shownReply();
    if (verdict.firstElementChild !== said) fold.open = true;
    // As much of the run as leaves the verdict in view.
    if (fields.run && fields.run !== run) {
      reveal(panel, fold.parentElement);
      uncover(fold.parentElement);
    } else if (!previous && fields.recording) reveal(panel);
    [said, run] = [verdict.firstElementChild, fields.run];
  });
  // After a change to the code, the next thing wanted is its button.
  onAction(({ set, isEdit }) => isEdit && set?.code !== undefined && uncover(document.getElementById("code-test")));
  for (const type of ["click", "change"]) player.addEventListener(type, () => reveal(panel));
  followSteps();
  followSearch();
  verdict.addEventListener("click", ({ target }) => target.closest("[value^='moment=']") && reveal(panel));
}
