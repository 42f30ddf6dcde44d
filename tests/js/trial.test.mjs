// How one test of a solution reaches its verdict. The task is to halve a number, and the sandbox only pretends.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Trial } from "../../static/sandbox/core/trial.js";

const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
const half = (n) => Math.floor(n / 2);
const halves = (...numbers) => numbers.map((n) => [[n], half(n), n]);
const CASES = { examples: halves(9), tiny: halves(1, 2, 3), larger: halves(5, 20), largest: halves(30, 40) };
const MANY = { ...CASES, larger: halves(...range(100, 200)) };

const STEPS_A_SECOND = 1000;

// It takes no time, and has a clock of its own. `needs` says how many seconds of steps each input would take on a usual
// machine, and `hidden` how many inside built-ins. `wrong` says which ones it gets wrong, and `faults` the kind of fault
// that an input ends in. `solve` also gets the inputs since a fresh start.
function pretend({ needs = {}, wrong = [], faults = {}, solve = half, written = JSON.stringify, ...options }) {
  const { turns = [], hidden = {}, slowdown = 1 } = options;
  let now = 0;
  let earlier = [];
  performance.now = () => now * 1000;
  const sandbox = {
    async callEach(inputs, options) {
      const [endings, began] = [[], now];
      do endings.push(this.call(inputs[endings.length], options));
      while (endings.length < inputs.length && !endings.at(-1).fault && now === began);
      turns.push(endings.length);
      return endings;
    },
    call([n], { seconds, steps: most, isFresh }) {
      const wanted = (needs[n] ?? 0) * STEPS_A_SECOND;
      const taken = (Math.min(wanted, most + 1) / STEPS_A_SECOND + (hidden[n] ?? 0)) * slowdown;
      const steps = Math.min(wanted, most + 1, (seconds / slowdown) * STEPS_A_SECOND);
      now += Math.min(taken, seconds);
      if (taken > seconds || steps > most || faults[n])
        return { fault: { kind: faults[n] ?? "timeout" }, steps, calls: 1 };
      if (isFresh) earlier = [];
      const output = wrong.includes(n) ? -1 : solve(n, earlier);
      earlier.push(n);
      return { fingerprint: output, output: written(output), steps, calls: 1, seconds: taken };
    },
    trace: async () => null,
    slowdown: async () => slowdown,
  };
  return new Trial({
    sandbox,
    seconds: 3,
    steps: 2 * STEPS_A_SECOND,
    mostShares: 4,
    smaller: async () => [],
    tell() {},
    ...options,
  });
}

const reportOf = (behaviour, cases = CASES) => pretend(behaviour).test(cases);
const apartFromWork = ({ work, ...report }) => report;

test("code that finishes when given longer is right on every input", async () => {
  const report = await reportOf({ needs: { 9: 5, 30: 7 } });
  assert.deepEqual(apartFromWork(report), { tried: 8, untested: 0 });
  assert.deepEqual(report.work[0], { arguments: [9], calls: 1, steps: 5 * STEPS_A_SECOND });
});

test("code that is slow on one input is still tested on the rest", async () => {
  for (const [needs, wrong] of [
    [{ 9: 5 }, 3],
    [{ 20: 999 }, 40],
    [{ 20: 999, 30: 999 }, 40],
    [{ 30: 5 }, 30],
  ]) {
    assert.deepEqual((await reportOf({ needs, wrong: [wrong] })).arguments, [wrong]);
  }
});

test("code that never finishes a small input, or one easier than it can do, runs out of time", async () => {
  for (const number of [9, 2, 5, 20]) {
    const report = await reportOf({ needs: { [number]: 999 } });
    assert.deepEqual([report.arguments, report.fault.kind], [[number], "timeout"]);
  }
});

test("code that does not finish a large input is slow", async () => {
  for (const behaviour of [{ needs: { 30: 999, 40: 999 } }, { faults: { 30: "memory", 40: "memory" } }]) {
    const { tried, untested, too_slow_on, arguments: shown, is_sample } = await reportOf(behaviour);
    assert.deepEqual([tried, untested, too_slow_on, shown, is_sample], [6, 2, [30], [9], true]);
  }
});

