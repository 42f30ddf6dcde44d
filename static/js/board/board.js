// One board on screen, with a mode that gives each gesture one meaning.
import { enter } from "../fields.js";
import { field, form, go, onState } from "../requests.js";
import { Editor } from "./editor.js";
import { watchKeys, watchPointer } from "./gestures.js";
import { KINDS } from "./kinds.js";
import { paintTool } from "./paint.js";
import { Surface } from "./surface.js";
import { swapTool } from "./swap.js";
import { traceTool } from "./trace.js";

const all = (selector) => form.querySelectorAll(selector);

class Board {
  surface = new Surface();
  state = null;

  constructor(name) {
    const isGame = Boolean(document.getElementById("game"));
    this.name = name;
    this.mode = isGame ? "play" : "edit";
    this.editor = isGame ? null : new Editor(name, this.surface, () => this.refresh());
    const play = { candies: swapTool, tiles: traceTool }[name]?.(this.surface, isGame);
    this.tools = { edit: this.editor && paintTool(this.editor, this.surface), play };
  }

  get tool() {
    return this.tools[this.mode];
  }

  setMode(mode) {
    if (mode !== this.mode) this.tool.leave?.();
    this.mode = mode;
    this.refresh();
  }

  /** The mode buttons also bring back a view in which that mode makes sense. */
  chooseMode(mode) {
    this.setMode(mode);
    if (mode === "edit" && !this.state.isInput) go("tab=result&round=&phase=&pick=&offset=");
  }

  receive(state, command) {
    const openedWords = state.tab === "words" && this.state?.tab !== "words";
    this.state = state;
    this.editor?.receive(state, command);
    if (state.size) this.surface.resize(state.size);
    this.surface.stage.classList.remove("is-resized");
    const isPlayable = command?.includes("random=playable") || (command === null && field("swaps")?.value);
    const mustPlay = !state.isInput || state.tab === "moves" || openedWords || isPlayable;
    this.setMode(mustPlay ? "play" : this.mode);
    const isLarge = Boolean(state.size) && !state.cells;
    if (isLarge || (command !== "" && this.surface.zoom > 1)) this.surface.reveal(state.focus, isLarge);
  }

  refresh() {
    const { editor, surface, state } = this;
    const isEditing = this.mode === "edit";
    const isTooLarge = Boolean(state?.size) && !state.cells && !editor?.cells;
    const showsCells = (isEditing || Boolean(state?.isInput)) && editor?.drawn.length > 0 && !isTooLarge;
    surface.stage.classList.toggle("is-editing", showsCells);
    surface.stage.classList.toggle("is-playing", !isEditing);
    surface.stage.classList.toggle("is-unread", Boolean(editor?.present.isUnread));
    surface.stage.classList.toggle("is-pannable", (isEditing && isTooLarge) || Boolean(this.tool.pans?.()));
    for (const button of all("[data-mode]")) button.ariaPressed = String(button.dataset.mode === this.mode);
    for (const part of all("[data-editing]")) part.hidden = !isEditing || isTooLarge;
    for (const part of all("[data-playing]")) part.hidden = isEditing || state?.tab === "check";
    if (!editor) return;
    document.getElementById("board-size").textContent =
      editor.drawn.length || state?.size ? surface.size.join(" × ") : "";
    // Not `disabled`, which would drop the focus at the end of the history.
    form.querySelector("[data-tool=undo]").ariaDisabled = String(!this.undoer());
    form.querySelector("[data-tool=redo]").ariaDisabled = String(!editor.future.length);
    for (const button of all("[formaction$='/play']")) button.disabled = Boolean(state?.error);
  }

  /** In Play, undo takes back a swap before it takes back an edit. */
  undoer() {
    if (this.mode === "play" && field("swaps")?.value) return () => go("swap=undo");
    return this.editor.past.length ? this.editor.undo : null;
  }

  announceCursor() {
    const [row, column] = this.surface.cursor;
    const cells = this.mode === "edit" ? this.editor.cells : this.state.shown;
    const held = cells?.[row]?.[column];
    const description = held === undefined ? "" : `: ${KINDS[this.name].describe(held)}`;
    document.getElementById("keys-status").textContent = `Row ${row + 1}, column ${column + 1}${description}`;
  }
}

function wireEditing(board) {
  const { editor, surface } = board;
  const actions = {
    undo: () => board.undoer()?.(),
    redo: editor.redo,
    clear: () => editor.clear(),
    "zoom-in": surface.zoomIn,
    "zoom-out": surface.zoomOut,
  };
  for (const [axis, [rows, columns]] of Object.entries({ rows: [1, 0], columns: [0, 1], both: [1, 1] })) {
    actions[`grow-${axis}`] = () => editor.resizeBy(rows, columns);
    actions[`shrink-${axis}`] = () => editor.resizeBy(-rows, -columns);
  }
  for (const button of all("[data-tool]")) button.addEventListener("click", actions[button.dataset.tool]);
  for (const button of all("[data-mode]"))
    button.addEventListener("click", () => board.chooseMode(button.dataset.mode));
  form.querySelector(".palette").addEventListener("click", () => board.refresh());

  const isInABox = ({ target }) => target.matches("textarea, input[type=text]:not(#keys), #keys.is-open");
  document.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (isInABox(event) || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    actions[key === "y" || event.shiftKey ? "redo" : "undo"]();
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text");
    // One character pasted on a cell is typing; anything longer is a board.
    if (isInABox(event) || text.trim().length < 2) return;
    event.preventDefault();
    enter(editor.kind.field, text);
  });
}

export function startBoard() {
  const name = document.getElementById("stage").dataset.board;
  if (!name) return;
  const board = new Board(name);
  const currentTool = () => board.tool;
  watchPointer(board.surface, currentTool);
  watchKeys(board.surface, currentTool, () => board.announceCursor());
  if (board.editor) wireEditing(board);
  onState((state, command) => board.receive(state, command));
}
