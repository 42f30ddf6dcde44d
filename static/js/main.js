import { startAttention } from "./attention.js";
import { startBoard } from "./board/board.js";
import { startCounting } from "./counting.js";
import { startFields } from "./fields.js";
import { startGame } from "./game.js";
import { startPlayer } from "./player.js";
import { startRequests } from "./requests.js";
import { startSharing } from "./share.js";

// htmx wires up the form at this event, and its listener was added first.
document.addEventListener("DOMContentLoaded", () => {
  const parts = [startFields, startBoard, startPlayer, startSharing, startCounting, startGame, startAttention];
  for (const start of parts) start();
  startRequests();
  document.querySelector("nav [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
});
