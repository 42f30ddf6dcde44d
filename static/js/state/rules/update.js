// The page's rules, as one pure function: `update(model, event)` gives the next model and the effects to carry out.
// Nothing in this folder touches the page, the network, storage, a clock or a random number. ../store.js does that.
//
// A rule is handed a fresh copy of the model, and assigns to it. The values inside are replaced and never changed.
import { differences, isSame, picked, withChanges } from "./fields.js";
import { finish, finishWithoutServer } from "./finishing.js";
import { fetchAhead, forgetFrames, takeFetched, takeFrames } from "./frames.js";
import { currentAddress, endSeries, followAddress, noteWritten, startHistory, writeDue } from "./history.js";
import { emit, isAnswered, isLatestCurrent, later, wanted } from "./model.js";
import { rememberStored } from "./parameters.js";
import { enqueue } from "./queue.js";
import { receive, sendNext } from "./requests.js";
import { forgetUnsent, hasPrivate, holdsTypedWork, mayRestorePrivate, saveUnsent } from "./saving.js";
import { redo, undo } from "./undo.js";

const WAIT_AFTER_REFUSED_ADDRESS = 1000;

export function update(model, event) {
  const copy = { ...model, now: event.now, date: event.date, effects: [] };
  EVENTS[event.type](copy, event);
  const { effects, ...next } = copy;
  return { model: Object.freeze(next), effects };
}

const EVENTS = {
  /** Begin from the page as it was served, and from whatever this tab saved of it. */
  start(model, { page, served, saved, storedIds, path, href }) {
    Object.assign(model, page, { latest: served, shown: served, unsentAt: saved.unsentAt });
    rememberStored(model, served.fields, storedIds);
    model.fields = withChanges(served.fields, saved.drafts, saved.unsent?.fields);
    model.queue = saved.unsent?.queue ?? [];
    model.addressed = { reply: served, fields: wanted(model) };
    if (isLatestCurrent(model) && !hasPrivate(model, model.fields)) {
      model.fields = withChanges(model.fields, saved.private);
    }
    startHistory(model, path, href);
    takeFrames(model);
    emit(model, "show", { reply: served, previous: null });
    later(model, "rest", 0);
  },

  // What the user does. An action is announced first, and the `retry` that follows sets it going.
  ask: (model, { action }) => enqueue(model, action),
  undo,
  redo,
  retry(model) {
    emit(model, "clearTimer", { event: "retry" });
    if (model.failure) model.failure = { ...model.failure, isDue: true };
    advance(model);
  },
  /** The request on its way may be lost. If it is only late, its response will be passed over. */
  sendAgain(model) {
    model.request = null;
    EVENTS.retry(model);
  },
  holdScreen(model, { isHeld }) {
    model.isScreenHeld = isHeld;
    if (!isHeld) advance(model);
  },
  /** Back or Forward. It cancels what was asked, except what a person typed. That waits at its own address. */
  travel(model, { entry, path }) {
    if (!model.entries[entry]?.fields) return emit(model, "reload");
    Object.assign(model, { entry, written: path, due: null });
    if (!holdsTypedWork(model)) forgetUnsent(model);
    emit(model, "recallUnsent", { address: currentAddress(model) });
  },
  /** A phone may discard a hidden tab without another word. */
  visibility(model, { isHidden }) {
    model.isHidden = isHidden;
    if (isHidden) saveUnsent(model);
    else EVENTS.retry(model);
  },
  leave: saveUnsent,

  // What the server says.
  response(model, event) {
    if (event.request !== model.request) return;
    const needsRecall = event.reply && !("saved" in event) && mayRestorePrivate(model, event.reply);
    // The same event comes back, with what was saved.
    if (needsRecall) return emit(model, "recallPrivate", { event });
    receive(model, event);
    advance(model);
  },
  framesFetched(model, { fetching, frames }) {
    if (fetching === model.fetching) takeFetched(model, frames);
    advance(model);
  },
  /** These texts now have ids in the server's store, which makes for a better address. */
  stored(model, { fields, ids }) {
    rememberStored(model, fields, ids);
    forgetFrames(model);
    Object.assign(model, { mustAskAgain: true, request: null });
    EVENTS.retry(model);
  },
  doubtDatabase(model) {
    model.isDatabaseDoubted = true;
  },

  // Timers.
  patienceOver: advance,
  addressDue: writeDue,
  rest(model) {
    if (isAnswered(model)) fetchAhead(model, 0);
  },

  // What the shell answers to an effect, at once.
  unsentRecalled(model, { unsent }) {
    const { facts, fields } = model;
    const arrival = model.entries[model.entry].fields;
    // Going back keeps the private fields, such as Predict's score, unless it leads to another input.
    const isSameInput = !differences(model, arrival, fields).some((name) => facts.inputs.includes(name));
    model.queue = unsent?.queue ?? [];
    model.unsentAt = unsent && currentAddress(model);
    finish(model, {}, withChanges(arrival, isSameInput && picked(fields, facts.private), unsent?.fields));
    endSeries(model);
    // The entry already has an address for these fields, so it is left alone until the server has answered.
    model.addressed = { reply: model.latest, fields: wanted(model) };
    emit(model, "announce", { action: { isEdit: true, isTravel: true } });
  },
  cellWritten(model, { set }) {
    if (!set) return catchUp(model);
    finish(model, model.queue[0], withChanges(model.fields, set));
    advance(model);
  },
  addressWritten(model, event) {
    noteWritten(model, event);
    afterChange(model);
  },
  addressRefused(model) {
    later(model, "addressDue", WAIT_AFTER_REFUSED_ADDRESS);
    afterChange(model);
  },
};

/** Do all that can be done now. */
function advance(model) {
  finishWithoutServer(model);
  const { queue, fields, latest, failure } = model;
  if (!queue[0]?.cell) return catchUp(model);
  // Text that the server turns away is as good as unreadable, and must not hold up the queue.
  const reply = (isLatestCurrent(model) || failure?.isTurnedAway) && latest;
  emit(model, "writeCell", { change: queue[0].cell, fields, reply });
}

/** Bring the screen, the request and the address up to what is wanted. */
function catchUp(model) {
  const { latest, shown } = model;
  if (shown !== latest && !model.isScreenHeld && isSame(model, latest.fields, wanted(model))) {
    model.shown = latest;
    emit(model, "show", { reply: latest, previous: shown });
  }
  if (model.queue.length || model.mustAskAgain || !isLatestCurrent(model)) sendNext(model);
  else Object.assign(model, { request: null, failure: null });
  followAddress(model);
  // Unsent work is saved under the address, so this waits for one that is being written.
  if (!model.effects.some(({ type }) => type === "writeAddress")) afterChange(model);
}

function afterChange(model) {
  // A page is not always told that it is about to go, so what a person typed is saved as it comes.
  if (model.unsentAt || model.isHidden || holdsTypedWork(model)) saveUnsent(model);
  emit(model, "changed");
}
