// Menus close on Escape, and on a click anywhere else.
const openMenus = () => [...document.querySelectorAll(".menu[open]")];

// Captured, so that the page's other uses of Escape see that this one is spent.
addEventListener(
  "keydown",
  (event) => {
    for (const menu of event.key === "Escape" ? openMenus() : []) {
      menu.open = false;
      menu.querySelector("summary").focus();
      event.preventDefault();
    }
  },
  true,
);

document.addEventListener("click", ({ target }) => {
  for (const menu of openMenus()) if (!menu.contains(target)) menu.open = false;
});

// On a phone, a keyboard would cover the list.
document.getElementById("all-problems")?.addEventListener("toggle", ({ target }) => {
  if (target.open && matchMedia("(pointer: fine)").matches) target.querySelector("input").focus();
});
