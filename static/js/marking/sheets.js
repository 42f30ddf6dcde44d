// Links in a table, as a form or a spreadsheet saves or copies it.
const LINK = /^https?:\/\/\S+$/;
const NAME_HEADING = /\b(sur)?name\b/i;
const HEADING = /\b((sur)?name|student|link|url)\b/i;
const PART_OF_A_LINK = /^\S*(%[\dA-F]{2}|&\w+=)\S*$/;

function rowsOf(text, separator) {
  const rows = [[]];
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${separator}\r\n]*))(${separator}|\r\n?|\n|$)`, "gy");
  for (const [, quoted, plain, end] of text.matchAll(cell)) {
    rows.at(-1).push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (end !== separator) rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean));
}

/** Someone who writes the table by hand does not quote a link that holds commas. */
function withWholeLink(row, separator) {
  const at = row.findIndex((cell) => LINK.test(cell));
  const isCut = at >= 0 && row.slice(at + 1).some((cell) => PART_OF_A_LINK.test(cell) && !LINK.test(cell));
  return isCut ? [...row.slice(0, at), row.slice(at).join(separator)] : row;
}

function labelIn(row, at, headings) {
  const named = row.filter((cell, column) => NAME_HEADING.test(headings[column] ?? "") && !LINK.test(cell));
  // Times, marks and classes such as 7B begin with a digit.
  const words = (cells) => cells.filter((cell) => /^\p{L}/u.test(cell) && !LINK.test(cell));
  const before = row.slice(row.slice(0, at).findLastIndex((cell) => LINK.test(cell)) + 1, at);
  const choices = [named, words(before), words(row.slice(at)).slice(0, 1), before.slice(0, 1)];
  return choices.map((cells) => cells.join(" ").trim()).find(Boolean) ?? "";
}

/**
 * Gives the `links`, and the `rest` of the rows but for the headings. Each has a `label`, which is likely a name.
 * Null if none of these separators makes a table in which every link has a cell of its own.
 */
export function linksInSheet(text, separators) {
  for (const separator of separators) {
    const rows = rowsOf(text, separator).map((row) => withWholeLink(row, separator));
    const linked = rows.filter((row) => row.some((cell) => /https?:\/\//.test(cell)));
    const isTable = linked.some((row) => row.length > 1) && linked.every((row) => row.some((cell) => LINK.test(cell)));
    if (!isTable) continue;
    const headings = rows[0] !== linked[0] && rows[0].some((cell) => HEADING.test(cell)) ? rows[0] : [];
    const links = linked.flatMap((row) =>
      row.flatMap((link, at) => (LINK.test(link) ? [{ link, label: labelIn(row, at, headings) }] : [])),
    );
    const linkColumn = linked[0].findIndex((cell) => LINK.test(cell));
    const rest = rows
      .filter((row) => row !== headings && !linked.includes(row))
      .map((row) => ({ line: row.join(separator), label: labelIn(row, linkColumn, headings) }));
    return { links, rest };
  }
  return null;
}
