// How each kind of board reads a key, draws a cell and writes itself as text.
import { facts } from "../state/page.js";
import { shape } from "../svg.js";

export const CELL = 40;

export const group = (row, column) => shape("g", { transform: `translate(${column * CELL} ${row * CELL})` });
export const pattern = (name, height, width) =>
  shape("rect", { width: width * CELL, height: height * CELL, rx: 5, fill: `url(#ground-${name})` });

const stamp = (sprite) => (sprite ? [shape("use", { href: `#${sprite}` })] : []);
const label = (text, classes) => shape("text", { x: 20, y: 26, class: classes }, text);
const lines = (cells, between, write = String) => cells.map((row) => row.map(write).join(between)).join("\n");
const cased = (text) => (document.getElementById("field-match_case")?.checked ? text : text.toUpperCase());
const isDigit = (number) => number >= 0 && number <= 9;
const LETTERS = [...".ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const WALK_SYMBOLS = { S: 1, E: 2, ".": 0, "#": -1 };

/** As SudokuGrid draws them: a line after every so many rows and columns. */
function gridLines(side, every) {
  const end = side * CELL - 1;
  const places = Array.from({ length: side / every - 1 }, (_, index) => (index + 1) * every * CELL);
  return places.map((at) => `M${at} 1V${end}M1 ${at}H${end}`).join("");
}

export const KINDS = {
  candies: {
    blank: 0,
    get keyboard() {
      return this.looks.isLettered ? "text" : "numeric";
    },
    expects: "a whole number from 0 to 1,000,000",
    longestPastedCell: 7,
    // As webapp/problems/crush/looks.py has them for the last board that was read.
    looks: { places: {}, isLettered: false },
    read(text) {
      if (this.looks.isLettered && /^[a-z]$/i.test(text)) return LETTERS.indexOf(text.toUpperCase());
      return /^[\d]{1,6}$|^1000000$/.test(text) ? Number(text) : text === "." ? 0 : undefined;
    },
    label(kind) {
      return (this.looks.isLettered && LETTERS[kind]) || String(kind);
    },
    describe(kind) {
      return kind ? `candy ${this.label(kind)}` : "empty";
    },
    draw(kind) {
      if (!kind) return [];
      const { candyLooks } = facts.own;
      const [outline, colour] = candyLooks[this.looks.places[kind] ?? (kind - 1) % candyLooks.length];
      const isLong = this.label(kind).length > 1;
      const candy = shape("use", { href: `#candy-${outline}${isLong ? "-wide" : ""}`, class: `colour-${colour}` });
      const attributes = { x: 20, y: isLong ? 24 : 26, class: `candy-label digits-${this.label(kind).length}` };
      return [candy, shape("text", attributes, this.label(kind))];
    },
    write(cells) {
      const areLetters = this.looks.isLettered && cells.flat().every((kind) => kind in LETTERS);
      if (areLetters) return lines(cells, "", (kind) => LETTERS[kind]);
      // A lone column of numbers would read back as digits.
      return cells[0].length > 1 ? lines(cells, " ") : JSON.stringify(cells);
    },
  },

  tiles: {
    blank: "#",
    hasQu: true,
    expects: "up to 12 letters, or # to block it",
    // Four letters could be a board of two by two.
    longestPastedCell: 3,
    fresh: () => "EEEAAOITTNSRHDLU"[Math.floor(Math.random() * 16)],
    read: (text) => (/^(\p{L}[\p{L}\p{M}]{0,11}|#)$/u.test(text) ? cased(text) : undefined),
    describe: (tile) => (tile === "#" ? "blocked" : tile),
    draw(tile) {
      const shown = tile.slice(0, 1) + tile.slice(1).toLowerCase();
      return tile === "#" ? stamp("wall") : [label(shown, `letter letters-${Math.min(tile.length, 5)}`)];
    },
    write: (cells) => (cells.length > 1 && cells[0].length > 1 ? lines(cells, " ") : JSON.stringify(cells)),
  },

  chessboard: {
    blank: ".",
    toggles: true,
    expects: "Q for a pinned queen, # for a blocked square, or a full stop for a free one",
    longestPastedCell: 1,
    // An empty board is given by n alone.
    sizeField: "n",
    read: (text) => (/^[Qq#.]$/.test(text) ? text.toUpperCase() : undefined),
    describe: (square) => ({ Q: "pinned queen", "#": "blocked", ".": "free" })[square],
    draw: (square) => stamp({ Q: "pin", "#": "wall" }[square]),
    write: (cells) => (cells.flat().some((square) => square !== ".") ? lines(cells, "") : ""),
  },

  walk: {
    blank: 0,
    toggles: true,
    unique: [1, 2],
    expects: "S for the start, E for the end, # for a wall, or a full stop for a free cell",
    longestPastedCell: 2,
    read: (text) => WALK_SYMBOLS[text.toUpperCase()] ?? { 0: 0, 1: 1, 2: 2, "-": -1, "-1": -1 }[text],
    describe: (value) => ["wall", "free", "start", "end"][value + 1],
    draw: (value) => stamp(["wall", null, "start", "end"][value + 1]),
    write: (cells) => lines(cells, "", (value) => "#.SE"[value + 1]),
  },

  sudoku: {
    blank: 0,
    toggles: true,
    // No digit belongs twice in a line, so only the eraser follows a drag.
    paintsOneCell: true,
    skipsOnSpace: true,
    hasKeypad: true,
    // The Check tab shows the visitor's answer as a board, which can be corrected.
    showsAnswer: true,
    playedFields: ["entries", "marks"],
    keyboard: "numeric",
    expects: "a digit from 1 to the board's side, or 0 for a blank",
    longestPastedCell: 1,
    read: (text, side) => (text === "." ? 0 : /^\d$/.test(text) && Number(text) <= side ? Number(text) : undefined),
    describe: (digit) => (digit ? `given ${digit}` : "blank"),
    ground(side) {
      const end = side * CELL - 1;
      return [
        shape("path", { class: "cell-lines", d: gridLines(side, 1) }),
        shape("path", { class: "box-lines", d: `${gridLines(side, Math.sqrt(side))}M1 1H${end}V${end}H1z` }),
      ];
    },
    draw(digit, isAdded) {
      if (!digit) return [];
      if (isAdded) return [shape("text", { class: "written", x: 20, y: 28 }, digit)];
      const tile = shape("rect", { class: "well", x: 1, y: 1, width: 38, height: 38 });
      return [tile, shape("text", { class: "given", x: 20, y: 28 }, digit)];
    },
    // A wrong answer may hold any number.
    write: (cells) => lines(cells, cells.flat().every(isDigit) ? "" : " ", (digit) => digit || "."),
  },
};
