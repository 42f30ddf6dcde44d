// Play mode for crush: pick a candy to follow it, or swap two by drag, taps or keys.
import { press } from "../state/actions.js";
import { dispatch, isAnswered, onAction, onChange, shownReply, wanted } from "../state/store.js";
import { isSame } from "./surface.js";

/** One button starts following a candy, and stops. */
function labelFollowButton() {
  const button = document.getElementById("follow");
  const [command, label] = JSON.parse(button.dataset.sides)[wanted().pick ? 1 : 0];
  if (button.value === command) return;
  button.value = command;
  button.querySelector("span").textContent = label;
}

export function swapTool(surface) {
  let picked = null;
  let pressed = null;

  const isSettled = () => Boolean(shownReply().state.hints.isSettled);
  // A gesture on a plan's board stays on that tab, where the server knows which board it was made on.
  const toRounds = () => (shownReply().fields.tab === "plan" && wanted().tab === "plan" ? "" : "tab=result&");
  const pick = (value) => dispatch(press(`mode=play&${value}`, { series: "pick" }));

  onChange(labelFollowButton);
  onAction(({ series }) => {
    if (series !== "pick") picked = null;
  });

  function swap(cells, when = "") {
    pressed = null;
    // The server leaves Best moves only if the swap is allowed.
    dispatch(press(`${wanted().tab === "moves" ? "" : toRounds()}offset=&swap=${cells}${when}`));
  }

  const touches = (one, other) => Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]) === 1;

  function tap(cell) {
    if (isSettled() && picked && touches(picked, cell)) return swap(`${picked}-${cell}`);
    picked = isSame(picked, cell) ? null : cell;
    pick(picked ? `${toRounds()}tap=${cell}` : "pick=");
  }

  function markUnder({ clientX, clientY }) {
    const marks = document.elementsFromPoint(clientX, clientY).filter((element) => element.matches(".move circle"));
    return marks[0]?.closest(".move").dataset.swap;
  }

  return {
    // In cells. A finger that goes further is scrolling.
    touchReach: 1.6,
    viewOfInput() {
      const isThere = shownReply().state.isInput && isAnswered() && !["moves", "plan"].includes(wanted().tab);
      return isThere ? "" : "&tab=result&round=&phase=&pick=";
    },
    down(cell) {
      pressed = cell;
    },
    move(cell) {
      if (!pressed || isSame(pressed, cell)) return;
      swap(`${pressed}-${cell}`, isSettled() ? "" : "&early=true");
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
