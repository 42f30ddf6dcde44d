// The editable cells of the wanted board. It writes canonical text; reading text is left to the server.
import { edit, editCell } from "../state/actions.js";
import { facts, form } from "../state/page.js";
import { dispatch, isStale, shownReply, waitingCells, wanted } from "../state/store.js";
import { group, KINDS, pattern } from "./kinds.js";

const MOST_TEXTS_KNOWN = 400;

export class Editor {
  svg = document.getElementById("cells");
  // For each field, the cells of each text that was written here or read by the server, so that Undo and Back draw at once.
  known = { [facts.boardField]: new Map(), answer: new Map() };
  // For each field, the cells of its last text that could be read. They stay while newer text waits, or cannot be read.
  lastRead = {};
  // Null before any text has been read, and for a board too large to edit by cell.
  cells = null;
  // The server has yet to read the text, or could not.
  isWaiting = false;
  isUnread = false;
  drawn = [];

  constructor(name, surface) {
    Object.assign(this, { name, surface, kind: KINDS[name] });
  }

  /** An edit goes to the board that is shown, which on the Check tab may be the visitor's answer. */
  get isOnAnswer() {
    return wanted().tab === "check" && Boolean(shownReply().state.answerCells);
  }

  get field() {
    return this.isOnAnswer ? "answer" : facts.boardField;
  }

  textOf(fields, field = this.field) {
    const { sizeField } = this.kind;
    return sizeField && !fields[field].trim() ? `${sizeField} = ${fields[sizeField]}` : fields[field];
  }

  /** Undefined for a text that has not been read. */
  cellsOf(fields, field = this.field) {
    return this.known[field].get(this.textOf(fields, field));
  }

  learn(fields, field, cells) {
    const [known, text] = [this.known[field], this.textOf(fields, field)];
    known.delete(text);
    known.set(text, cells);
    if (known.size > MOST_TEXTS_KNOWN) known.delete(known.keys().next().value);
  }

  learnFrom({ state, fields }) {
    const { boardField } = facts;
    if (state.size && this.cellsOf(fields, boardField) === undefined) this.learn(fields, boardField, state.cells);
    if (state.answerCells) this.learn(fields, "answer", state.answerCells);
  }

  follow() {
    this.learnFrom(shownReply());
    const [field, cells] = [this.field, this.cellsOf(wanted())];
    const waiting = waitingCells().filter((change) => change.field === field);
    if (cells !== undefined) this.lastRead[field] = cells;
    this.isWaiting = waiting.length > 0 || (cells === undefined && isStale());
    this.isUnread = cells === undefined && !this.isWaiting && this.drawn.length > 0;
    const next = waiting.reduce((board, change) => this.changed(board, change), this.lastRead[field] ?? null);
    if (next === this.cells) return;
    this.cells = next;
    this.draw();
  }

  /** A board's kinds of candy decide how each looks, and which of them the palette offers. */
  dress(looks) {
    if (JSON.stringify(looks) === JSON.stringify(this.kind.looks)) return;
    this.kind.looks = looks;
    const [, ...brushes] = form.elements.brush;
    for (const [place, kind] of looks.brushes.entries()) {
      const [brush, name] = [brushes[place], `Candy ${this.kind.label(kind)}`];
      brush.value = kind;
      brush.setAttribute("aria-label", name);
      brush.parentNode.title = name;
      brush.parentNode.querySelector("svg").replaceChildren(...this.kind.draw(kind));
    }
    for (const slot of this.drawn.flat()) if (slot.value) slot.value = undefined;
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

  /** The action that gives a field these cells. Changes with the same `gesture` are undone together. */
  actionFor(field, cells, gesture) {
    const { sizeField } = this.kind;
    const also = sizeField ? { [sizeField]: String(cells.length) } : {};
    const action = edit(field, this.kind.write(cells), { also, gesture });
    this.learn(action.set, field, cells.length * cells[0].length <= facts.mostEditableCells ? cells : null);
    return action;
  }

  /** A copy of the cells with one changed, or the same cells if that changes nothing. */
  changed(cells, { at: [row, column], value }) {
    if ([undefined, value].includes(cells?.[row]?.[column])) return cells;
    const isUnique = this.kind.unique?.includes(value);
    const copy = cells.map((line) => line.map((held) => (isUnique && held === value ? this.kind.blank : held)));
    copy[row][column] = value;
    return copy;
  }

  set(at, value, gesture) {
    const change = { field: this.field, at, value };
    const cells = this.changed(this.cells, change);
    if (this.isWaiting && this.cells) dispatch(editCell(change, gesture));
    else if (cells !== this.cells) dispatch(this.actionFor(change.field, cells, gesture));
  }

  /** The fields that a waiting change sets, or null if it must wait on. `reply` is the last word on `fields`, if any. */
  writeWaitingCell(change, fields, reply) {
    if (reply) this.learnFrom(reply);
    const read = this.cellsOf(fields, change.field);
    if (read === undefined && !reply) return null;
    const before = read === undefined ? this.lastRead[change.field] : read;
    const after = this.changed(before, change);
    return after === before ? {} : this.actionFor(change.field, after).set;
  }

  resizeBy(rows, columns) {
    if (!this.cells || this.isWaiting) return;
    const [height, width] = [this.cells.length + rows, this.cells[0].length + columns];
    if (Math.min(height, width) < 1 || Math.max(height, width) > facts.mostItems[facts.boardField]) return;
    this.refill(height, width, (row, column) => this.cells[row]?.[column] ?? this.kind.fresh?.() ?? this.kind.blank);
  }

  /** For a board that comes in a few sizes only, where no part of one is a board of another. */
  startAfresh(side) {
    if (this.cells?.length !== side || this.isUnread || this.isWaiting) this.refill(side, side, () => this.kind.blank);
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
    const cells = Array.from({ length: height }, (_, row) => flat.slice(row * width, (row + 1) * width));
    dispatch(this.actionFor(facts.boardField, cells));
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
    const givens = this.isOnAnswer ? shownReply().state.cells : cells;
    cells.forEach((line, row) => {
      line.forEach((value, column) => {
        const slot = this.drawn[row][column];
        const isAdded = value !== givens[row]?.[column];
        if (slot.value === value && slot.isAdded === isAdded) return;
        slot.node.replaceChildren(...this.kind.draw(value, isAdded));
        Object.assign(slot, { value, isAdded });
      });
    });
  }
}
