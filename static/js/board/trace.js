// Play mode for Boggle: spell a word by drag, taps or keys.
import { editOf } from "../boxes.js";
import { submitWord } from "../game.js";
import { press as pressOf } from "../state/actions.js";
import { form } from "../state/page.js";
import { dispatch, onAction, onShow, wanted } from "../state/store.js";
import { isSame } from "./surface.js";

// A drag takes a tile only near its middle, so a diagonal passes between the tiles beside it.
const REACH = 0.38;

const inPanel = (selector) => document.querySelector(`#panel ${selector}`);

export function traceTool(surface, isGame) {
  const box = document.getElementById(isGame ? "field-attempt" : "field-guess");
  let cells = null;
  let path = [];
  let press = null;

  const isListing = () => wanted().tab === "words";

  function setPath(next) {
    path = next;
    surface.select(path);
  }

  function write(word, traced = []) {
    if (box.disabled) return;
    setPath(traced);
    if (isGame) box.value = word;
    else {
      const action = editOf("guess", word);
      dispatch({ ...action, set: { ...action.set, path: traced.join("/"), mode: "play" }, isTraced: true });
    }
  }

  const spell = (traced) => write(traced.map(([row, column]) => cells[row][column]).join(""), traced);

  function continues(cell) {
    const last = path.at(-1);
    if (!last || path.some((used) => isSame(used, cell))) return false;
    const gaps = [Math.abs(last[0] - cell[0]), Math.abs(last[1] - cell[1])];
    return (wanted().diagonals === "false" ? gaps[0] + gaps[1] : Math.max(...gaps)) === 1;
  }

  const isOpen = ([row, column]) => (cells?.[row]?.[column] ?? "#") !== "#";

  function finish() {
    if (isGame) submitWord(path);
    setPath([]);
  }

  function tap(cell) {
    if (isListing()) return dispatch(pressOf(`offset=&pick=${wanted().pick === String(cell) ? "" : cell}`));
    if (!isOpen(cell)) return;
    const index = path.findIndex((used) => isSame(used, cell));
    if (index < 0) spell(continues(cell) ? [...path, cell] : [cell]);
    else if (index < path.length - 1) spell(path.slice(0, index + 1));
    else if (isGame) finish();
    else spell(path.slice(0, -1));
  }

  onShow((state) => {
    const isNewBoard = JSON.stringify(state.cells) !== JSON.stringify(cells);
    cells = state.cells;
    if (isNewBoard) setPath([]);
    // On a phone the verdict is a screen away from the guess, so it is repeated under it.
    const verdict = state.fill.tab === "result" && (inPanel(".verdict") ?? inPanel(".detail"));
    if (!isGame) document.getElementById("echo").textContent = verdict?.textContent ?? "";
  });
  box.addEventListener("input", () => setPath([]));
  onAction(({ isTraced }) => isTraced || isGame || setPath([]));
  form.addEventListener("submit", () => setPath([]));

  return {
    pans: () => isListing() || !cells,
    leave: () => setPath([]),
    down(cell) {
      press = { cell, isDrag: false };
    },
    move(cell, point) {
      const isNearMiddle = Math.hypot(point[0] - cell[0] - 0.5, point[1] - cell[1] - 0.5) <= REACH;
      if (!press || !isNearMiddle || !isOpen(cell) || !isOpen(press.cell)) return;
      if (!press.isDrag) {
        if (isSame(cell, press.cell)) return;
        press.isDrag = true;
        spell([press.cell]);
      }
      if (isSame(cell, path.at(-2))) spell(path.slice(0, -1));
      else if (continues(cell)) spell([...path, cell]);
    },
    up() {
      if (press?.isDrag) finish();
      else if (press) tap(press.cell);
      press = null;
    },
    key(key) {
      if (key === "Enter" && isGame) finish();
      else if (key === "Enter" || key === " ") tap(surface.cursor);
      else if (key === "Backspace" && path.length) spell(path.slice(0, -1));
      else if (key === "Backspace") write(box.value.replace(/\P{M}\p{M}*$/u, ""));
      else return false;
      return true;
    },
    type: (text) => write(box.value + text),
  };
}
