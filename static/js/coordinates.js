// Keeps "row 3" and "(3, 4)" on one line. Done here so that the server's sentences stay plain text, as in the API.
const COORDINATE = /(\(\d+, \d+\)|\b(?:[Rr]ow|[Cc]olumn) \d+)/;
const SENTENCES = ".caption p, .remark p, .detail, .verdict, .causes li, .feedback, .error, .watch dd";

export function keepCoordinatesWhole() {
  for (const sentence of document.querySelectorAll(SENTENCES)) {
    for (const node of [...sentence.childNodes].filter(
      (child) => child instanceof Text && COORDINATE.test(child.data),
    )) {
      const whole = (textContent) => Object.assign(document.createElement("span"), { className: "whole", textContent });
      node.replaceWith(...node.data.split(COORDINATE).map((piece, index) => (index % 2 ? whole(piece) : piece)));
    }
  }
}
