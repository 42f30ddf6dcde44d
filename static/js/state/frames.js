// Frames that the server rendered ahead of need. Each is the very reply that asking for it would bring.
import { differences, endpoint, readReply, withChanges } from "./page.js";
import { parameters, postQuietly } from "./transport.js";

const POSITION = ["step", "round", "phase", "moment"];
const WINDOW = 64;
// How many frames to have ready in the direction of travel, and before anyone has stepped.
const READY_WHILE_STEPPING = 48;
const READY_AT_REST = 24;
const READY_BEHIND = 3;
const FURTHEST_KEPT = 300;
// Larger frames are too costly to render on the chance that they are wanted.
const LARGEST_FETCHED_AT_REST = 120_000;
const TIMEOUT = 20_000;

// `states` are those that the frames answer: a frame may fill in a field or two besides the position.
let reel = { states: [], frames: new Map() };
let fetching = null;
let peeking = null;

const fits = (fields) =>
  reel.states.some((state) => differences(state, fields).every((name) => POSITION.includes(name)));

export function forgetFrames() {
  fetching?.controller.abort();
  reel = { states: [], frames: new Map() };
  fetching = null;
}

function keepFrames(fields, texts) {
  for (const frame of texts.map(readReply)) {
    if (!frame?.state.player) continue;
    const filled = withChanges(fields, frame.state.fill);
    if (!fits(filled)) reel.states.push(filled);
    reel.frames.set(frame.state.player.index, frame);
  }
}

/** Take the frames that came with a reply. */
export function takeFrames({ fields, state }) {
  if (!state.player) return;
  if (!fits(fields)) {
    forgetFrames();
    reel.states.push(fields);
  }
  keepFrames(fields, state.frames);
  for (const index of reel.frames.keys()) {
    if (Math.abs(index - state.player.index) > FURTHEST_KEPT) reel.frames.delete(index);
  }
}

export const cachedFrame = (fields, index) => (fits(fields) ? reel.frames.get(index) : undefined);

export const isFrameOnItsWay = (fields, index) => fits(fields) && Boolean(fetching?.indices.includes(index));

function missing({ index, last }, direction, distance) {
  const indices = Array.from({ length: distance }, (_, offset) => index + direction * (offset + 1));
  return indices.filter((other) => other >= 0 && other <= last && !reel.frames.has(other));
}

function worthFetching({ state: { player, hints }, html }, direction) {
  if (hints.isPredicting) return [];
  if (direction) {
    if (!missing(player, direction, READY_WHILE_STEPPING).length) return [];
    return missing(player, direction, READY_WHILE_STEPPING + WINDOW).slice(0, WINDOW);
  }
  const size = html?.length ?? document.getElementById("picture").innerHTML.length;
  const isShort = missing(player, 1, READY_AT_REST).length || missing(player, -1, READY_BEHIND).length;
  if (!isShort || size > LARGEST_FETCHED_AT_REST) return [];
  const ahead = missing(player, 1, 2 * READY_AT_REST);
  return [...ahead.slice(0, READY_AT_REST), ...missing(player, -1, WINDOW / 4), ...ahead.slice(READY_AT_REST)];
}

/** The texts of these frames, or none if they cannot be had. Nothing waits on them that cannot ask for itself. */
async function fetchFrames(values, indices, controller) {
  const timer = setTimeout(() => controller.abort(), TIMEOUT);
  const { text } = await postQuietly({ ...values, frames: indices.join(",") }, `${endpoint}/frames`, controller.signal);
  clearTimeout(timer);
  try {
    return JSON.parse(text).frames ?? [];
  } catch {
    return [];
  }
}

/** Fetch a window if the frames near a reply's are running out. `direction` is 1 or -1 while stepping, 0 at rest. */
export async function fetchAhead(reply, direction, values) {
  const indices = !fetching && reply.state.player && fits(reply.fields) ? worthFetching(reply, direction) : [];
  if (!indices.length) return false;
  const mine = { indices, controller: new AbortController() };
  fetching = mine;
  const frames = await fetchFrames(values, indices, mine.controller);
  if (fetching === mine) {
    keepFrames(reply.fields, frames);
    fetching = null;
  }
  return true;
}

/** A frame with its whole picture. Those of a large board that are kept here leave the cells to the editor. */
export async function peekAt({ fields, state: { answered } }, index) {
  const kept = cachedFrame(fields, index);
  if (kept && (!kept.state.size || kept.html.includes('class="ground"'))) return kept;
  peeking?.abort();
  peeking = new AbortController();
  return (await fetchFrames(parameters(fields, { answered }), [index], peeking)).map(readReply)[0];
}
