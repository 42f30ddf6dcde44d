// The editable cells and their undo history. It writes canonical text; reading text is left to the server.
import { beforeSend, edited, field } from "../requests.js";
import { ground, group, KINDS } from "./kinds.js";

const MOST_CELLS = 2500;
const MOST_UNDOS = 200;

export class Editor {
  svg = document.getElementById("cells");
  past = [];
  future = [];
  drawn = [];

  constructor(name, surface, onChange) {
    Object.assign(this, { name, surface, onChange, kind: KINDS[name] });
    this.boxes = [this.kind.field, this.kind.sizeField].filter(Boolean).map(field);
    this.present = this.snapshot(null);
    for (const box of this.boxes) box.addEventListener("input", () => this.textEdited(box));
    beforeSend((parameters) => {
      parameters.set("has_editor", "1");
      this.companionsSent = this.companions();
    });
    if (this.kind.sizeField) {
      beforeSend((parameters) => this.boxes[0].value.trim() && parameters.delete(this.kind.sizeField));
    }
  }

  /** Null until the server has read the text, and for a board too large to edit by cell. */
  get cells() {
    return this.present.cells;
  }

  snapshot(cells) {
    return { cells, texts: this.boxes.map((box) => box.value) };
  }

  /** Changes with the same `gesture` are undone together. */
  remember(cells, gesture = null) {
    if (gesture === null || gesture !== this.gesture) this.past = [...this.past.slice(-MOST_UNDOS), this.present];
    Object.assign(this, { gesture, future: [], present: this.snapshot(cells) });
  }

  textEdited(box) {
    if (box !== this.boxes[0]) this.boxes[0].value = "";
    this.remember(null, box);
    this.onChange();
  }

  /** The server's reading of the boxes. A button may have rewritten them, which can be undone like any edit. */
  receive({ cells, size }, command) {
    if (size && this.boxes[1] && this.boxes[0].value.trim()) this.boxes[1].value = size[0];
    if (command && this.boxes.some((box, index) => box.value !== this.present.texts[index])) {
      this.present.companions = this.companionsSent;
      this.remember(null);
    }
    // Beside text that cannot be read, the last cells stay, dimmed, and can still be edited.
    const last = this.drawn.length ? this.drawn.map((line) => line.map(({ value }) => value)) : null;
    this.present = { ...this.snapshot(size ? cells : (this.cells ?? last)), isUnread: !size && !this.cells };
    this.draw();
  }

  /** The other fields that Random sets along with the board. */
  companions() {
    return (this.kind.companions ?? []).map((name) => [name, field(name).value]);
  }

  commit(cells, gesture) {
    this.boxes[0].value = this.kind.write(cells);
    if (this.boxes[1]) this.boxes[1].value = cells.length;
    this.remember(cells.length * cells[0].length <= MOST_CELLS ? cells : null, gesture);
    this.publish();
  }

  publish() {
    this.draw();
    edited(this.kind.field);
    this.onChange();
  }

  travel(from, to) {
    if (!from.length) return;
    to.push({ ...this.present, companions: from.at(-1).companions && this.companions() });
    Object.assign(this, { present: from.pop(), gesture: null });
    this.boxes.forEach((box, index) => {
      box.value = this.present.texts[index];
    });
    for (const [name, value] of this.present.companions ?? []) field(name).value = value;
    this.publish();
  }

  undo = () => this.travel(this.past, this.future);
  redo = () => this.travel(this.future, this.past);

  set([row, column], value, gesture) {
    if (!this.cells || this.cells[row][column] === value) return;
    const isUnique = this.kind.unique?.includes(value);
    const cells = this.cells.map((line) => line.map((held) => (isUnique && held === value ? this.kind.blank : held)));
    cells[row][column] = value;
    this.commit(cells, gesture);
  }

  resizeBy(rows, columns) {
    if (!this.cells) return;
    const [height, width] = [this.cells.length + rows, this.cells[0].length + columns];
    if (Math.min(height, width) < 1 || Math.max(height, width) > this.kind.most) return;
    this.refill(height, width, (row, column) => this.cells[row]?.[column] ?? this.kind.fresh?.() ?? this.kind.blank);
  }

  clear() {
    if (this.cells) this.refill(this.cells.length, this.cells[0].length, () => this.kind.blank);
  }

  refill(height, width, valueAt) {
    const flat = Array.from({ length: height * width }, (_, index) =>
      valueAt(Math.floor(index / width), index % width),
    );
    // A start or an end that was cleared or cropped moves to a free cell in its corner.
    this.kind.unique?.forEach((value, isLast) => {
      const free = isLast ? flat.lastIndexOf(this.kind.blank) : flat.indexOf(this.kind.blank);
      if (!flat.includes(value) && free >= 0) flat[free] = value;
    });
    this.commit(Array.from({ length: height }, (_, row) => flat.slice(row * width, (row + 1) * width)));
  }

  draw() {
    const { cells } = this;
    if (!cells) return;
    const [height, width] = [cells.length, cells[0].length];
    if (height !== this.drawn.length || width !== this.drawn[0].length) {
      this.drawn = cells.map((line, row) => line.map((_, column) => ({ node: group(row, column) })));
      this.svg.replaceChildren(ground(this.name, height, width), ...this.drawn.flat().map(({ node }) => node));
      // Until the reply comes, the picture is for a board of another size.
      this.surface.stage.classList.add("is-resized");
    }
    this.surface.resize([height, width]);
    cells.forEach((line, row) => {
      line.forEach((value, column) => {
        const slot = this.drawn[row][column];
        if (slot.value !== value) slot.node.replaceChildren(...this.kind.draw(value));
        slot.value = value;
      });
    });
  }
}
