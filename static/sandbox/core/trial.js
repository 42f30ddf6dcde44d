// One test of a solution: try the cases, shrink the first failure, and gather evidence about it.
// The result is the body of a report, which webapp/debugger/report.py describes.

import {
  Attempts,
  argumentsOf,
  bySize,
  isBeyondUs,
  isCutShort,
  isExhausted,
  isWrong,
  referenceStepsOf,
  sizeOf,
  timer,
} from "./attempts.js";
import { clearestOf, growingSeries } from "./growth.js";
import { leak, shrink } from "./shrinking.js";

// After this, the inputs that are left are reported as not run.
const TESTING_SECONDS = 40;
const TRACE_SECONDS = 5;
// Enough to see how a run that never ends begins.
const BEGINNING_SECONDS = 0.3;
// For an input of the visitor's own.
const CALL_SHARES = 3;
const LEAK_CANDIDATES = 5;
const LONGEST_REPORTED_OUTPUT = 100_000;
const LONGEST_CHARTED_INPUT = 20_000;
// Code may take this many times the steps of a visitor's reference: within the usual bound, and past it.
const [TIMES_THE_REFERENCE, TIMES_A_HEAVY_REFERENCE] = [1000, 4];
// After a pass, the work on so many inputs is reported.
const MOST_MEASURED = 10;

const measureOf = ({ given, calls, steps }) => ({ arguments: argumentsOf(given), calls, steps });
const isShort = (point) => JSON.stringify(point).length <= LONGEST_CHARTED_INPUT;
const largestOf = (cases) => Math.max(...cases.map(sizeOf));

export class Trial {
  #attempts;
  #tried = 0;

  /**
   * Besides what Attempts takes: an input that is not tiny gets `mostShares` before the code is called slow on it.
   * `smaller` fetches cases like a given input, and `rate` how much a trace shows of why the code is slow.
   * `tell` hears what is being done and how far it has got. A trial that `isUnhurried` runs every case to its end.
   * One that `isBrief` gives only the verdict and its input. A test ends once `mostUnfinished` inputs were too slow.
   */
  constructor(options) {
    const { sandbox, mostShares = 1, smaller, rate, tell, isUnhurried = false, isBrief, mostUnfinished } = options;
    Object.assign(this, { sandbox, mostShares, smaller, rate, tell, isUnhurried, isBrief, mostUnfinished });
    this.#attempts = new Attempts(options);
  }

