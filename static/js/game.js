// A Boggle game: its clock, its word box, and the change to its result.
import { form } from "./state/page.js";
import { dispatch, onChange, onShow, shownReply, wanted } from "./state/store.js";
import { recordDay, showStreak } from "./streak.js";

// On a board with a longer side, the tiles are too small for a finger.
const LONGEST_UNZOOMED = 7;

const byId = (id) => document.getElementById(id);

/** The deadline is by the server's clock, which this device's may not agree with. */
function serverSeconds() {
  const { state, receivedAt } = shownReply();
  return state.now + (Date.now() - receivedAt) / 1000;
}

export function submitWord(path = []) {
  const box = byId("field-attempt");
  const query = new URLSearchParams({ attempt: box.value, at: Math.floor(serverSeconds()), path: path.join("/") });
  if (box.value.trim()) dispatch({ go: query.toString(), isWork: true, mustArrive: true, isSilent: true });
  box.value = "";
}

function follow() {
  const { seconds, deadline, is_over } = wanted();
  const [isOver, isTimed] = [is_over === "true", Number(seconds) > 0];
  const left = deadline ? Math.max(0, Math.ceil(deadline - serverSeconds())) : Number(seconds);
  const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  byId("clock").textContent = isTimed && !isOver ? clock : "";
  if (byId("game").dataset.over !== String(isOver)) {
    byId("game").dataset.over = isOver;
    // A phone shows the result, and then the new board, at the top.
    scrollTo(0, 0);
  }
  const isWaiting = isTimed && !deadline && !isOver;
  byId("stage").classList.toggle("is-veiled", isWaiting);
  byId("game-start").hidden = !isWaiting;
  byId("game-finish").hidden = isWaiting;
  byId("game-enter").classList.toggle("primary", !isWaiting);
  byId("game-finish").disabled = byId("game-enter").disabled = byId("field-attempt").disabled = isOver;
  if (deadline && !left && !isOver) dispatch({ set: { is_over: "true" }, isSilent: true });
}

export function startGame() {
  if (!byId("game")) return;
  form.addEventListener("submit", (event) => {
    if (event.submitter && !event.submitter.value.startsWith("attempt=")) return;
    event.preventDefault();
    submitWord();
  });
  onShow(({ size }, { go }) => {
    byId("game-zoom").hidden = !size || Math.max(...size) <= LONGEST_UNZOOMED;
    byId("streak").hidden = true;
    if (byId("daily")) {
      recordDay(byId("daily").dataset.day);
      showStreak(byId("streak"));
    }
    if (go === "start=now" && matchMedia("(pointer: fine)").matches) byId("field-attempt").focus();
  });
  onChange(follow);
  setInterval(follow, 250);
}
