// Putting a reply's picture on the stage. Laying out a large board is slow, so one that has not changed stays.
import { CELL } from "./board/kinds.js";

const NUMBER_STEPS = [1, 5, 10, 50];

const picture = document.getElementById("picture");
const numbers = shape("svg", { id: "numbers", class: "picture", "aria-hidden": true });

function shape(name, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes)) node.setAttribute(attribute, value);
  node.append(...children);
  return node;
}

/** The server's numbers scale with its picture. These keep the size of text at any zoom, and follow an edit at once. */
function drawNumbers() {
  const board = document.querySelector("#surface[viewBox]") ?? picture.querySelector(".board");
  const { clientWidth: roomAcross, clientHeight: roomDown } = numbers;
  if (!board || !roomAcross || !roomDown) return;
  const [rows, columns] = [board.viewBox.baseVal.height / CELL, board.viewBox.baseVal.width / CELL];
  const cell = Math.min(roomAcross / columns, roomDown / rows);
  const [left, top] = [(roomAcross - columns * cell) / 2, (roomDown - rows * cell) / 2];
  const digits = String(Math.max(rows, columns)).length;
  const size = Number.parseFloat(getComputedStyle(numbers).fontSize) * (digits > 2 ? 0.85 : 1);
  const widest = 0.6 * size * digits;
  const step = NUMBER_STEPS.find((each) => each * cell >= widest + 0.3 * size) ?? NUMBER_STEPS.at(-1);
  // Each number, its row's or column's middle, and its own: the last must not hang over the board's far edge.
  const along = (count, start, extent) =>
    Array.from({ length: count }, (_, index) => index + 1)
      .filter((number) => number === 1 || number % step === 0)
      .map((number) => [number, start + (number - 0.5) * cell])
      .map(([number, at]) => [number, at, Math.min(at, 2 * start + count * cell - extent / 2)]);
  const [down, across] = [along(rows, top, size), along(columns, left, widest)];
  const ticks = [...down.map(([, y]) => `M${left} ${y}h-3`), ...across.map(([, x]) => `M${x} ${top}v-3`)];
  numbers.replaceChildren(
    shape(
      "g",
      { class: "numbers", "font-size": size },
      shape("path", { d: step > 1 ? ticks.join("") : "" }),
      ...across.map(([number, , x]) => shape("text", { x, y: top - 0.45 * size }, number)),
      ...down.map(([number, , y]) =>
        shape("text", { x: left - 0.4 * size, y: y + 0.35 * size, "text-anchor": "end" }, number),
      ),
    ),
  );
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
