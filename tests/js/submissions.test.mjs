import assert from "node:assert/strict";
import { test } from "node:test";
import { fromFile, fromLines } from "../../static/js/marking/submissions.js";

const RULES = { longestCode: 100, languages: [["js", "javascript"]] };
const [PLAIN, WITH_COMMAS] = ["return+out", "f(a,b)%3A+return+a,b"].map((code) => `https://x.test/debug?code=${code}`);
const read = (submissions) => submissions.map(({ name, fields }) => [name, fields.code]);

const SHEETS = {
  "a column after the link": `Ana Diaz,${PLAIN},7B\r\nBo,"${WITH_COMMAS}",7C\r\n`,
  semicolons: `\ufeffAna Diaz;${PLAIN};7B\nBo;${WITH_COMMAS};7C`,
  "a form's time": `"2026/03/02 9:14 AM","Ana Diaz","${PLAIN}"\n"2026/03/02 9:15 AM","Bo","${WITH_COMMAS}"`,
  headings: `Email,Link,First name,Surname,Note\na@x.test,${PLAIN},Ana,Diaz,"late,\nsorry"\nb@x.test,"${WITH_COMMAS}",Bo,,`,
  "the link first": `${PLAIN},Ana Diaz\n"${WITH_COMMAS}",Bo`,
  "no quotes, by hand": `Ana Diaz, ${PLAIN}\n\nBo, ${WITH_COMMAS}`,
  "names in the links alone": `Time,Link,Note\n9:14,${PLAIN}&student=Ana+Diaz,was hard\n9:15,"${WITH_COMMAS}&student=Bo",ok`,
  "words round one link": `Name,Link,Class\nAna Diaz,${PLAIN},7B\nBo,"here it is ${WITH_COMMAS} thanks",7C`,
  "no quotes, under headings": `Name,Link,Class\nAna Diaz,${PLAIN},7B\nBo,${WITH_COMMAS},7C`,
  "a title": `sep=,\nClass 7,,\nName,Link\nAna Diaz,${PLAIN}\nBo,"${WITH_COMMAS}"\n---`,
  "cells with no heading": `Name,Link\nAna Diaz,${PLAIN},late\nBo,"${WITH_COMMAS}",`,
  "a student's other columns": `Student ID,Name,Link\n1,Ana Diaz,${PLAIN}\n2,Bo,"Here (${WITH_COMMAS})."`,
  "a link as Share ends it": `Ana Diaz,${PLAIN}\nBo,https://x.test/debug?code=f%28a,b%29%3A+return+a%2Cb`,
  "no columns": `Ana Diaz: ${PLAIN}\nBo ${WITH_COMMAS}`,
};
const BOTH = [
  ["Ana Diaz", "return out"],
  ["Bo", "f(a,b): return a,b"],
];

for (const [kind, text] of Object.entries(SHEETS)) {
  test(`a CSV gives each name and its whole code: ${kind}`, async () => {
    assert.deepEqual(read(await fromFile(new File([text], "class.csv"), RULES)), BOTH);
  });
}

test("rows that are pasted from a spreadsheet are read as its file is, and one with no link is left", () => {
  const pasted = `Time\tName\tLink\n9:14\tAna Diaz\t${PLAIN}\n9:15\tBo\t${WITH_COMMAS}\n9:16\tCy\tforgot`;
  const { submissions, rest } = fromLines(pasted);
  assert.deepEqual([read(submissions), rest], [BOTH, ["9:16\tCy\tforgot"]]);
});

test("a file's extension names its language", async () => {
  const [{ fields }] = await fromFile(new File(["let a"], "Ana.JS"), RULES);
  assert.deepEqual(fields, { code: "let a", language: "javascript" });
});

test("a student whose link holds no code is listed, with the cause", async () => {
  const text = `Ana,${PLAIN}\nBo,https://x.test/debug?code_draft=1`;
  const [, bo] = await fromFile(new File([text], "class.csv"), RULES);
  assert.match(`${bo.name}: ${bo.cause}`, /^Bo: This address does not hold its code/);
});

test("a student with no link is listed too, and the headings are not", async () => {
  const text = `Student,Link\nLee,no link yet\nKim,${PLAIN}\nMo,see email`;
  const listed = await fromFile(new File([text], "class.csv"), RULES);
  assert.deepEqual(
    listed.map(({ name, cause }) => `${name}: ${cause}`),
    ["Kim: undefined", "Lee: No link was handed in.", "Mo: No link was handed in."],
  );
});

test("a table is never taken for code", async () => {
  const causesIn = async (text) => (await fromFile(new File([text], "class.csv"), RULES)).map(({ cause }) => cause);
  assert.deepEqual(await causesIn("Name,Link\nEd,"), ["This table holds no links."]);
  assert.deepEqual(await causesIn("Name,Link\nEd,https://x.test/\nFlo,"), [
    "This link holds no code.",
    "No link was handed in.",
  ]);
});
