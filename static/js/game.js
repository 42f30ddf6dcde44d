// A Boggle game: its clock, its word box, and the change to its result.
import { isInABox } from "./boxes.js";
import { countTry, recordDay, showStreak } from "./daily.js";
import { startRemembering } from "./remembered-games.js";
import { press } from "./state/actions.js";
import { form } from "./state/page.js";
import { dispatch, lastFailure, onChange, onShow, shownReply, wanted } from "./state/store.js";

// On a board with a longer side, the tiles are too small for a finger.
const LONGEST_UNZOOMED = 7;

const byId = (id) => document.getElementById(id);

/** The deadline is by the server's clock, which this device's may not agree with. */
function serverSeconds() {
  const { state, receivedAt } = shownReply();
  return state.now + (Date.now() - receivedAt) / 1000;
}

/** False until the server has read the game. A saved one is restored only then, so nothing may be set before. */
const isGameKnown = () => Boolean(shownReply().state.inputKey);

/** The clock starts here and not at the server, so that play begins at once on any line. */
function startClock() {
  const { seconds, deadline, day, dictionary, try_number } = wanted();
  if (deadline || !Number(seconds) || !isGameKnown()) return;
  const set = { deadline: String(Math.floor(serverSeconds()) + Number(seconds)) };
  if (day) set.try_number = String(countTry(`${day} ${dictionary}`, Number(try_number)));
  dispatch({ set });
}

export function submitWord(path = []) {
  const box = byId("field-attempt");
  const query = new URLSearchParams({ attempt: box.value, at: Math.floor(serverSeconds()), path: path.join("/") });
  if (box.value.trim()) {
    startClock();
    dispatch({ go: query.toString(), isWork: true, mustArrive: true, isSilent: true });
  }
  box.value = "";
}

// What the game's own buttons do, by their values.
const BUTTONS = {
  "attempt=": submitWord,
  "start=now"() {
    startClock();
    if (matchMedia("(pointer: fine)").matches) byId("field-attempt").focus();
  },
  "is_over=true"() {
    submitWord();
    dispatch(press("is_over=true"));
  },
  // With no entry of its own in the history, so that Back cannot show the next player these words.
  "pass_on=now": () => dispatch(press("pass_on=now", { isSilent: true, isHandover: true })),
};

function onSubmit(event) {
  const act = BUTTONS[event.submitter?.value ?? "attempt="];
  if (!act) return;
  event.preventDefault();
  act();
}

/** A letter is part of a word, wherever the focus was left. */
function onKey(event) {
  const isLetter = /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (isLetter && !isInABox(event) && !event.target.matches("#keys, select")) byId("field-attempt").focus();
}

function follow() {
  const { seconds, deadline, is_over, players, found } = wanted();
  const [isOver, isTimed] = [is_over === "true", Number(seconds) > 0];
  const left = deadline ? Math.max(0, Math.ceil(deadline - serverSeconds())) : Number(seconds);
  const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  byId("clock").textContent = isTimed && !isOver ? clock : "";
  if (byId("game").dataset.over !== String(isOver)) {
    byId("game").dataset.over = isOver;
    byId("field-attempt").value = "";
    // A phone shows the result, and then the new board, at the top.
    scrollTo(0, 0);
  }
  byId("game-unscored").hidden = !(isOver && lastFailure() && shownReply().fields.is_over !== "true");
  const isWaiting = isTimed && !deadline && !isOver;
  byId("stage").classList.toggle("is-veiled", isWaiting);
  byId("game-start").hidden = !isWaiting;
  byId("game-finish").hidden = isWaiting;
  byId("game-look").hidden = !players || Boolean(deadline) || /\p{L}/u.test(found);
  byId("game-enter").classList.toggle("primary", !isWaiting);
  // Words can wait for a game that is on its way, but not for one whose link cannot be read.
  const isUnreadable = !isGameKnown() && Boolean(shownReply().state.error);
  byId("game-enter").disabled = byId("field-attempt").disabled = isOver || isUnreadable;
  for (const id of ["game-start", "game-finish", "field-name"]) byId(id).disabled = !isGameKnown();
  if (deadline && !left && !isOver) dispatch({ set: { is_over: "true" } });
}

export function startGame() {
  if (!byId("game")) return;
  form.addEventListener("submit", onSubmit);
  document.addEventListener("keydown", onKey);
  onShow(({ size }, { set }) => {
    if (set?.hints) byId("word-hints")?.scrollIntoView({ block: "nearest" });
    byId("game-zoom").hidden = !size || Math.max(...size) <= LONGEST_UNZOOMED;
    byId("streak").hidden = true;
    if (byId("daily")) {
      recordDay(byId("daily").dataset.day);
      showStreak(byId("streak"));
    }
  });
  startRemembering();
  onChange(follow);
  setInterval(follow, 250);
}
