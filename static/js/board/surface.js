// The top layer of the stage: where the pointer is, where the cursor is, and how far in the view is zoomed.
import { renumber } from "../picture.js";
import { CELL } from "./kinds.js";

const SMALLEST_READABLE_CELL = 16;
const LARGEST_CELL = 90;
const ZOOM_STEP = 1.6;

export const isSame = (one, other) => Boolean(one && other) && one[0] === other[0] && one[1] === other[1];

export class Surface {
  stage = document.getElementById("stage");
  svg = document.getElementById("surface");
  keys = document.getElementById("keys");
  size = [1, 1];
  cursor = [0, 0];
  zoom = 1;

  resize(size) {
    // Setting a viewBox, even to what it was, lays out every cell again.
    if (isSame(size, this.size) && this.svg.hasAttribute("viewBox")) return;
    this.size = size;
    for (const layer of this.stage.querySelectorAll(".layers > svg")) {
      layer.setAttribute("viewBox", `0 0 ${size[1] * CELL} ${size[0] * CELL}`);
    }
    renumber();
    this.zoomTo(1);
  }

  /** The pointer's place in cells, with fractions. */
  locate({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    return [y / CELL, x / CELL];
  }

  cellAt(point) {
    return point.every((value, axis) => value >= 0 && value < this.size[axis]) ? point.map(Math.floor) : null;
  }

  /** A place in cells as pixels from the corner of the layers. */
  pixelsOf([row, column]) {
    const { x, y } = new DOMPoint(column * CELL, row * CELL).matrixTransform(this.svg.getScreenCTM());
    const corner = this.svg.parentElement.getBoundingClientRect();
    return [x - corner.x, y - corner.y];
  }

  moveCursor(cell) {
    this.cursor = cell.map((value, axis) => Math.max(0, Math.min(value, this.size[axis] - 1)));
    const [row, column] = this.cursor;
    document.getElementById("cursor").setAttribute("transform", `translate(${column * CELL + 1} ${row * CELL + 1})`);
    const [x, y] = this.pixelsOf([row + 0.5, column + 0.5]);
    Object.assign(this.keys.style, { left: `${x}px`, top: `${y}px` });
  }

  select(cells) {
    const squares = cells.map(([row, column]) => `M${column * CELL + 2} ${row * CELL + 2}h36v36h-36z`);
    document.getElementById("selection").setAttribute("d", squares.join(""));
  }

  get cellPixels() {
    return this.svg.getScreenCTM().a * CELL;
  }

  /** The stage's width and height, less the room that the numbers take. */
  get view() {
    const { paddingLeft, paddingTop } = getComputedStyle(this.stage);
    return [
      this.stage.clientWidth - Number.parseFloat(paddingLeft),
      this.stage.clientHeight - Number.parseFloat(paddingTop),
    ];
  }

  zoomTo(zoom) {
    const { stage } = this;
    const [width, height] = this.view;
    const middle = [(stage.scrollLeft + width / 2) / this.zoom, (stage.scrollTop + height / 2) / this.zoom];
    this.zoom = Math.max(1, zoom);
    stage.style.setProperty("--zoom", this.zoom);
    stage.classList.toggle("is-zoomed", this.zoom > 1);
    this.centreOn(middle.map((value) => value * this.zoom));
    this.moveCursor(this.cursor);
  }

  zoomIn = () => this.cellPixels < LARGEST_CELL && this.zoomTo(this.zoom * ZOOM_STEP);
  zoomOut = () => this.zoomTo(this.zoom / ZOOM_STEP);

  /** Scroll the zoomed board as far as it goes, and the page by the rest. */
  scrollBy(x, y) {
    const top = this.stage.scrollTop;
    this.stage.scrollBy(x, y);
    window.scrollBy({ top: y - (this.stage.scrollTop - top), behavior: "instant" });
  }

  centreOn([x, y]) {
    const [width, height] = this.view;
    this.stage.scrollTo(x - width / 2, y - height / 2);
  }

  /** Bring these cells into view, zooming in first if the board is too small to read. */
  reveal(cells, mayZoom) {
    if (!cells.length) return;
    const axes = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
    const spans = axes.map((values) => Math.max(...values) - Math.min(...values) + 3);
    if (mayZoom) {
      const [width, height] = this.view;
      const fitting = Math.min(height / spans[0], width / spans[1]);
      const wanted = Math.min(1.5 * SMALLEST_READABLE_CELL, fitting);
      if (this.cellPixels < SMALLEST_READABLE_CELL || this.cellPixels > fitting) {
        this.zoomTo((this.zoom * wanted) / this.cellPixels);
      }
    }
    this.centreOn(this.pixelsOf(axes.map((values) => (Math.min(...values) + Math.max(...values) + 1) / 2)));
  }
}
