// The games of Boggle that this browser has seen, so that a link to the same board and rules joins up with them.
// Each is one entry in `localStorage`, which docs/architecture.md describes.
import { facts, form } from "./state/page.js";
import { attempt } from "./state/storage.js";
import { dispatch, onShow, shownReply, wanted } from "./state/store.js";

const PREFIX = "boggle-game:";
const FORMAT = 1;
const MOST_GAMES = 200;

const read = (key) => attempt(() => JSON.parse(localStorage.getItem(key)), null);

function recall(key) {
  const game = read(PREFIX + key);
  return game?.format === FORMAT ? game : { players: "", own: null };
}

function remember(key, game) {
  const keys = attempt(() => Object.keys(localStorage), []).filter((each) => each.startsWith(PREFIX));
  if (keys.length >= MOST_GAMES && !keys.includes(PREFIX + key)) {
    const [oldest] = keys.sort((one, other) => read(one)?.at - read(other)?.at);
    attempt(() => localStorage.removeItem(oldest));
  }
  attempt(() => localStorage.setItem(PREFIX + key, JSON.stringify({ ...game, format: FORMAT, at: Date.now() })));
}

export function startRemembering() {
  let joinedKey = null;
  // The players that are remembered are joined to the link's before any of them is written over.
  let isJoining = false;

  function join(key) {
    const { players, own: latest, first, sharedAt = [] } = recall(key);
    // Among other players it is the first try that counts, and that their links hold.
    const own = (wanted().players && first) || latest;
    const { found, deadline, is_over, try_number } = wanted();
    const isUntouched = !/\p{L}/u.test(found) && !deadline && is_over !== "true" && !try_number;
    joinedKey = key;
    isJoining = Boolean(players || (own && isUntouched));
    if (!isJoining) return;
    const set = own && isUntouched ? { ...own, is_over: "true" } : {};
    const go = new URLSearchParams({ join: players || "nobody", shared_at: sharedAt }).toString();
    dispatch({ set, go, isWork: true, mustArrive: true, isSilent: true });
  }

  // A link that is made before the end holds only some of this player's words, and may hold no name to know them by.
  form.addEventListener("shared", () => {
    const [game, count] = [recall(joinedKey), wanted().found.match(/\p{L}[\p{L}\p{M}]*/gu)?.length];
    if (!joinedKey || !count || wanted().is_over === "true") return;
    remember(joinedKey, { ...game, sharedAt: [...new Set(game.sharedAt).add(count)].slice(-facts.own.mostShares) });
  });

  onShow(({ hints: { game } }, { go }) => {
    if (!game) return;
    if (game.key !== joinedKey) join(game.key);
    else if (go?.startsWith("join=")) isJoining = false;
    if (isJoining) return;
    const [before, { players }] = [recall(game.key), shownReply().fields];
    const own = game.own ?? before.own;
    const first = own?.try_number > 1 ? before.first : own;
    if (players || own) remember(game.key, { ...before, players: players || before.players, own, first });
  });
}