const gist = (report) => [report.untested, report.too_slow_on, report.fault?.kind, report.slowness?.ran_out_of];

test("the verdict is the same on a slower device, whether the work is in steps or hidden in built-ins", async () => {
  for (const [work, unit] of Object.entries({ needs: "steps", hidden: "time" })) {
    for (const slowdown of [1, 1.4, 3]) {
      const gistOf = async (seconds) => gist(await reportOf({ [work]: seconds, slowdown }));
      assert.deepEqual(await gistOf({ 40: 7.9 }), [0, undefined, undefined, undefined]);
      assert.deepEqual(await gistOf({ 40: 13 }), [1, [40], undefined, unit]);
      assert.deepEqual(await gistOf({ 2: 999 }), [undefined, undefined, "timeout", undefined]);
    }
  }
});

test("a device that runs out of time before the steps leaves the input untested, until it is told to go on", async () => {
  for (const needs of [{ 40: 7 }, { 40: 999 }]) {
    assert.deepEqual(await reportOf({ needs, slowdown: 20 }), { tried: 7, untested: 1 });
    assert.deepEqual(gist(await reportOf({ needs, slowdown: 20, isUnhurried: true })), gist(await reportOf({ needs })));
  }
});

const doubling = Object.fromEntries(range(21, 41).map((n) => [n, 2 ** (n - 26)]));
const anyLess = async ([n]) => halves(...range(1, n));

test("a slow verdict has the work on a growing series of inputs, and the largest of them as a middling one", async () => {
  const { points, middling, steps } = (await reportOf({ needs: doubling, smaller: anyLess })).slowness;
  assert.deepEqual(points.slice(-2), [
    { arguments: [22], calls: 1, steps: 62.5 },
    { arguments: [23], calls: 1, steps: 125 },
  ]);
  assert.deepEqual([middling, steps], [{ case: halves(23)[0], steps: 125 }, 8001]);
});

test("a wrong output that only the series meets is the verdict", async () => {
  const report = await reportOf({ needs: doubling, wrong: [12], smaller: anyLess });
  assert.deepEqual([report.arguments, report.too_slow_on], [[12], undefined]);
});

test("a small input that only the series meets, and that does not finish, is the verdict", async () => {
  const report = await reportOf({ needs: { ...doubling, 7: 999 }, smaller: anyLess });
  assert.deepEqual([report.arguments, report.fault.kind], [[7], "timeout"]);
});

test("a list of cases is tried up to its first failure, with the most work that a test allows", async () => {
  const cases = halves(1, 2, 3, 4);
  assert.equal(await pretend({ needs: { 2: 7 } }).firstFailure(cases), null);
  assert.deepEqual((await pretend({ wrong: [3, 4] }).firstFailure(cases)).given, cases[2]);
  assert.equal((await pretend({ needs: { 2: 9 } }).firstFailure(cases)).fault.kind, "timeout");
});

test("inputs that there was no time for are counted, and can be run", async () => {
  const behaviour = { needs: Object.fromEntries(range(100, 200).map((n) => [n, 1])), wrong: [40] };
  assert.deepEqual(await reportOf(behaviour, MANY), { tried: 45, untested: 61 });
  assert.deepEqual((await reportOf({ ...behaviour, isUnhurried: true }, MANY)).arguments, [40]);
});

test("a limit of ours is no failure, and hides none", async () => {
  const report = await reportOf({ faults: { 9: "limit", 2: "limit" } });
  assert.deepEqual([report.arguments, report.fault.kind, report.untested], [[2], "limit", 2]);
  assert.deepEqual((await reportOf({ faults: { 9: "limit" }, wrong: [40] })).arguments, [40]);
});

