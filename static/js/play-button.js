// One button both plays and pauses, so its name and its icon say what the next press will do.
export function labelPlayButton(button, isPlaying) {
  for (const name of ["aria-label", "title"]) button.setAttribute(name, isPlaying ? "Pause" : "Play");
  button.querySelector("use").setAttribute("href", isPlaying ? "#icon-pause" : "#icon-play");
}
