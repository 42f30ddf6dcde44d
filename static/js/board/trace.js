// Play mode for Boggle: spell a word by drag, taps or keys.
import { enter } from "../fields.js";
import { submitWord } from "../game.js";
import { field, form, go, onState } from "../requests.js";
import { isSame } from "./surface.js";

// A drag takes a tile only near its middle, so a diagonal passes between the tiles beside it.
const REACH = 0.38;

export function traceTool(surface, isGame) {
  const name = isGame ? "attempt" : "guess";
  let cells = null;
  let path = [];
  let press = null;

  const spelling = () => path.map(([row, column]) => cells[row][column]).join("");
  const isListing = () => field("tab").value === "words";

  function setPath(next) {
    path = next;
    surface.select(path);
  }

  function spell(next) {
    if (field(name).disabled) return;
    setPath(next);
    enter(name, spelling());
  }

  function continues(cell) {
    const last = path.at(-1);
    if (!last || path.some((used) => isSame(used, cell))) return false;
    const gaps = [Math.abs(last[0] - cell[0]), Math.abs(last[1] - cell[1])];
    const diagonals = field("diagonals");
    const allowsCorners = isGame ? diagonals.value === "true" : diagonals.checked;
    return (allowsCorners ? Math.max(...gaps) : gaps[0] + gaps[1]) === 1;
  }

  const isOpen = ([row, column]) => Boolean(cells) && cells[row][column] !== "#";

  function finish() {
    if (isGame) submitWord();
    setPath([]);
  }

  function tap(cell) {
    if (isListing()) return go(`offset=&pick=${field("pick").value === String(cell) ? "" : cell}`);
    if (!isOpen(cell)) return;
    const index = path.findIndex((used) => isSame(used, cell));
    if (index < 0) spell(continues(cell) ? [...path, cell] : [cell]);
    else if (index < path.length - 1) spell(path.slice(0, index + 1));
    else if (isGame) finish();
    else spell(path.slice(0, -1));
  }

  onState((state) => {
    const isNewBoard = JSON.stringify(state.cells) !== JSON.stringify(cells);
    cells = state.cells;
    if (isNewBoard) setPath([]);
    // On a phone the verdict is a screen away from the guess, so it is repeated under it.
    const verdict = state.tab === "result" && document.querySelector("#panel :is(.detail, .verdict)");
    if (!isGame) document.getElementById("echo").textContent = verdict?.textContent ?? "";
  });
  field(name).addEventListener("input", () => field(name).value !== spelling() && setPath([]));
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
      else if (key === "Backspace") spell(path.slice(0, -1));
      else return false;
      return true;
    },
    type: (character) => enter(name, field(name).value + character),
  };
}
