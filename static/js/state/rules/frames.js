// Frames that the server rendered ahead of need. Each is the very reply that asking for it would bring.
import { differences, withChanges } from "./fields.js";
import { emit, isLatestCurrent } from "./model.js";
import { alreadyHad, parameters } from "./parameters.js";

const MOST_IN_A_REQUEST = 64;
// How many frames to have ready in the direction of travel, and before anyone has stepped.
const READY_WHILE_STEPPING = 48;
const READY_AT_REST = 24;
const READY_BEHIND = 3;
// A server that sends fewer frames than it was asked for is busy, so it is not asked again until so few are left.
const READY_WHILE_BUSY = 8;
const FETCHED_BEHIND = 16;
const FURTHEST_KEPT = 300;
// Larger frames are too costly to render on the chance that they are wanted.
const LARGEST_FETCHED_AT_REST = 120_000;
const MOST_CELLS_FETCHED_AT_REST = 900;

const fits = (model, fields) =>
  model.framesFit.some((own) => differences(model, own, fields).every((name) => model.facts.position.includes(name)));

export const cachedFrame = (model, fields, index) => (fits(model, fields) ? model.frames[index] : undefined);

/** The index of the frame that an action asks for, or null if it asks for none or only the server can tell. */
export function frameWanted(model, { frame, move }) {
  const player = isLatestCurrent(model) && model.latest.state.player;
  if (!player || (frame === undefined && move === undefined)) return null;
  return Math.max(0, Math.min(frame ?? player.index + move, player.is_open_ended ? Infinity : player.last));
}

export const isFrameOnItsWay = (model, action) =>
  fits(model, model.fields) && Boolean(model.fetching?.indices.includes(frameWanted(model, action)));

export function forgetFrames(model) {
  if (model.fetching) emit(model, "stopFetching");
  Object.assign(model, { frames: {}, framesFit: [], fetching: null });
}

function keepFrames(model, fields, frames) {
  const usable = frames.filter((frame) => frame?.state.player);
  for (const { state } of usable) {
    // A frame may fill in a field or two besides the position.
    const filled = withChanges(fields, state.fill);
    if (!fits(model, filled)) model.framesFit = [...model.framesFit, filled];
  }
  model.frames = { ...model.frames, ...Object.fromEntries(usable.map((frame) => [frame.state.player.index, frame])) };
}

/** Take the frames that came with the newest reply. */
export function takeFrames(model) {
  const { fields, state } = model.latest;
  if (!state.player) return;
  if (!fits(model, fields)) {
    forgetFrames(model);
    model.framesFit = [fields];
  }
  keepFrames(model, fields, state.frames);
  const isNear = ([index]) => Math.abs(index - state.player.index) <= FURTHEST_KEPT;
  model.frames = Object.fromEntries(Object.entries(model.frames).filter(isNear));
}

/** Take the frames that came from `fetchAhead`. */
export function takeFetched(model, frames) {
  const { fields, indices } = model.fetching;
  keepFrames(model, fields, frames);
  Object.assign(model, { fetching: null, isServerBusy: frames.length < indices.length });
}

function worthFetching({ latest: { state, size }, frames, isServerBusy }, direction) {
  const missing = (way, distance) =>
    Array.from({ length: distance }, (_, offset) => state.player.index + way * (offset + 1)).filter(
      (index) => index >= 0 && index <= state.player.last && !frames[index],
    );
  if (state.hints.isPredicting) return [];
  if (direction) {
    if (!missing(direction, isServerBusy ? READY_WHILE_BUSY : READY_WHILE_STEPPING).length) return [];
    return missing(direction, READY_WHILE_STEPPING + MOST_IN_A_REQUEST).slice(0, MOST_IN_A_REQUEST);
  }
  const isShort =
    missing(1, isServerBusy ? READY_WHILE_BUSY : READY_AT_REST).length || missing(-1, READY_BEHIND).length;
  // The reply to an edit leaves out the cells that the editor has, so its size does not tell that of a frame.
  const [rows, columns] = state.size ?? [0, 0];
  if (!isShort || size > LARGEST_FETCHED_AT_REST || rows * columns > MOST_CELLS_FETCHED_AT_REST) return [];
  return missing(1, 2 * READY_AT_REST).toSpliced(READY_AT_REST, 0, ...missing(-1, FETCHED_BEHIND));
}

/** Fetch more if the frames near the newest reply are running out. `direction` is 1 or -1 while stepping, 0 at rest. */
export function fetchAhead(model, direction) {
  const { fields, state } = model.latest;
  const indices = !model.fetching && state.player && fits(model, fields) ? worthFetching(model, direction) : [];
  if (!indices.length) return;
  model.fetching = { fields, indices };
  const values = parameters(model, fields, alreadyHad(model, model.latest));
  emit(model, "fetchFrames", { fetching: model.fetching, values });
}
