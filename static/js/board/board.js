// One board on screen, with a mode that gives each gesture one meaning.
import { enter, isInABox, tabsPasteTarget } from "../boxes.js";
import { press } from "../state/actions.js";
import { facts, form, parts } from "../state/page.js";
import * as store from "../state/store.js";
import { Editor } from "./editor.js";
import { fillTool } from "./fill.js";
import { watchKeys, watchPointer } from "./gestures.js";
import { KINDS } from "./kinds.js";
import { paintTool } from "./paint.js";
import { isSame, Surface } from "./surface.js";
import { swapTool } from "./swap.js";
import { traceTool } from "./trace.js";

class Board {
  surface = new Surface();

  constructor(name) {
    const isGame = Boolean(document.getElementById("game"));
    this.name = name;
    this.editor = isGame ? null : new Editor(name, this.surface);
    const play = {
      candies: () => swapTool(this.surface),
      tiles: () => traceTool(this.surface, isGame),
      sudoku: () => document.getElementById("play-keypad") && fillTool(this.surface, this.editor),
    }[name]?.();
    this.tools = { edit: this.editor && paintTool(this.editor, this.surface), play };
    this.mode = isGame ? "play" : "edit";
  }

  get tool() {
    return this.tools[this.mode];
  }

  get state() {
    return store.shownReply().state;
  }

  wantedMode() {
    if (!this.tools.play || !this.tools.edit) return this.mode;
    if (this.tools.play.isChosen) return this.tools.play.isChosen() ? "play" : "edit";
    const chosen = store.wanted().mode;
    if (chosen in this.tools && (this.state.isInput || store.isStale())) return chosen;
    return this.state.isInput ? (this.state.impliedMode ?? "edit") : "play";
  }

  /** Edit also brings back the view in which the board is the input. */
  chooseMode(mode) {
    if (this.tools.play?.choose) return this.tools.play.choose(mode);
    const view = (mode === "edit" && this.tools.play?.viewOfInput?.()) || "";
    store.dispatch(press(`mode=${mode}${view}`, { isSilent: !view, isEdit: Boolean(view) }));
  }

  receive(state, action) {
    if (state.hints.looks) this.editor.dress(state.hints.looks);
    if (state.size) this.surface.resize(state.size);
    const isLarge = Boolean(state.size) && !state.cells;
    if (isLarge || (action.go && this.surface.zoom > 1)) this.surface.reveal(state.focus, isLarge);
  }

  refresh() {
    const { editor, surface, state } = this;
    editor?.follow();
    const mode = this.wantedMode();
    if (mode !== this.mode) this.tool.leave?.();
    this.mode = mode;
    const isEditing = mode === "edit";
    const isTooLarge = Boolean(state.size) && !state.cells && !editor?.cells;
    const classes = {
      "is-editing": (state.isInput || (isEditing && store.isStale())) && editor?.drawn.length > 0 && !isTooLarge,
      "is-playing": !isEditing,
      "is-answer": editor?.isOnAnswer,
      "is-ahead": editor?.isAhead,
      "is-unread": editor?.isUnread,
      "is-pannable": (isEditing && isTooLarge) || this.tool.pans?.(),
      "is-swapping": this.tool.touchReach,
      // Until the reply comes, the picture is for a board of another size.
      "is-resized": editor?.cells && state.size && !isSame(state.size, surface.size),
    };
    for (const [name, isSo] of Object.entries(classes)) surface.stage.classList.toggle(name, Boolean(isSo));
    for (const button of parts("[data-mode]")) button.setAttribute("aria-pressed", button.dataset.mode === mode);
    for (const part of parts("[data-editing]")) part.hidden = !isEditing || isTooLarge;
    for (const part of parts("[data-playing]")) part.hidden = isEditing || store.wanted().tab === "check";
    if (!editor) return;
    parts(".sizing")[0].hidden = editor.isOnAnswer;
    document.getElementById("too-large").hidden = !(isEditing && isTooLarge);
    document.querySelector(".how-to-edit")?.toggleAttribute("hidden", Boolean(isTooLarge));
    document.getElementById("board-size").textContent =
      editor.drawn.length || state.size ? surface.size.join(" × ") : "";
    for (const button of parts("[data-side]"))
      button.setAttribute("aria-pressed", Number(button.dataset.side) === editor.drawn.length);
    if (editor.drawn.length) offerBrushesThatFit(editor);
    // Not `disabled`, which would drop the focus at the end of the history.
    form.querySelector("[data-tool=undo]").setAttribute("aria-disabled", !store.canUndo());
    form.querySelector("[data-tool=redo]").setAttribute("aria-disabled", !store.canRedo());
    for (const button of parts("[formaction$='/play']")) button.disabled = Boolean(state.error) && !store.isStale();
  }

