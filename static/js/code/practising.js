// After a pass: the tick in the practice list, and the way to the task's own solution.
import { tick } from "../practice/ticks.js";
import { forget, keep, recall } from "../state/storage.js";
import { onShow, shownReply } from "../state/store.js";
import { versionWith } from "./keeping.js";

// Opening a link runs nothing. Our own solution runs at once only for someone who has just asked to step through it.
const ASKED = "solution-asked-for";

export function startPractising() {
  document.getElementById("verdict").addEventListener("click", ({ target }) => {
    if (target.id === "code-solution") keep(ASKED, target.dataset.code);
  });
  onShow((_state, _request, previous) => {
    const [{ code }, { verdict, passedTask }] = [
      shownReply().fields,
      document.getElementById("code-verdict")?.dataset ?? {},
    ];
    // Code that came with a link is not the visitor's own.
    if (verdict === "passed" && passedTask && versionWith(code)) tick(passedTask);
    if (previous) return;
    const isAsked = Boolean(code) && recall(ASKED)?.trim() === code.trim();
    forget(ASKED);
    if (isAsked) setTimeout(() => document.getElementById("code-run").click());
  });
}
