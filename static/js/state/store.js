// The one owner of the page's state. Everything else asks for a change with `dispatch`, and follows what comes of it.
// The rules are in rules/update.js. This file turns what happens in the browser into events, and carries out effects.
import { guarded, makeLoop } from "./loop.js";
import { endpoint, facts, isEmbedded, isMisplaced, servedReply, takeStoredIds } from "./page.js";
import { isSame } from "./rules/fields.js";
import * as frames from "./rules/frames.js";
import * as questions from "./rules/model.js";
import * as requests from "./rules/parameters.js";
import * as edits from "./rules/undo.js";
import { savedFor, savingEffects } from "./saved-work.js";
import { keepDrafts } from "./storage.js";
import { fetchFrames, postForReply } from "./transport.js";

const listeners = { action: [], change: [], show: [] };
const timers = {};
// The board's editor, on a page that has one.
const editor = { undoable: [], writeCell: null };
let framesRequest = null;

function tell(topic, ...news) {
  for (const listener of listeners[topic]) guarded(() => listener(...news));
}

const EFFECTS = {
  ...savingEffects(endpoint),
  announce({ action }) {
    // A listener may answer with an action of its own, which then goes in the same request.
    tell("action", action);
    return { type: "retry" };
  },
  changed: () => tell("change"),
  show({ reply, previous }) {
    if (previous) guarded(() => swapIn(reply.html));
    tell("show", reply.state, reply.action, previous?.state ?? null);
  },
  writeCell: ({ change, fields, reply }) => ({ type: "cellWritten", set: editor.writeCell(change, fields, reply) }),
  post({ request, values }) {
    postForReply(values).then((response) => send({ type: "response", request, ...response }));
  },
  fetchFrames({ fetching, values }) {
    framesRequest = new AbortController();
    const arrive = (frames) => send({ type: "framesFetched", fetching, frames });
    fetchFrames(values, fetching.indices, framesRequest.signal).then(arrive);
  },
  stopFetching: () => framesRequest.abort(),
  setTimer({ event, wait }) {
    clearTimeout(timers[event]);
    timers[event] = setTimeout(send, wait, { type: event });
  },
  clearTimer: ({ event }) => clearTimeout(timers[event]),
  writeAddress({ address, entry }) {
    try {
      history[address.isNewEntry ? "pushState" : "replaceState"]({ entry }, "", address.spelling ?? address.url);
    } catch {
      return { type: "addressRefused" };
    }
    keepDrafts(entry, address.drafts);
    return { type: "addressWritten", address, entry };
  },
  reload: () => location.reload(),
};

function swapIn(html) {
  // htmx would fire events at every element that it removes. It needs the old ones only to carry the focus over.
  const panel = document.getElementById("panel");
  if (!panel.contains(document.activeElement) || panel === document.activeElement) panel.replaceChildren();
  htmx.swap("#panel", html, { swapStyle: "innerHTML", settleDelay: 0 });
}

const loop = makeLoop(EFFECTS, () => ({ now: performance.now(), date: Date.now() }));
const { send } = loop;

export const wanted = () => questions.wanted(loop.model);
export const isWanted = (fields) => isSame(loop.model, fields, wanted());
export const waitingCells = () => loop.model.queue.flatMap((action) => action.cell ?? []);
export const shownReply = () => loop.model.shown;
export const lastFailure = () => loop.model.failure;
export const isStale = () => questions.isStale(loop.model);
export const isAnswered = () => questions.isAnswered(loop.model);
export const isIdle = () => questions.isIdle(loop.model);
export const canUndo = () => edits.canUndo(loop.model);
export const canRedo = () => edits.canRedo(loop.model);
export const cachedFrame = (fields, index) => frames.cachedFrame(loop.model, fields, index);
export const storedId = (name) => requests.storedId(loop.model, wanted(), name);
export const needsDatabase = (fields) => requests.needsDatabase(loop.model, fields);
export const parameters = (fields, extras) => requests.parameters(loop.model, fields, extras);

export const dispatch = (action) => send({ type: "ask", action });
export const undo = () => send({ type: "undo" });
export const redo = () => send({ type: "redo" });
export const retry = () => send({ type: "retry" });
export const sendAgain = () => send({ type: "sendAgain" });
export const useStored = (fields, ids) => send({ type: "stored", fields, ids });
export const doubtDatabase = () => send({ type: "doubtDatabase" });
/** While a pointer is down on the screen, replacing what is under it would lose the click. */
export const holdScreen = (isHeld) => send({ type: "holdScreen", isHeld });

/** Hear each action as it is asked for. */
export const onAction = (listener) => listeners.action.push(listener);
/** Hear that anything may have changed: the wanted fields, the reply shown, or what is being waited for. */
export const onChange = (listener) => listeners.change.push(listener);
/** Hear that a reply has come on screen, as (its state, its action, the state of the reply before). */
export const onShow = (listener) => listeners.show.push(listener);

/** Before the start, the board's editor names the fields that it edits, and says how a changed cell becomes text. */
export function useEditor(names, writeCell) {
  Object.assign(editor, { undoable: [...names, ...Object.keys(facts.undoCommands)], writeCell });
}

const path = () => location.pathname + location.search;

function onTravel({ state }) {
  // A link within the page makes an entry that is none of ours.
  if (!state && location.hash) history.replaceState({ entry: loop.model.entry }, "");
  else send({ type: "travel", entry: state?.entry, path: path() });
}

export function startStore(fields) {
  const served = servedReply(fields);
  const page = {
    facts,
    endpoint,
    isEmbedded,
    isHidden: document.hidden,
    hasEditor: Boolean(document.getElementById("cells")),
    undoable: editor.undoable,
    entry: history.state?.entry,
    loadId: Math.random().toString(36).slice(2),
  };
  const saved = savedFor(endpoint, path(), served.state);
  const href = isMisplaced ? undefined : location.href;
  send({ type: "start", page, served, saved, storedIds: takeStoredIds(), path: path(), href });
  retry();

  if (!isEmbedded) addEventListener("popstate", onTravel);
  addEventListener("online", retry);
  addEventListener("pagehide", () => send({ type: "leave" }));
  document.addEventListener("visibilitychange", () => send({ type: "visibility", isHidden: document.hidden }));
}
