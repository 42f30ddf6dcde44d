// Edit mode: painting with the palette's brush, and typing into cells.
import { form } from "../requests.js";

export function paintTool(editor, surface) {
  const { kind } = editor;
  const { keys } = surface;
  const brush = () => kind.read(form.elements.brush.value);
  const held = ([row, column]) => editor.cells?.[row][column];
  let hasChosenBrush = false;
  let stroke = null;
  let justTypedQu = null;

  /** On a board of marks, painting a mark over itself rubs it out. */
  const paintFor = (cell) =>
    kind.toggles && held(cell) === brush() && !kind.unique?.includes(brush()) ? kind.blank : brush();

  function advance(by) {
    const [height, width] = surface.size;
    const index = Math.max(0, Math.min(surface.cursor[0] * width + surface.cursor[1] + by, height * width - 1));
    surface.moveCursor([Math.floor(index / width), index % width]);
  }

  function closeCell(shouldKeep) {
    if (!keys.classList.contains("is-open")) return true;
    const value = kind.read(keys.value.trim());
    if (shouldKeep && value === undefined) return false;
    if (shouldKeep) editor.set(surface.cursor, value);
    keys.classList.remove("is-open");
    keys.value = "";
    return true;
  }

  function openCell() {
    keys.classList.add("is-open");
    keys.value = held(surface.cursor) ?? "";
    keys.select();
  }

  function rubOut() {
    if (justTypedQu) return editor.set(justTypedQu, "Q");
    advance(-1);
    editor.set(surface.cursor, kind.blank);
  }

  const commands = {
    Enter: openCell,
    " ": () => brush() !== undefined && editor.set(surface.cursor, paintFor(surface.cursor)),
    Delete: () => editor.set(surface.cursor, kind.blank),
    Backspace: rubOut,
  };

  keys.addEventListener("blur", () => closeCell(true) || closeCell(false));
  form.querySelector(".palette").addEventListener("click", () => {
    hasChosenBrush = true;
  });
  keys.addEventListener("moved", () => {
    justTypedQu = null;
  });

  return {
    keyboard: () => (brush() === undefined ? (kind.keyboard ?? "text") : "none"),
    // The brush that a page opens with paints on a tap, but leaves a swipe to scroll.
    pans: () => brush() === undefined || !hasChosenBrush,
    down(cell) {
      stroke = brush() === undefined ? null : { value: paintFor(cell) };
      if (stroke) editor.set(cell, stroke.value, stroke);
    },
    move(cell) {
      // A drag passes over the start and the end instead of wiping them out.
      if (stroke && !kind.unique?.includes(held(cell))) editor.set(cell, stroke.value, stroke);
    },
    double: () => brush() === undefined && openCell(),
    key(key) {
      if (keys.classList.contains("is-open")) {
        if (key === "Escape") closeCell(false);
        else if (key !== "Enter") return false;
        else if (closeCell(true)) advance(1);
        else keys.select();
        return true;
      }
      if (!commands[key]) return false;
      commands[key]();
      justTypedQu = null;
      return true;
    },
    type(character) {
      const value = kind.read(character);
      if (value === undefined) return;
      if (value === "U" && justTypedQu) {
        justTypedQu = null;
        return; // The U of the Qu that is already there.
      }
      const isQu = value === "Q" && editor.name === "tiles";
      editor.set(surface.cursor, isQu ? "QU" : value);
      justTypedQu = isQu ? surface.cursor : null;
      advance(1);
    },
  };
}
