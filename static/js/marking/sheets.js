// Links in a table, as a form or a spreadsheet saves or copies it.
export const LINK = /https?:\/\/[^\s<>"]+/g;
const NAME_HEADING = /\b(sur)?name\b|^student$/i;
const HEADING = /\b((sur)?name|student|link|url)\b/i;
const PART_OF_A_LINK = /^\S*(%[\dA-F]{2}|&\w+=)\S*$/;

const linkIn = (cell) => cell.match(LINK)?.[0];
const isLink = (cell) => linkIn(cell) === cell;
const headingsIn = (row) => (row.length > 1 ? row.filter((cell) => HEADING.test(cell)).length : 0);

function rowsOf(text, separator) {
  const rows = [[]];
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${separator}\r\n]*))(${separator}|\r\n?|\n|$)`, "gy");
  for (const [, quoted, plain, end] of text.matchAll(cell)) {
    rows.at(-1).push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (end !== separator) rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean));
}

/** Someone who writes the table by hand does not quote a link that holds commas, and so cuts it into several cells. */
function withWholeLink(row, headings) {
  const at = row.findIndex(linkIn);
  const isCut = row.slice(at + 1).some((cell) => PART_OF_A_LINK.test(cell) && !linkIn(cell));
  if (!isCut) return row;
  const end = headings.length && row.length > headings.length ? at + 1 + row.length - headings.length : row.length;
  return [...row.slice(0, at), row.slice(at, end).join(","), ...row.slice(end)];
}

/** The `name` under the headings that say so, and a `guess` at one from the cells beside the link. */
function labelsIn(row, at, headings) {
  const named = row.filter(
    (cell, column) => column !== at && !linkIn(cell) && NAME_HEADING.test(headings[column] ?? ""),
  );
  // Times, marks and classes such as 7B begin with a digit.
  const words = (cells) => cells.filter((cell) => /^\p{L}/u.test(cell) && !linkIn(cell));
  const before = row.slice(row.slice(0, at).findLastIndex(linkIn) + 1, at);
  const guesses = [words(before), words(row.slice(at + 1)).slice(0, 1), before.slice(0, 1)];
  return { name: named.join(" ").trim(), guess: guesses.map((cells) => cells.join(" ")).find(Boolean) ?? "" };
}

/**
 * Gives the `links`, and the `rest` of the rows under the headings, each with its labels.
 * Null if none of these separators makes a table in which most links have a cell of their own.
 */
export function linksInSheet(text, separators) {
  for (const separator of separators) {
    const rows = rowsOf(text, separator);
    const linked = rows.filter((row) => row.some(linkIn));
    const tidy = linked.filter((row) => row.length > 1 && row.some(isLink));
    if (!tidy.length || 2 * tidy.length < linked.length) continue;
    // A title may stand above the headings, and a student's "no link yet" under them.
    const above = rows.slice(0, rows.indexOf(linked[0]));
    const headings = above.reduce((best, row) => (headingsIn(row) > headingsIn(best) ? row : best), []);
    const links = linked
      .map((row) => (separator === "," ? withWholeLink(row, headings) : row))
      .flatMap((row) => row.map((cell, at) => ({ link: linkIn(cell), ...labelsIn(row, at, headings) })))
      .filter(({ link }) => link);
    const rest = rows
      .slice(rows.indexOf(headings) + 1)
      .filter((row) => !linked.includes(row) && /[\p{L}\d]/u.test(row.join("")))
      .map((row) => ({ line: row.join(separator), ...labelsIn(row, tidy[0].findIndex(isLink), headings) }));
    return { links, rest };
  }
  return null;
}
