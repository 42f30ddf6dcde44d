// The model: one value with all that the page remembers, and the questions that it answers.
import { isSame, withChanges } from "./fields.js";

export const NO_SERIES = { name: null, at: 0 };

/**
 * The `start` event adds what is known of the page, such as its `facts`: see `startStore` in ../store.js.
 * Every event adds its time, as `now` since the page loaded and as `date` by the calendar.
 */
export const EMPTY_MODEL = {
  // The fields after every action that is finished with.
  fields: null,
  // The other actions: a command that the server has yet to answer, and whatever was asked after it.
  queue: [],
  // The newest reply, and the one on screen. Each has the `fields` that it answers and the `action` that brought it.
  latest: null,
  shown: null,
  isScreenHeld: false,

  request: null,
  failure: null,
  mustAskAgain: false,
  // The texts that the server has stored, as { name, text, id }.
  stored: [],
  isDatabaseDoubted: false,

  // Frames by index, the fields that they answer, and the request for more.
  frames: {},
  framesFit: [],
  fetching: null,
  isServerBusy: false,

  // The fields that would undo each edit, and the actions that would do again what was undone.
  past: [],
  future: [],
  lastGesture: null,

  // The key of the current entry in the browser's history, and the { url, fields } of each entry by key.
  entry: null,
  entries: {},
  keysMade: 0,
  // The next change of address must make a new entry.
  owesEntry: false,
  // The run of like actions, such as typing in one box, that shares the current entry.
  series: NO_SERIES,
  // The fields and the reply that the address was last made from, what the bar says, and what it is about to say.
  addressed: null,
  written: null,
  due: null,
  // How many history calls had been used up, and when.
  calls: { used: 0, at: 0 },

  // The reply whose private fields were last saved, and the address under which unsent work is saved.
  lastSaved: null,
  unsentAt: null,
};

/** The fields that the user has asked for. */
export const wanted = ({ fields, queue }) => withChanges(fields, ...queue.map((action) => action.set));

export const isStale = (model) => !isSame(model, model.shown.fields, wanted(model));

export const isAnswered = (model) =>
  !model.queue.length && !model.mustAskAgain && model.shown === model.latest && !isStale(model);

export const isIdle = (model) => (isAnswered(model) || Boolean(model.failure && !model.request)) && !model.due;

/** Whether the newest reply is about the fields as they stand before the queue. */
export const isLatestCurrent = (model) => isSame(model, model.latest.fields, model.fields);

/** Ask the shell to do something. */
export function emit(model, type, details) {
  model.effects.push({ type, ...details });
}

/** Ask for an event after a wait, in place of any such event that is still to come. */
export const later = (model, event, wait) => emit(model, "setTimer", { event, wait });
