// After a reply: keep the focus somewhere near, the list at its place, and a changed picture or a notice in sight.
import { facts, isEmbedded } from "./state/page.js";
import { onAction, onShow } from "./state/store.js";

const panel = document.getElementById("panel");
const isLost = (element) => element === document.body || element.disabled || !element.getClientRects().length;

/** Scroll a list that has its own scrollbar, and not the page, to its marked item. */
function revealInList() {
  const item = panel.querySelector("li [aria-current=true]");
  const list = item?.closest("ol, ul");
  if (!list || list.scrollHeight <= list.clientHeight) return;
  const [inner, outer] = [item.getBoundingClientRect(), list.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) list.scrollTop += inner.top - outer.top - outer.height / 2;
}

// Where the code and the variables were scrolled to, since each reply brings a new copy of them.
let codeScroll = { top: 0, left: 0 };
let watchScroll = 0;

/** Move the code only if the lines being carried out have left its view. */
function revealInCode() {
  const code = document.getElementById("listing");
  const lines = [...(code?.querySelectorAll("[aria-current]") ?? [])];
  if (!lines.length) return;
  const [top, bottom] = [lines[0].offsetTop, lines.at(-1).offsetTop + lines.at(-1).offsetHeight];
  if (top < codeScroll.top || bottom > codeScroll.top + code.clientHeight) {
    codeScroll.top = Math.max(0, (top + bottom - code.clientHeight) / 2);
  }
  code.scrollTo({ ...codeScroll, behavior: "instant" });
}

function rememberScroll({ target }) {
  if (target.id === "watch" && target.isConnected) watchScroll = target.scrollTop;
  if (target.id === "listing" && target.isConnected) codeScroll = { top: target.scrollTop, left: target.scrollLeft };
}

/** In a short window the player sticks to the foot, over the board. Scrolling frees the board and leaves it in place. */
function uncoverBoard() {
  const [board, player] = ["stage", "player"].map((id) => document.getElementById(id).getBoundingClientRect());
  const isCovered = board.bottom > player.top && board.top < player.bottom && board.right > player.left;
  if (isCovered) scrollBy({ top: board.bottom - player.top, behavior: "instant" });
}

function revealPicture() {
  // A run's panel holds the code and the tree too.
  (panel.closest(".run-view") ? panel : document.getElementById("stage")).scrollIntoView({ block: "nearest" });
}

export function startAttention() {
  panel.addEventListener("scroll", rememberScroll, true);
  if (!isEmbedded) document.querySelector("#columns #player")?.addEventListener("click", uncoverBoard);
  let [hadFocus, wantsPicture] = [false, false];
  onAction(({ set, go, isEdit }) => {
    hadFocus = document.activeElement !== document.body;
    const asked = { ...set, ...Object.fromEntries(new URLSearchParams(go)) };
    const changesPicture = asked.tab === "search" || facts.pictureChangers.some((name) => asked[name]);
    wantsPicture = !isEdit && !isEmbedded && changesPicture;
  });
  onShow((_, { go }, previous) => {
    if (hadFocus && isLost(document.activeElement)) {
      // The next question takes the place of the one that was answered.
      const next = "#count-stop:not([hidden]), #squares [tabindex], #quiz button";
      (document.querySelector(next) ?? panel).focus({ preventScroll: true });
    }
    revealInList();
    revealInCode();
    if (watchScroll) document.getElementById("watch")?.scrollTo({ top: watchScroll, behavior: "instant" });
    if (wantsPicture) revealPicture();
    // A link to a step opens on all of it. The run gets its height only once the title bar has been measured.
    if (!previous && !isEmbedded && !scrollY && panel.closest("#columns.run-view"))
      requestAnimationFrame(() => setTimeout(revealPicture));
    wantsPicture = false;
    if (go) document.querySelector("#notice-list p")?.scrollIntoView({ block: "nearest" });
  });
}
