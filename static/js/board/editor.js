// The editable cells of the wanted board. It writes canonical text; reading text is left to the server.
import { edit } from "../state/actions.js";
import { facts } from "../state/page.js";
import { dispatch, isStale, shownReply, wanted } from "../state/store.js";
import { group, KINDS, pattern } from "./kinds.js";

const MOST_TEXTS_KNOWN = 400;

export class Editor {
  svg = document.getElementById("cells");
  // The cells of each text that was written here or read by the server, so that Undo and Back draw at once.
  known = new Map();
  // Null until the server has read the text, and for a board too large to edit by cell.
  cells = null;
  isUnread = false;
  drawn = [];

  constructor(name, surface) {
    Object.assign(this, { name, surface, kind: KINDS[name] });
  }

  textOf(fields) {
    const { sizeField } = this.kind;
    const text = fields[facts.boardField];
    return sizeField && !text.trim() ? `${sizeField} = ${fields[sizeField]}` : text;
  }

  learn(fields, cells) {
    this.known.delete(this.textOf(fields));
    this.known.set(this.textOf(fields), cells);
    if (this.known.size > MOST_TEXTS_KNOWN) this.known.delete(this.known.keys().next().value);
  }

  follow() {
    const { state, fields } = shownReply();
    if (state.size && !this.known.has(this.textOf(fields))) this.learn(fields, state.cells);
    const cells = this.known.get(this.textOf(wanted()));
    // Beside text that cannot be read, the last cells stay, dimmed, and can still be edited.
    this.isUnread = cells === undefined && !isStale() && this.drawn.length > 0;
    const next = this.isUnread ? this.drawn.map((line) => line.map(({ value }) => value)) : (cells ?? null);
    if (next === this.cells) return;
    this.cells = next;
    this.draw();
  }

  /** The value that typed text stands for, if it can go on this board. */
  read(text) {
    return this.kind.read(text, this.surface.size[0]);
  }

  /** True until the reply to an edit comes. */
  get isAhead() {
    return this.textOf(wanted()) !== this.textOf(shownReply().fields);
  }

  /** Changes with the same `gesture` are undone together. */
  commit(cells, gesture) {
    const { sizeField } = this.kind;
    const also = sizeField ? { [sizeField]: String(cells.length) } : {};
    const action = edit(facts.boardField, this.kind.write(cells), { also, gesture });
    this.learn(action.set, cells.length * cells[0].length <= facts.mostEditableCells ? cells : null);
    dispatch(action);
  }

  set([row, column], value, gesture) {
    if (!this.cells || [undefined, value].includes(this.cells[row]?.[column])) return;
    const isUnique = this.kind.unique?.includes(value);
    const cells = this.cells.map((line) => line.map((held) => (isUnique && held === value ? this.kind.blank : held)));
    cells[row][column] = value;
    this.commit(cells, gesture);
  }

  resizeBy(rows, columns) {
    if (!this.cells) return;
    const [height, width] = [this.cells.length + rows, this.cells[0].length + columns];
    if (Math.min(height, width) < 1 || Math.max(height, width) > facts.mostItems[facts.boardField]) return;
    this.refill(height, width, (row, column) => this.cells[row]?.[column] ?? this.kind.fresh?.() ?? this.kind.blank);
  }

  /** For a board that comes in a few sizes only, where no part of one is a board of another. */
  startAfresh(side) {
    if (this.cells?.length !== side || this.isUnread) this.refill(side, side, () => this.kind.blank);
  }

  clear() {
    if (this.cells) this.refill(this.cells.length, this.cells[0].length, () => this.kind.blank);
  }

  refill(height, width, valueAt) {
    const flat = Array.from({ length: height * width }, (_, index) =>
      valueAt(Math.floor(index / width), index % width),
    );
    // A start or an end that was cleared or cropped moves to a free cell in its corner.
    const restore = (value, free) => {
      if (!flat.includes(value) && free >= 0) flat[free] = value;
    };
    if (this.kind.unique) {
      const [start, end] = this.kind.unique;
      restore(start, flat.indexOf(this.kind.blank));
      restore(end, flat.lastIndexOf(this.kind.blank));
    }
    this.commit(Array.from({ length: height }, (_, row) => flat.slice(row * width, (row + 1) * width)));
  }

  draw() {
    const { cells } = this;
    if (!cells) return;
    const [height, width] = [cells.length, cells[0].length];
    if (height !== this.drawn.length || width !== this.drawn[0].length) {
      this.drawn = cells.map((line, row) => line.map((_, column) => ({ node: group(row, column) })));
      const ground = this.kind.ground?.(height) ?? [pattern(this.name, height, width)];
      this.svg.replaceChildren(...ground, ...this.drawn.flat().map(({ node }) => node));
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
