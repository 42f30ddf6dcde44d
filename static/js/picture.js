// Putting a reply's picture on the stage. Laying out a large board is slow, so one that has not changed stays.
import { CELL } from "./board/kinds.js";
import { shape } from "./svg.js";

const NUMBER_STEPS = [1, 5, 10, 50];

const picture = document.getElementById("picture");
const numbers = Object.assign(document.createElement("div"), { id: "numbers" });
numbers.setAttribute("aria-hidden", true);

const paper = (x, y, width, height) => shape("rect", { class: "paper", x, y, width, height });

/** The numbers along one edge, on paper that hides the cells that scroll beneath. */
function ruler(isAcross, count, { cell, step, size, widest }) {
  const length = count * cell;
  const shown = Array.from({ length: count }, (_, index) => index + 1).filter((n) => n === 1 || n % step === 0);
  const middles = shown.map((number) => (number - 0.5) * cell);
  const ticks = step > 1 ? middles.map((at) => (isAcross ? `M${at} 0v-3` : `M0 ${at}h-3`)) : [];
  const labels = shown.map((number, index) => {
    // The last one must not hang over the board's far edge.
    const at = Math.min(middles[index], Math.max(length - (isAcross ? widest : size) / 2, length / 2));
    return shape("text", isAcross ? { x: at, y: -0.45 * size } : { x: -0.4 * size, y: at + 0.35 * size }, number);
  });
  return shape(
    "svg",
    { class: `picture numbers ${isAcross ? "across" : "down"}`, "font-size": size },
    isAcross ? paper(0, -3 * size, length, 3 * size) : paper(-3 * size, 0, 3 * size, length),
    shape("path", { d: ticks.join("") }),
    ...labels,
  );
}

/** The server's numbers scale with its picture. These keep the size of text, stay in sight, and follow an edit at once. */
function drawNumbers([{ contentRect: room }]) {
  const board = document.querySelector("#surface[viewBox]") ?? picture.querySelector(".board");
  if (!board || !numbers.isConnected) return;
  const [rows, columns] = [board.viewBox.baseVal.height / CELL, board.viewBox.baseVal.width / CELL];
  const cell = Math.min(room.width / columns, room.height / rows);
  const digits = String(Math.max(rows, columns)).length;
  const size = Number.parseFloat(getComputedStyle(numbers).fontSize) * (digits > 2 ? 0.85 : 1);
  const widest = 0.6 * size * digits;
  const step = NUMBER_STEPS.find((each) => each * cell >= widest + 0.3 * size) ?? NUMBER_STEPS.at(-1);
  const scale = { cell, step, size, widest };
  const corner = shape("svg", { class: "corner" }, paper(-3 * size, -3 * size, 3 * size - 4, 3 * size - 4));
  numbers.replaceChildren(ruler(true, columns, scale), ruler(false, rows, scale), corner);
  Object.assign(numbers.style, { width: `${columns * cell}px`, height: `${rows * cell}px` });
}

const sizeWatcher = new ResizeObserver(drawNumbers);

/** Observing afresh reports once, after the next layout, so this forces no layout of its own. */
export function renumber() {
  sizeWatcher.disconnect();
  sizeWatcher.observe(picture.parentNode);
}

const outline = (drawing) => drawing && `${drawing.getAttribute("class")} ${drawing.getAttribute("viewBox")}`;
let numberedOutline;

function followPicture() {
  const drawing = picture.firstElementChild;
  // With an error there is no picture, but the editor's cells stay, and so do their numbers.
  if (!drawing && document.getElementById("cells")?.firstChild) return;
  if (outline(drawing) === numberedOutline) return;
  numberedOutline = outline(drawing);
  if (drawing?.classList.contains("numbered")) picture.before(numbers);
  else numbers.remove();
  renumber();
}

function replacePicture(incoming) {
  const [ground, newGround] = [picture, incoming].map((part) => part.querySelector(".ground"));
  if (!newGround || !ground?.isEqualNode(newGround)) return picture.replaceChildren(...incoming.childNodes);
  const [drawing, newDrawing] = [ground.parentNode, newGround.parentNode];
  while (ground.nextSibling) ground.nextSibling.remove();
  while (newGround.nextSibling) drawing.append(newGround.nextSibling);
  drawing.setAttribute("aria-label", newDrawing.getAttribute("aria-label"));
}

function redraw(event) {
  event.detail.shouldSwap = false;
  replacePicture(event.detail.fragment.querySelector("#picture") ?? event.detail.fragment);
  followPicture();
}

export function startPicture() {
  followPicture();
  picture.addEventListener("htmx:oobBeforeSwap", redraw);
}
