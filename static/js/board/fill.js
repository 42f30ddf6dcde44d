// Play mode for Sudoku: the player's digits and pencil marks. It writes them as webapp/problems/sudoku/fields.py does.
import { edit, press } from "../state/actions.js";
import { dispatch, onChange, onShow, shownReply, wanted } from "../state/store.js";
import { remark } from "../status.js";
import { shape } from "../svg.js";
import { CELL } from "./kinds.js";

const PLAIN_ENTRIES = /^([1-9.]{4}(\n[1-9.]{4}){3}|[1-9.]{9}(\n[1-9.]{9}){8})?$/;
// From one pencil mark to the next, by the side of a box, as in scene.py.
const MARK_PITCH = { 2: 15, 3: 11.5 };

const part = (name) => document.getElementById(`play-${name}`);
const placeOf = ([row, column]) => `${row + 1}${column + 1}`;
const marksIn = (text) => new Map(text.split("/").flatMap((each) => (each ? [each.split("-")] : [])));

/** Null while the box holds a paste that the server has yet to read. */
function entriesIn(text, side) {
  if (!PLAIN_ENTRIES.test(text)) return null;
  return (text ? text.split("\n") : Array(side).fill(".".repeat(side))).map((row) => [...row]);
}

function drawn(entries, marks, givens) {
  const box = Math.sqrt(givens.length);
  const pencil = (row, column) => (digit) => {
    const [down, across] = [Math.floor((digit - 1) / box), (digit - 1) % box].map(
      (at) => (at - (box - 1) / 2) * MARK_PITCH[box],
    );
    const [x, y] = [(column + 0.5) * CELL + across, (row + 0.5) * CELL + down + 3.7];
    return shape("text", { class: "fill-muted", x, y, "font-size": 10.5, "font-weight": 500 }, digit);
  };
  return givens.flatMap((line, row) =>
    line.flatMap((given, column) => {
      const digit = entries[row]?.[column] ?? ".";
      if (given) return [];
      if (digit === ".") return [...(marks.get(placeOf([row, column])) ?? "")].map(pencil(row, column));
      return shape("text", { class: "written", x: column * CELL + 20, y: row * CELL + 28 }, digit);
    }),
  );
}

export function fillTool(surface, editor) {
  const layer = surface.svg.insertBefore(shape("g", { class: "of-sudoku" }), surface.svg.firstChild);
  const isPlaying = () => wanted().tab === "play";
  const isPencil = () => part("pencil").getAttribute("aria-pressed") === "true";
  const togglePencil = () => part("pencil").setAttribute("aria-pressed", !isPencil());

  /** 0 rubs out the digit or, if there is none, the marks. A digit that is there already is rubbed out too. */
  function put(digit) {
    const [[row, column], givens] = [surface.cursor, editor.cells];
    if (!givens || digit > givens.length) return;
    const entries = entriesIn(wanted().entries, givens.length);
    if (!entries) return remark("Your digits as text have not been read yet.");
    if (givens[row][column]) return remark("That digit is given. Pick a blank cell.");
    const [held, marks, place] = [entries[row][column], marksIn(wanted().marks), placeOf(surface.cursor)];
    if (held !== "." || (digit && !isPencil())) {
      if (digit && isPencil()) return remark("Rub this digit out before you pencil here.");
      entries[row][column] = digit && held !== `${digit}` ? digit : ".";
      const text = entries.map((line) => line.join("")).join("\n");
      return dispatch(edit("entries", /\d/.test(text) ? text : ""));
    }
    const pencilled = new Set(digit ? marks.get(place) : "");
    if (digit && !pencilled.delete(`${digit}`)) pencilled.add(`${digit}`);
    marks.set(place, [...pencilled].sort().join(""));
    const written = [...marks].filter(([, digits]) => digits).map((pair) => pair.join("-"));
    dispatch(edit("marks", written.sort().join("/")));
  }

  // What has been entered shows at once, in place of the picture that the server drew before it.
  function follow() {
    const [now, shown] = [wanted(), shownReply().fields];
    const isAhead = isPlaying() && ["entries", "marks", "tab"].some((name) => now[name] !== shown[name]);
    const entries = isAhead && editor.cells && entriesIn(now.entries, editor.cells.length);
    surface.stage.classList.toggle("is-filling", Boolean(entries));
    layer.replaceChildren(...(entries ? drawn(entries, marksIn(now.marks), editor.cells) : []));
    for (const key of part("keypad").querySelectorAll("[data-digit]")) key.hidden = key.dataset.digit > surface.size[0];
    const hint = !isAhead && now.hinted && document.getElementById("sudoku-hint");
    part("hint").textContent = hint ? hint.dataset.onward : "Hint";
  }

  part("keypad").addEventListener("click", ({ target }) => {
    const key = target.closest("button");
    if (key === part("pencil")) togglePencil();
    else if (key?.dataset.digit) put(Number(key.dataset.digit));
  });
  // The board keeps the focus, so that the keys go on working.
  part("keypad").addEventListener("mousedown", (event) => event.preventDefault());
  onChange(follow);
  onShow((_, { go, set }) => {
    const hint = (go || set?.hinted) && document.getElementById("sudoku-hint");
    // The buttons that deal are a screen below the board on a phone.
    if (go?.startsWith("random=") && !part("keypad").hidden) scrollTo({ top: 0 });
    hint?.firstElementChild.scrollIntoView({ block: "nearest" });
    part("news").textContent = hint?.firstElementChild.textContent ?? "";
  });

  return {
    isChosen: isPlaying,
    // Someone who goes back to mend a given does not want to see the solution.
    choose: (mode) =>
      isPlaying() !== (mode === "play") && dispatch(press(isPlaying() ? "tab=result&hide=true" : "tab=play")),
    heldAt: ([row, column]) => entriesIn(wanted().entries, surface.size[0])?.[row]?.[column],
    pans: () => true,
    down() {},
    move() {},
    key(key) {
      if (key === "Backspace" || key === "Delete") put(0);
      return ["Backspace", "Delete", " "].includes(key);
    },
    type(text) {
      if (/^p$/i.test(text)) togglePencil();
      else if (/^[\d.]$/.test(text)) put(Number(text) || 0);
    },
  };
}
