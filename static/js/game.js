// A Boggle game: its clock, its word box, and keeping it across a reload.
import { keep, recall } from "./long-fields.js";
import { field, form, go, onState } from "./requests.js";

const byId = (id) => document.getElementById(id);
const KEPT = ["found", "deadline", "is_over"];
let ticker = null;

export function submitWord() {
  const box = field("attempt");
  if (box.value.trim()) go(`attempt=${encodeURIComponent(box.value)}`, { series: "silent", mustArrive: true });
  box.value = "";
}

function runClock({ left, isOver }) {
  clearInterval(ticker);
  const ends = performance.now() + 1000 * (left ?? Number(field("seconds").value));
  const tick = () => {
    const seconds = Math.max(0, Math.ceil((ends - performance.now()) / 1000));
    byId("clock").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (seconds) return;
    clearInterval(ticker);
    go("is_over=true", { series: "silent" });
  };
  byId("clock").textContent = "";
  if (field("seconds").value === "0" || isOver) return;
  if (left !== null) ticker = setInterval(tick, 250);
  tick();
}

function follow(state, command) {
  if (!state.url) return;
  // The first reply may not know a long list's id yet, but the board and rules name the game either way.
  const key = `game:${state.url.replace("_draft=", "_id=")}`;
  const saved = command === null && recall(key);
  if (saved) return go(saved, { series: "silent" });
  keep(key, new URLSearchParams(KEPT.map((name) => [name, state.fill[name]])).toString());

  const { isOver, isWaiting } = state.hints;
  byId("stage").classList.toggle("is-veiled", isWaiting && !isOver);
  byId("game-start").hidden = !isWaiting || isOver;
  byId("game-finish").disabled = byId("game-enter").disabled = field("attempt").disabled = isOver;
  if (command === "start=now" && matchMedia("(pointer: fine)").matches) field("attempt").focus();
  runClock(state.hints);
}

export function startGame() {
  if (!byId("game")) return;
  form.addEventListener("submit", (event) => {
    if (!event.submitter.value.startsWith("attempt=")) return;
    event.preventDefault();
    submitWord();
  });
  onState(follow);
}
