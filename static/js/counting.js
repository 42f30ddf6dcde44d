// A long count, asked for one slice after another. Each reply's button carries the next cursor.
import { form, go, onState } from "./requests.js";

export function startCounting() {
  const stop = document.getElementById("count-stop");
  if (!stop) return;
  const setCounting = (value) => {
    stop.hidden = !value;
  };
  form.addEventListener("submit", ({ submitter }) => setCounting(submitter.id.startsWith("count-")));
  for (const interruption of ["edited", "interrupted"]) form.addEventListener(interruption, () => setCounting(false));
  stop.addEventListener("click", () => setCounting(false));
  onState(() => {
    const next = document.getElementById("count-next");
    if (!next) setCounting(false);
    else if (!stop.hidden) {
      next.hidden = true;
      go(next.value, { series: "silent" });
    }
  });
}
