// Crush's button that starts following a candy, and stops.
import { onChange, wanted } from "../state/store.js";

export function startFollowing() {
  const button = document.getElementById("follow");
  if (!button) return;
  const sides = JSON.parse(button.dataset.sides);
  onChange(() => {
    const [command, label] = sides[wanted().pick ? 1 : 0];
    if (button.value === command) return;
    button.value = command;
    button.querySelector("span").textContent = label;
  });
}