  announceCursor() {
    const [row, column] = this.surface.cursor;
    const cells = this.mode === "edit" ? this.editor.cells : this.state.shown;
    const held = cells?.[row]?.[column];
    const own = this.tool.heldAt?.([row, column])?.replace(".", "");
    const description = held === undefined ? "" : `: ${!held && own ? `your ${own}` : KINDS[this.name].describe(held)}`;
    document.getElementById("keys-status").textContent = `Row ${row + 1}, column ${column + 1}${description}`;
  }
}

/** A 4×4 Sudoku has no use for a 7. */
function offerBrushesThatFit(editor) {
  const [typing, ...brushes] = form.elements.brush;
  for (const brush of brushes) {
    // A letter such as Ñ comes and goes with its language's dictionary.
    const { dictionary } = brush.parentNode.dataset;
    const isForeign = Boolean(dictionary) && dictionary !== store.wanted().dictionary;
    brush.parentNode.hidden = isForeign || editor.read(brush.value) === undefined;
    if (brush.checked && brush.parentNode.hidden) typing.checked = true;
  }
}

function wireEditing(board) {
  const { editor, surface } = board;
  const edited = [facts.boardField, editor.kind.sizeField, editor.kind.showsAnswer && "answer"].filter(Boolean);
  store.useEditor([...edited, ...(editor.kind.playedFields ?? [])], (...what) => editor.writeWaitingCell(...what));
  const actions = {
    undo: store.undo,
    redo: store.redo,
    clear: () => editor.clear(),
  };
  for (const [axis, [rows, columns]] of Object.entries({ rows: [1, 0], columns: [0, 1], both: [1, 1] })) {
    actions[`grow-${axis}`] = () => editor.resizeBy(rows, columns);
    actions[`shrink-${axis}`] = () => editor.resizeBy(-rows, -columns);
  }
  for (const button of parts("[data-tool]:not([data-tool^=zoom])"))
    button.addEventListener("click", actions[button.dataset.tool]);
  // The cell that is being typed in keeps the focus, and with it a phone's keyboard and Sudoku's keypad.
  for (const button of [...parts("[data-tool], [data-side]"), document.querySelector("#toast button")]) {
    button.addEventListener(
      "mousedown",
      (event) => surface.keys.matches(":focus:not(.is-open)") && event.preventDefault(),
    );
  }
  for (const button of parts("[data-side]"))
    button.addEventListener("click", () => editor.startAfresh(Number(button.dataset.side)));
  for (const button of parts("[data-mode]"))
    button.addEventListener("click", () => board.chooseMode(button.dataset.mode));
  form.querySelector(".palette").addEventListener("click", () => board.refresh());

  document.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (isInABox(event) || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    actions[key === "y" || event.shiftKey ? "redo" : "undo"]();
  });
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData.getData("text");
    const [text, isOnACell] = [pasted.trim(), event.target === surface.keys];
    if (isInABox(event) || !text || (tabsPasteTarget() && !(isOnACell && board.mode === "edit"))) return;
    event.preventDefault();
    if (isOnACell && text.length <= editor.kind.longestPastedCell && !/[\s,/[]/.test(text)) board.tool.type?.(text);
    else if (text.length > 1) enter(editor.field, pasted);
  });
}

function wireZoom(surface) {
  form.querySelector("[data-tool=zoom-in]").addEventListener("click", surface.zoomIn);
  form.querySelector("[data-tool=zoom-out]").addEventListener("click", surface.zoomOut);
  form.addEventListener("click", ({ target }) => {
    const cell = target.closest("[data-shows-cell]")?.dataset.showsCell;
    if (!cell) return;
    surface.reveal([JSON.parse(cell)], true);
    surface.moveCursor(JSON.parse(cell));
    surface.select([JSON.parse(cell)]);
    surface.stage.scrollIntoView({ block: "nearest" });
  });
}

export function startBoard() {
  const name = document.getElementById("stage").dataset.board;
  if (!name) return;
  const board = new Board(name);
  const currentTool = () => board.tool;
  watchPointer(board.surface, currentTool);
  watchKeys(board.surface, currentTool, () => board.announceCursor());
  wireZoom(board.surface);
  if (board.editor) wireEditing(board);
  store.onShow((state, action) => board.receive(state, action));
  store.onChange(() => board.refresh());
}
