// The rules for what is a version of the visitor's code, and which are dropped.
import assert from "node:assert/strict";
import { test } from "node:test";
import { afterEdit, taskNamedIn, withExcerpts } from "../../static/js/code/versions.js";
import { seededRandom } from "./random.mjs";

const FIRST = `def subsets(nums):
    found = [[]]
    for n in nums:
        found += [s + [n] for s in found]
    return found`;
const SECOND = `function subsets(nums) {
  return nums.reduce((all, n) => [...all, ...all.map((s) => [...s, n])], [[]]);
}`;

const range = (length) => [...Array(length).keys()];
const paste = (code, options) => ({ code, task: "78", isTyped: false, seconds: 0.2, ...options });
const key = (code, options) => paste(code, { isTyped: true, ...options });
const typing = (text, after = "", options = {}) =>
  range(text.length).map((last) => key(after + text.slice(0, last + 1), options));
const erasing = (text, downTo = 0) => range(text.length - downTo).map((gone) => key(text.slice(0, -gone - 1)));

/** The versions after these edits. The latest comes last. */
function replay(edits) {
  let [state, before, now] = [{ versions: [], stretch: null }, "", 1e9];
  for (const [index, { code, task, isTyped, seconds }] of edits.flat().entries()) {
    now += seconds * 1000;
    const written = { task, language: "", code };
    state = afterEdit(state, { before, written, isTyped, now, newId: `${index}` });
    before = code;
  }
  return withExcerpts(state.versions).sort((one, other) => one.usedAt - other.usedAt);
}

const kept = (...edits) => replay(edits).map(({ code }) => code);

function keeps(name, edits, ...versions) {
  test(`what is a version: ${name}`, () => assert.deepEqual(kept(...edits), versions));
}

const SLIP = `${FIRST} oops`;
keeps("typing", [typing(FIRST)], FIRST);
keeps("a slip mended", [typing(SLIP), erasing(SLIP, FIRST.length), typing("[:]", FIRST)], `${FIRST}[:]`);
keeps("a paste over typing", [typing(FIRST), paste(SECOND)], FIRST, SECOND);
keeps("two pastes much alike", [paste(FIRST), paste(`${FIRST} `)], FIRST, `${FIRST} `);
keeps("typing after a paste", [paste(FIRST), typing("[:]", FIRST)], FIRST, `${FIRST}[:]`);
keeps("typing over it all", [typing(FIRST), typing(SECOND)], FIRST, SECOND);
keeps("typing over a little", [typing("x = 1"), typing("y")], "x = 1", "y");
keeps("clearing", [typing(FIRST), key(" \n")], FIRST);
keeps("Backspace held down", [typing(FIRST), erasing(FIRST)], FIRST);
keeps("Backspace held down on a paste", [paste(FIRST), erasing(FIRST)], FIRST);
keeps("most of it erased", [typing(FIRST), erasing(FIRST, 9)], FIRST, FIRST.slice(0, 9));
keeps("the same again", [paste(FIRST), paste(SECOND), paste(FIRST)], SECOND, FIRST);
keeps("undone, and typed on", [paste(FIRST), typing("1", FIRST), key(FIRST), typing("2", FIRST)], FIRST, `${FIRST}2`);
keeps("ten minutes on", [typing(FIRST), typing("1", FIRST, { seconds: 600 })], FIRST, `${FIRST}1`);
keeps("another task", [typing(FIRST), typing("1", FIRST, { task: "90" })], FIRST, `${FIRST}1`);
keeps("the clock put back", [paste(FIRST), paste(SECOND, { seconds: -3600 })], FIRST, SECOND);

test("many small variations do not push out a different attempt", () => {
  const variations = range(50).map((number) => `${SECOND}\n// ${100 + number}`);
  assert.deepEqual(kept(paste(FIRST), ...variations.map((code) => paste(code))), [FIRST, ...variations.slice(-19)]);
});

test("the limit on characters spares the latest of each task", () => {
  const large = range(30).map((number) => `${number}`.padStart(4, "0").repeat(10_000));
  const edits = large.map((code, index) => paste(code, { task: `${2 + (index % 3)}` }));
  assert.deepEqual(kept(paste(FIRST, { task: "1" }), edits), [FIRST, ...large.slice(-24)]);
});

test("code too long to save pushes nothing out", () => {
  assert.deepEqual(kept(paste(FIRST), paste(SECOND), paste("x".repeat(2_000_000))).slice(0, 2), [FIRST, SECOND]);
});

for (const seed of range(5)) {
  test(`random editing keeps every paste and the last code, seed ${seed}`, () => {
    const [random, edits, pasted] = [seededRandom(seed), [], []];
    for (const number of range(6)) {
      let code = `${[FIRST, SECOND][random(2)]}\n# ${number}`;
      pasted.push(code);
      edits.push(paste(code));
      for (const _ of range(30)) {
        const place = random(code.length);
        code = code.slice(0, place) + ["", "a", "\n"][random(3)] + code.slice(place + random(2));
        edits.push(key(code));
      }
    }
    const versions = kept(edits);
    assert.deepEqual([versions.at(-1), versions.filter((code) => pasted.includes(code))], [edits.at(-1).code, pasted]);
    assert.ok(versions.length <= 12);
  });
}

test("an excerpt shows what changed", () => {
  const [changed, shortened] = [FIRST.replace("[[]]", "[]"), FIRST.replace("    found = [[]]\n", "")];
  const excerpts = replay([paste(FIRST), paste(changed), paste(shortened)]).map(({ excerpt }) => excerpt);
  assert.deepEqual(excerpts, [
    [{ number: 2, text: "    found = [[]]" }],
    [{ number: 2, text: "    found = []" }],
    [{ number: 2, text: "    found = []", isGone: true }],
  ]);
});

for (const [code, task] of [
  ["def permute(nums): pass", "46"],
  ["var permuteUnique = (nums) => permute(nums)", "47"],
  ["def permute_unique(nums): pass", "47"],
  ["def arrange(nums): pass  # permute them", null],
]) {
  test(`${code} is saved under task ${task}`, () => {
    assert.equal(taskNamedIn(code, { 46: "permute", 47: "permuteUnique" }), task);
  });
}

test("the versions of one program with no task do not crowd out another", () => {
  const drafts = range(60).map((n) => paste(`def hanoi(n):\n    return ${"n + ".repeat(n)}1`, { task: null }));
  const codes = kept(paste("def fib(n): return n", { task: null }), drafts);
  assert.deepEqual([codes.length, codes[0]], [21, "def fib(n): return n"]);
});

test("a name that two tasks share names neither", () => {
  assert.equal(taskNamedIn("def wordBreak(s, words): pass", { 139: "wordBreak", 140: "wordBreak" }), null);
});