  async test(cases) {
    const { examples, tiny, larger, largest } = cases;
    const all = [...examples, ...tiny, ...larger, ...largest];
    const isLate = timer(this.isUnhurried ? Infinity : TESTING_SECONDS);
    const [right, unfinished, beyondUs, work] = [[], [], [], []];
    const isOver = () => isLate() || unfinished.length === this.mostUnfinished;
    const measured = new Set([...examples, ...larger].slice(-MOST_MEASURED));
    this.#tried = 0;
    this.tell("Testing…", 0);
    for await (let attempt of this.#attempts.each(all, { isOver })) {
      const { given } = attempt;
      this.#tried++;
      if (!attempt.isRight && (await this.#differsAsAlternative(attempt))) return this.test(cases);
      // Once the code is known to be slow, it is given more only on an input that it must finish.
      const mustFinish = this.#tried <= examples.length + tiny.length;
      if (isExhausted(attempt) && (mustFinish || !unfinished.length)) {
        const smallSize = mustFinish ? Infinity : largestOf(examples);
        // The hardest inputs are meant to take long, so a small one like them is looked for only if they do not finish.
        const isHardest = largest.includes(given) && sizeOf(given) > smallSize;
        attempt = await (isHardest ? this.#again(given, tiny) : this.#givenMore(attempt, tiny, smallSize));
        if (attempt.isFailure) return this.#report(attempt);
      }
      if (isWrong(attempt)) return this.#report(await this.#isolate(attempt, right, tiny, all.slice(this.#tried)));
      if (attempt.isRight && measured.has(given)) work.push(measureOf(attempt));
      if (attempt.isRight) right.push(given);
      else if (!isCutShort(attempt)) (isBeyondUs(attempt) ? beyondUs : unfinished).push(attempt);
      this.tell("Testing…", this.#tried / all.length);
    }

    const [stopped] = unfinished;
    // Code that finishes the hardest inputs and not an easier one is stuck there, and not slow.
    if (stopped && largest.every((given) => right.includes(given))) return this.#report(stopped);
    const counts = { tried: right.length, untested: all.length - right.length };
    if (stopped) return this.#reportSlow(stopped, counts, cases);
    if (!counts.untested) return { ...counts, work: work.filter(isShort) };
    const [smallest] = beyondUs.sort((one, other) => bySize(one.given, other.given));
    return { ...(smallest && (await this.#report(smallest))), ...counts };
  }

  /** The first attempt that is not right, or null. Each case gets the most work that a test allows. */
  async firstFailure(cases) {
    let count = 0;
    for await (const attempt of this.#attempts.each(cases, { shares: this.mostShares })) {
      if (!attempt.isRight) return attempt;
      this.tell?.("Testing…", ++count / cases.length);
    }
    return null;
  }

  async runOnce(given) {
    this.tell("Running…");
    this.#tried = 1;
    const attempt = await this.#attempts.one(given, { shares: CALL_SHARES });
    if (!attempt.isRight && (await this.#differsAsAlternative(attempt))) return this.runOnce(given);
    return { ...(await this.#report(attempt)), is_test: false };
  }

  /** Code may be valid in two versions of a language. It is taken to be in the other if that changes a failure. */
  async #differsAsAlternative(failure) {
    const { language, alternative } = this.sandbox;
    if (!alternative) return false;
    const { fault } = await this.sandbox.loadAs(alternative);
    const other = fault ? failure : await this.#attempts.one(failure.given);
    const areUnfinished = [failure, other].every((attempt) => isExhausted(attempt) || isCutShort(attempt));
    const differs = other.fingerprint !== failure.fingerprint || other.fault?.message !== failure.fault?.message;
    if (differs && !areUnfinished) return true;
    await this.sandbox.loadAs(language);
    return false;
  }

  /** A failure that does not depend on chance or on earlier calls is shrunk. */
  async #isolate(attempt, before, tiny, untried) {
    const alone = await this.#attempts.one(attempt.given, { isFresh: true });
    if (!alone.isRight) return this.#shrink(isWrong(alone) ? alone : attempt, untried);
    return (await leak(this.#attempts, attempt.given, before, tiny.slice(0, LEAK_CANDIDATES))) ?? attempt;
  }

  #shrink(attempt, untried) {
    this.tell("Looking for a smaller input…");
    return shrink(this.#attempts, this.smaller, attempt, untried);
  }

  #again(given, tiny) {
    this.tell("Giving it longer…");
    const needed = referenceStepsOf(given) / this.#attempts.steps;
    const usual = sizeOf(given) > largestOf(tiny) ? this.mostShares : Math.max(1, needed * TIMES_THE_REFERENCE);
    const shares = Math.max(Math.min(usual, this.mostShares), needed * TIMES_A_HEAVY_REFERENCE);
    return this.#attempts.one(given, { isFresh: true, shares });
  }

  /** A last attempt at the same input, or one that `isFailure`: a small input does not finish, or any is wrong. */
  async #givenMore(attempt, tiny, smallSize) {
    const { given } = attempt;
    const shrunk = await this.#shrink(attempt);
    if (isWrong(shrunk)) return { ...shrunk, isFailure: true };
    if (sizeOf(shrunk.given) <= smallSize) {
      const last = await this.#again(shrunk.given, tiny);
      if (isExhausted(last) || isWrong(last)) return { ...last, isSmallest: shrunk.isSmallest, isFailure: true };
      if (shrunk.given === given) return last;
    }
    const last = await this.#again(given, tiny);
    return { ...last, isFailure: isExhausted(last) && sizeOf(given) <= smallSize };
  }

  /** With the work on growing inputs, and a run on a small one as a sample. */
  async #reportSlow(stopped, counts, { examples, tiny }) {
    if (this.isBrief) return { ...counts, too_slow_on: argumentsOf(stopped.given) };
    this.tell("Measuring how its work grows…");
    const { series, beyond } = await growingSeries(this.#attempts, this.smaller, stopped);
    if (beyond && isWrong(beyond)) return this.#report(await this.#shrink(beyond));
    if (beyond && sizeOf(beyond.given) <= largestOf(examples)) {
      const last = await this.#again(beyond.given, tiny);
      if (isExhausted(last) || isWrong(last)) return this.#report(last);
    }
    const points = series.map(measureOf).filter(isShort);
    const { calls, steps, fault, isTimed } = stopped;
    const middling = series.at(-1) && { case: series.at(-1).given, steps: series.at(-1).steps };
    const slowness = {
      points,
      calls,
      steps,
      ran_out_of: isTimed ? "time" : fault.kind === "memory" ? "memory" : "steps",
      middling,
    };
    const clearest = await clearestOf(series, (attempt) => this.#record(attempt), this.rate);
    const shown = clearest ?? (await this.#attempts.one(examples[0], { isFresh: true }));
    const sample = shown.isRight && shown.output && { ...(await this.#report(shown)), is_sample: true };
    return { ...sample, ...counts, too_slow_on: argumentsOf(stopped.given), slowness };
  }

  #record(attempt) {
    this.tell("Recording the run…");
    const seconds = isExhausted(attempt) ? BEGINNING_SECONDS : TRACE_SECONDS;
    return this.sandbox.trace(argumentsOf(attempt.given), { earlier: attempt.earlier ?? [], seconds });
  }

  async #report(attempt) {
    const { given, earlier = [], fault, fingerprint, prints, isSmallest = false } = attempt;
    const output = attempt.output?.length > LONGEST_REPORTED_OUTPUT ? null : attempt.output;
    const trace = this.isBrief ? null : (attempt.trace ?? (await this.#record(attempt)));
    const report = {
      tried: this.#tried,
      arguments: argumentsOf(given),
      earlier,
      fault,
      output,
      fingerprint,
      prints,
      trace,
    };
    return { ...report, is_smallest: isSmallest };
  }
}
