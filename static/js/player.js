// The player for crush rounds and search steps: its Play button, its slider and its keys.
import { labelPlayButton } from "./play-button.js";
import { moveFrames, press, showFrame } from "./state/actions.js";
import { form } from "./state/page.js";
import { dispatch, isAnswered, lastFailure, onAction, onChange, onShow, shownReply } from "./state/store.js";

const FRAME_MILLISECONDS = 650;
const SLIDE_MILLISECONDS = 420;
const KEYS = {
  arrowleft: "frame-back",
  arrowright: "frame-next",
  home: "frame-first",
  end: "frame-last",
  " ": "frame-play",
  n: "seek-solution",
  b: "seek-backtrack",
  o: "seek-over",
};

// A presenter's clicker sends these. On an ordinary page they are for scrolling.
const CLICKER_KEYS = { pageup: "frame-back", pagedown: "frame-next" };

const part = (name) => document.getElementById(`frame-${name}`);
const isAtEnd = ({ index, last, is_open_ended }) => index >= last && !is_open_ended;
let isPlaying = false;
// The cascade after a swap shares the swap's entry in the history, so that one Back takes both away.
let isPlayingASwap = false;
let timer = null;
// The focus was left on a button by a click, not brought there by Tab.
let isFocusFromClick = false;

function setPlaying(value, { isSwap = false } = {}) {
  [isPlaying, isPlayingASwap] = [value, isSwap];
  clearTimeout(timer);
  timer = null;
  labelPlayButton(part("play"), value);
  // Announcing every frame while it plays would drown a screen reader.
  document.getElementById("caption").setAttribute("aria-live", value ? "off" : "polite");
}

function playOn(action = moveFrames(1)) {
  timer = null;
  dispatch({ ...action, isAutoplay: true, isSilent: isPlayingASwap });
}

function togglePlaying() {
  const { player } = shownReply().state;
  setPlaying(!isPlaying);
  if (isPlaying) playOn(player && isAnswered() && isAtEnd(player) ? showFrame(0) : moveFrames(1));
}

function watchSearch(event) {
  event.preventDefault();
  dispatch(press(event.currentTarget.value, { series: "player" }));
  // The button goes with its tab. On the Search tab's own button, Space pauses.
  form.querySelector("[data-tab=search]").focus({ preventScroll: true });
  setPlaying(true);
  follow();
}

function slideCandies() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const group of document.querySelectorAll("#picture [data-slides]")) {
    const [x, y] = group.dataset.slides.split(" ");
    const timing = { duration: SLIDE_MILLISECONDS / part("speed").value, easing: "cubic-bezier(.5, 0, .7, 1.12)" };
    group.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, timing);
  }
}

function showPosition({ player, startsPlaying }, _, previous) {
  document.getElementById("player").hidden = !player;
  if (!player) return;
  part("slider").setAttribute("aria-valuetext", player.label);
  if (startsPlaying || player.index === previous?.player?.index + 1) slideCandies();
  if (startsPlaying && previous) setPlaying(true, { isSwap: true });
}

function follow() {
  const { player, hints } = shownReply().state;
  if (isPlaying && lastFailure()) setPlaying(false);
  if (!isAnswered()) return;
  // The slider's end moves on with the step, which it must not do under the thumb.
  if (player && !part("slider").matches(":active")) {
    Object.assign(part("slider"), { max: player.last, value: player.index });
  }
  if (isPlaying && (!player || isAtEnd(player) || hints.isPredicting)) setPlaying(false);
  if (isPlaying) timer ??= setTimeout(playOn, FRAME_MILLISECONDS / part("speed").value);
}

function isForThePlayer({ target, key, defaultPrevented, ctrlKey, metaKey, altKey }) {
  if (defaultPrevented || ctrlKey || metaKey || altKey) return false;
  if (target === part("speed") && key.toLowerCase() in CLICKER_KEYS) return true;
  if (target.matches("input:not([type=checkbox], [type=range]), textarea, select, #code-editor, dialog *"))
    return false;
  if (key !== " " || target.matches("[data-tab][aria-current=true]")) return true;
  return !target.matches(isFocusFromClick ? "summary, [type=checkbox]" : "button, summary, [type=checkbox]");
}

function onKey(event) {
  if (event.key === "Tab") isFocusFromClick = false;
  const keys = document.documentElement.dataset.layout === "page" ? KEYS : { ...KEYS, ...CLICKER_KEYS };
  const button = document.getElementById(keys[event.key?.toLowerCase()]);
  // While a reply is awaited, the player may be about to appear.
  if (!button || !isForThePlayer(event) || !(shownReply().state.player || !isAnswered())) return;
  event.preventDefault();
  if (event.type === "keydown") button.click();
}

export function startPlayer() {
  if (!part("play")) return;
  part("play").addEventListener("click", togglePlaying);
  document.getElementById("watch-search")?.addEventListener("click", watchSearch);
  part("slider").addEventListener("input", ({ target }) => dispatch(showFrame(target.valueAsNumber)));
  part("slider").addEventListener("change", () => setTimeout(follow));
  onAction(({ isAutoplay }) => isAutoplay || setPlaying(false));
  form.addEventListener("interrupted", () => setPlaying(false));
  document.getElementById("panel").addEventListener("pointerdown", () => setPlaying(false));
  addEventListener("pointerdown", () => {
    isFocusFromClick = true;
  });
  // Firefox presses a button when Space comes up, whatever became of its going down.
  for (const type of ["keydown", "keyup"]) document.addEventListener(type, onKey);
  onShow(showPosition);
  onChange(follow);
}
