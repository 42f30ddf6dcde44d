// Plays the home page's search once, from the steps that the server drew.
import { keepCoordinatesWhole } from "./coordinates.js";
import { labelPlayButton } from "./play-button.js";

const STEP_MILLISECONDS = 700;

const steps = [...document.querySelectorAll(".demo template")];
const button = document.getElementById("demo-play");
let index = steps.length - 1;
let timer = null;

function advance() {
  index = (index + 1) % steps.length;
  document.getElementById("demo-step").replaceChildren(steps[index].content.cloneNode(true));
  keepCoordinatesWhole();
  if (index === steps.length - 1) setPlaying(false);
}

function setPlaying(isPlaying) {
  clearInterval(timer);
  timer = isPlaying ? setInterval(advance, STEP_MILLISECONDS) : null;
  labelPlayButton(button, isPlaying);
  if (isPlaying) advance();
}

if (button) {
  button.addEventListener("click", () => setPlaying(timer === null));
  setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}