test("quick inputs are run many at a time, but few are run past an early failure", async () => {
  const [right, failing] = [{ turns: [] }, { turns: [], wrong: [1] }];
  assert.deepEqual(
    [apartFromWork(await reportOf(right, MANY)), right.turns],
    [{ tried: 106, untested: 0 }, [1, 4, 16, 64, 21]],
  );
  assert.deepEqual([(await reportOf(failing, MANY)).tried, failing.turns], [2, [1, 4, 1]]);
});

const twoLess = async ([n]) => halves(n - 2, n - 1);

test("a failure is shrunk round by round", async () => {
  const report = await reportOf({ wrong: [20, 19, 17, 15], smaller: twoLess });
  assert.deepEqual([report.arguments, report.is_smallest, report.tried], [[15], true, 6]);
});

test("an example that fails gives way to a smaller case that is nothing like it", async () => {
  const report = await reportOf({ wrong: [9, 8, 5, 4, 20], smaller: twoLess });
  assert.deepEqual([report.arguments, report.is_smallest], [[4], true]);
  const afterAnother = await reportOf({ wrong: [9, 7, 2] }, { ...CASES, examples: halves(9, 7) });
  assert.deepEqual(afterAnother.arguments, [2]);
});

test("an input is not called the smallest if the search was cut short", async () => {
  const unreachable = await reportOf({ wrong: [20, 19], smaller: async () => null });
  assert.deepEqual([unreachable.arguments, unreachable.is_smallest], [[20], false]);
  const needs = Object.fromEntries(range(10, 20).map((n) => [n, 2]));
  const late = await reportOf({ needs, wrong: [20, 19], smaller: async () => halves(...range(10, 20)) });
  assert.deepEqual([late.arguments, late.is_smallest], [[20], false]);
});

test("a failure that needs an earlier call is shown with the simplest one", async () => {
  const report = await reportOf({ solve: (n, earlier) => half(n) + earlier.length });
  assert.deepEqual([report.earlier, report.arguments], [[[1]], [2]]);
});

// From here on, any number from the half up is right.
function checked(behaviour) {
  const batches = [];
  async function check(pairs) {
    batches.push(pairs.length);
    return pairs.map(([[n], output]) => output >= half(n));
  }
  return [pretend({ solve: (n) => n + 1, check, ...behaviour }), batches];
}

test("outputs that differ from the reference's pass by a check, many to a request", async () => {
  const [trial, batches] = checked({});
  assert.deepEqual([apartFromWork(await trial.test(MANY)), batches], [{ tried: 106, untested: 0 }, [106]]);
});

test("the reference's own output needs no check", async () => {
  const [trial, batches] = checked({ solve: half });
  assert.deepEqual([apartFromWork(await trial.test(CASES)), batches], [{ tried: 8, untested: 0 }, []]);
});

test("slow or long outputs are checked a few at a time", async () => {
  const needs = Object.fromEntries(range(100, 200).map((n) => [n, 0.1]));
  for (const behaviour of [{ needs }, { written: (output) => `${output}`.padEnd(40_000) }]) {
    const [trial, batches] = checked(behaviour);
    assert.equal((await trial.test(MANY)).tried, 106);
    assert.equal(batches[2], 3);
  }
});

test("the first output that fails its check is shrunk, though a later input raises an error", async () => {
  const [trial] = checked({ wrong: [20, 19], faults: { 30: "error" }, smaller: twoLess });
  const report = await trial.test(CASES);
  assert.deepEqual([report.arguments, report.output, report.tried], [[19], "-1", 6]);
});

test("an output too long to check is neither right nor wrong", async () => {
  const [trial] = checked({ written: (output) => (output > 40 ? null : `${output}`) });
  const report = await trial.test(CASES);
  assert.deepEqual([report.arguments, report.fault.kind, report.untested], [[40], "limit", 1]);
});

test("a valid output too long to report is reported by the true fingerprint", async () => {
  const [trial] = checked({ written: (output) => `${output}`.padEnd(200_000) });
  const report = await trial.runOnce(...halves(9));
  assert.deepEqual([report.output, report.fingerprint], [null, 4]);
});
