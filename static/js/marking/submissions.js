// What students hand in. A submission has a `name`, and either the workbench's `fields` or the `cause` of having none.
// Only the code and its language are taken from a link: any run or verdict in it is the sender's word.
import { readText } from "../files.js";
import { LINK, linksInSheet } from "./sheets.js";

const CAUSES = {
  large: "This file is far too large to be a solution.",
  binary: "This file is not code saved as UTF-8 text. Unpack a zip file first.",
  noLinks: "This table holds no links.",
  noLink: "No link was handed in.",
  empty: "This file is empty.",
  closed: "This could not be opened. If it is a folder, drop the files in it.",
};
// The workbench takes 80 characters, and a namesake's number may follow.
const LONGEST_NAME = 70;

const nameFrom = (text) => [...text.replace(/^[\s"<([*•-]+|[\s"<([:;,=–-]+$/g, "")].slice(0, LONGEST_NAME).join("");

function fromLink(link, label, guess = "") {
  // No link of ours ends in these, and a sentence may.
  const query = new URLSearchParams(/\?([^#]*)/.exec(link.replace(/[.;)\]]+$/, ""))?.[1]);
  const name = nameFrom(label) || nameFrom(query.get("student") ?? "") || nameFrom(guess) || "No name";
  const fields = Object.fromEntries(
    ["code", "code_id", "language"].flatMap((key) => (query.get(key) ? [[key, query.get(key)]] : [])),
  );
  if (fields.code || fields.code_id) return { name, fields };
  const cause = query.has("code_draft")
    ? "This address does not hold its code. Ask the student to press Copy my link, or Share."
    : "This link holds no code.";
  return { name, cause };
}

const linksOf = (sheet) => sheet.links.map(({ link, name, guess }) => fromLink(link, name, guess));

/** Gives the `submissions` in pasted lines, each of which may have a name beside its link, and the `rest` of the lines. */
export function fromLines(text) {
  const sheet = linksInSheet(text, "\t");
  if (sheet) return { submissions: linksOf(sheet), rest: sheet.rest.map(({ line }) => line) };
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  const submissions = lines.flatMap((line) => {
    const [links, labels] = [line.match(LINK) ?? [], line.split(LINK)];
    const labelOf = (place) =>
      links.length === 1 ? labels[0].trim() || labels[1].replace(/^[>)\]",;]+/, "") : labels[place];
    return links.map((link, place) => fromLink(link, labelOf(place)));
  });
  return { submissions, rest: lines.filter((line) => !line.match(LINK)) };
}

/** Every student in a table has a row in the marks, with a link or without. */
function fromList(text, separators) {
  const sheet = linksInSheet(text, separators);
  if (!sheet) return fromLines(text).submissions;
  const absent = sheet.rest.map(({ name, guess }) => ({
    name: nameFrom(name || guess) || "No name",
    cause: CAUSES.noLink,
  }));
  return [...linksOf(sheet), ...absent];
}

/** A file is one solution, or a list of links as a form or a spreadsheet saves it. `languages` go by extension. */
export async function fromFile(file, { longestCode, languages }) {
  const [, stem, extension = ""] = /^(.*?)(?:\.(\w+))?$/s.exec(file.name);
  const [name, { text, cause }] = [nameFrom(stem) || file.name, await readText(file)];
  if (cause) return [{ name, cause: CAUSES[cause] }];
  const separators = /^csv$/i.test(extension) ? "\t;," : "\t";
  const linked = /^(txt|csv|tsv|url)$/i.test(extension) ? fromList(text, separators) : [];
  const withCode = new Set(linked.filter(({ fields }) => fields).map((each) => each.name));
  const isTable = /^[ct]sv$/i.test(extension);
  if (isTable && !linked.length) return [{ name, cause: CAUSES.noLinks }];
  if (withCode.size || isTable) {
    // A link with no code is worth a row only if that student has no other.
    const kept = linked.filter((each) => each.fields || !withCode.has(each.name));
    return kept.map((each) => (each.name === "No name" ? { ...each, name } : each));
  }
  if (text.replaceAll("\r\n", "\n").length > longestCode) {
    return [{ name, cause: `This file is too long; the limit is ${longestCode.toLocaleString("en")} characters.` }];
  }
  const language = new Map(languages).get(extension.toLowerCase());
  return [{ name, fields: { code: text, ...(language && { language }) } }];
}
