// Play mode for crush: pick a candy to follow it, or swap two by drag, taps or keys.
import { go, onState } from "../requests.js";
import { isSame } from "./surface.js";

export function swapTool(surface) {
  let picked = null;
  let pressed = null;
  let isSettled = false;

  onState((state, command) => {
    isSettled = Boolean(state.hints.isSettled);
    if (!command?.includes("tap=")) picked = null;
  });

  function swap(cells) {
    picked = pressed = null;
    go(`tab=result&offset=&swap=${cells}`);
  }

  const touches = (one, other) => Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]) === 1;

  function tap(cell) {
    if (isSettled && picked && touches(picked, cell)) return swap(`${picked}-${cell}`);
    picked = isSame(picked, cell) ? null : cell;
    go(picked ? `tab=result&tap=${cell}` : "pick=", { series: "pick" });
  }

  function markUnder({ clientX, clientY }) {
    const marks = document.elementsFromPoint(clientX, clientY).filter((element) => element.matches(".move circle"));
    return marks[0]?.closest(".move").dataset.swap;
  }

  return {
    down(cell) {
      pressed = cell;
    },
    move(cell) {
      if (!pressed || isSame(pressed, cell)) return;
      if (isSettled) swap(`${pressed}-${cell}`);
      else go("tab=result&swap=early", { series: "pick" });
      pressed = null;
    },
    up(event) {
      const mark = pressed && markUnder(event);
      if (mark) swap(mark);
      else if (pressed) tap(pressed);
      pressed = null;
    },
    key(key) {
      if (key !== "Enter" && key !== " ") return false;
      tap(surface.cursor);
      return true;
    },
  };
}
