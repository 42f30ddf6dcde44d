// Pointer and keyboard events, turned into calls on whichever tool the mode has chosen.
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const SAMPLES_PER_CELL = 8;

export function watchPointer(surface, currentTool) {
  const { svg, keys } = surface;
  let last = null;

  const mayScroll = (event) => event.pointerType === "touch" && getComputedStyle(svg).touchAction !== "none";

  function press(event) {
    const point = surface.locate(event);
    const cell = surface.cellAt(point);
    if (!cell || event.button !== 0 || !event.isPrimary) return;
    if (keys.classList.contains("is-open")) keys.blur();
    keys.dispatchEvent(new CustomEvent("moved"));
    last = point;
    svg.setPointerCapture(event.pointerId);
    surface.moveCursor(cell);
    currentTool().down(cell);
  }

  // A finger that may be starting to scroll counts only once it lifts.
  svg.addEventListener("pointerdown", (event) => mayScroll(event) || press(event));

  // A quick drag reports few points, so the tool is also shown those in between.
  svg.addEventListener("pointermove", (event) => {
    if (!last || !event.isPrimary) return;
    const [from, to] = [last, surface.locate(event)];
    const samples = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * SAMPLES_PER_CELL);
    for (let sample = 1; sample <= samples; sample += 1) {
      const point = from.map((value, axis) => value + ((to[axis] - value) * sample) / samples);
      const cell = surface.cellAt(point);
      if (cell) currentTool().move(cell, point);
    }
    last = to;
  });

  svg.addEventListener("pointerup", (event) => {
    if (!last && mayScroll(event)) press(event);
    if (last) currentTool().up?.(event);
    last = null;
  });
  svg.addEventListener("pointercancel", () => {
    last = null;
  });
  // Left to itself, Chromium reads a quick stroke as a fling and swallows the next tap to stop it.
  svg.addEventListener("touchmove", (event) => getComputedStyle(svg).touchAction === "none" && event.preventDefault());
  // Pressing on the drawing would take the focus away from the keys.
  svg.addEventListener("mousedown", (event) => event.preventDefault());
  svg.addEventListener("click", () => {
    keys.inputMode = currentTool().keyboard?.() ?? "none";
    keys.focus({ preventScroll: true });
  });
  svg.addEventListener("dblclick", () => currentTool().double?.());
}

export function watchKeys(surface, currentTool, afterKey) {
  const { keys } = surface;
  const isOpen = () => keys.classList.contains("is-open");

  keys.addEventListener("keydown", (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const [row, column] = surface.cursor;
    const step = { ...ARROWS, Home: [0, -column], End: [0, surface.size[1]] }[event.key];
    if (step && !isOpen()) {
      keys.dispatchEvent(new CustomEvent("moved"));
      surface.moveCursor([row + step[0], column + step[1]]);
      surface.reveal([surface.cursor], false);
    } else if (!currentTool().key(event.key)) return;
    event.preventDefault();
    afterKey();
  });

  // Characters are taken from the box, not from key presses, so that phones and input methods work.
  function takeTyped(event) {
    if (event.isComposing || isOpen()) return;
    const typed = keys.value;
    keys.value = "";
    for (const { segment } of new Intl.Segmenter().segment(typed)) currentTool().type?.(segment);
    afterKey();
  }
  keys.addEventListener("input", takeTyped);
  keys.addEventListener("compositionend", takeTyped);
  keys.addEventListener("focus", afterKey);
}
