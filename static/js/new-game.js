// The page that starts a game. The board of the day follows the visitor's own date.
import { showStreak, today } from "./daily.js";
import { attempt } from "./state/storage.js";

const LANGUAGE = "boggle-language";

const { dictionary } = document.getElementById("new-game").elements;
dictionary.value = attempt(() => localStorage.getItem(LANGUAGE)) ?? dictionary.value;
for (const choice of dictionary) {
  choice.addEventListener("change", () => attempt(() => localStorage.setItem(LANGUAGE, choice.value)));
}
const button = document.getElementById("play-today");
button.addEventListener("click", () => {
  button.value = today();
});
// Also when Back brings the page out of the browser's cache.
addEventListener("pageshow", () => showStreak(document.getElementById("streak")));
