// The player for crush rounds and search steps. A frame is a function of its index, so all it sends is the index.
import { form, go, isWaitingFor, onState } from "./requests.js";

const FRAME_MILLISECONDS = 650;
const SLIDE_MILLISECONDS = 420;
const KEYS = {
  ArrowLeft: "frame-back",
  ArrowRight: "frame-next",
  Home: "frame-first",
  End: "frame-last",
  " ": "frame-play",
  n: "seek-solution",
  b: "seek-backtrack",
  o: "seek-over",
};

const part = (name) => document.getElementById(`frame-${name}`);
let shown = null;
let wanted = 0;
let isPlaying = false;
let timer = null;

function show(index) {
  wanted = Math.max(0, shown.is_open_ended ? index : Math.min(index, shown.last));
  go(`frame=${wanted}`, { series: "player", replaces: true });
}

function setPlaying(value) {
  isPlaying = value;
  clearTimeout(timer);
  part("play").ariaLabel = part("play").title = value ? "Pause" : "Play";
  part("play")
    .querySelector("use")
    .setAttribute("href", value ? "#icon-pause" : "#icon-play");
  // Announcing every frame of a running film would drown a screen reader.
  document.getElementById("caption").ariaLive = value ? "off" : "polite";
}

const isAtEnd = () => wanted >= shown.last && !shown.is_open_ended;

function togglePlaying() {
  setPlaying(!isPlaying);
  if (isPlaying) show(isAtEnd() ? 0 : wanted + 1);
}

function slideCandies() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const group of document.querySelectorAll("#picture [data-slides]")) {
    const [x, y] = group.dataset.slides.split(" ");
    const timing = { duration: SLIDE_MILLISECONDS / part("speed").value, easing: "cubic-bezier(.5, 0, .7, 1.12)" };
    group.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, timing);
  }
}

function follow(state, command) {
  const previous = shown;
  shown = state.player;
  document.getElementById("player").hidden = !shown;
  if (!shown) return setPlaying(false);
  if (!isWaitingFor("player")) {
    wanted = shown.index;
    // An open-ended search keeps the longest reach seen, so the slider does not shrink under the thumb.
    const keepsReach = shown.is_open_ended && command?.startsWith("frame=");
    part("slider").max = Math.max(shown.last, keepsReach ? part("slider").max : 0);
    part("slider").value = wanted;
  }
  part("slider").ariaValueText = shown.label;
  if (state.hints.autoplay || shown.index === previous?.index + 1) slideCandies();
  setPlaying((isPlaying || Boolean(state.hints.autoplay)) && !isAtEnd());
  if (isPlaying) timer = setTimeout(() => show(wanted + 1), FRAME_MILLISECONDS / part("speed").value);
}

function onKey(event) {
  const { target, key } = event;
  const isTaken = target.matches("input:not([type=checkbox], [type=range]), textarea, select, dialog *");
  const isNative = key === " " ? target.matches("button, summary, input:not([type=range])") : false;
  if (!shown || isTaken || isNative || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const button = document.getElementById(KEYS[key]);
  if (!button) return;
  event.preventDefault();
  button.click();
}

export function startPlayer() {
  if (!part("play")) return;
  const moves = {
    first: () => show(0),
    back: () => show(wanted - 1),
    next: () => show(wanted + 1),
    last: () => (shown.is_open_ended ? go("seek=last") : show(shown.last)),
  };
  for (const [name, move] of Object.entries(moves)) {
    part(name).addEventListener("click", (event) => {
      event.preventDefault();
      setPlaying(false);
      move();
    });
  }
  for (const skip of form.querySelectorAll(".skips button")) {
    skip.addEventListener("click", (event) => {
      event.preventDefault();
      setPlaying(false);
      go(skip.value, { series: "player" });
    });
  }
  part("play").addEventListener("click", togglePlaying);
  part("slider").addEventListener("input", ({ target }) => {
    setPlaying(false);
    show(target.valueAsNumber);
  });
  for (const interruption of ["edited", "interrupted"]) form.addEventListener(interruption, () => setPlaying(false));
  document.addEventListener("keydown", onKey);
  onState(follow);
}
