// After a button's reply: keep the focus somewhere near, and bring a changed picture into sight.
import { beforeSend, onState } from "./requests.js";

const CHANGES_THE_PICTURE = /(^|&)(guess=.|swap=|round=\d|result=\d|reveal=|tab=search)/;

export function startAttention() {
  let hadFocus = false;
  beforeSend(() => {
    hadFocus = document.activeElement !== document.body;
  });
  onState((_, command) => {
    const { activeElement } = document;
    if (hadFocus && (activeElement === document.body || activeElement.disabled || !activeElement.checkVisibility())) {
      (document.querySelector("#count-stop:not([hidden])") ?? document.getElementById("panel")).focus({
        preventScroll: true,
      });
    }
    if (CHANGES_THE_PICTURE.test(command ?? "") && window === window.top) {
      document.getElementById("stage").scrollIntoView({ block: "nearest" });
    }
  });
}
