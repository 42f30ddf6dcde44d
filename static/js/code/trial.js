// One test of a solution: try the cases, shrink the first failure, and gather evidence about it.
// A case is [arguments, the fingerprint of its true output, its size]. The result is the body of a report, which
// webapp/problems/kit/own_code/report.py describes.

// A smaller input that takes longer than this is taken to run for ever.
const QUICK_SECONDS = 0.3;
// An input that is not tiny gets this many times the usual time, before the code is said never to finish on it.
const TIMES_LONGER = 4;
const SHRINKING_SECONDS = 10;
const LARGER_SECONDS = 20;
const TRACE_SECONDS = 5;
const MOST_EARLIER_CALLS = 50;
const LEAK_CANDIDATES = 5;
const LONGEST_SLOW_ARGUMENT = 200;

const argumentsOf = ([values]) => values;
const sizeOf = ([, , size]) => size;
const largestOf = (cases) => Math.max(...cases.map(sizeOf));
const isTimeout = ({ fault }) => fault?.kind === "timeout";

/** Returns a function that says whether so many seconds have passed. */
function timer(seconds) {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() > end;
}

export class Trial {
  #tried = 0;

  /** `smaller` fetches cases like a given input, and `tell` hears what is being done and how far it has got. */
  constructor({ sandbox, seconds, smaller, tell }) {
    Object.assign(this, { sandbox, seconds, smaller, tell });
  }

  async test(cases) {
    const { examples, tiny, larger, largest } = cases;
    const all = [...examples, ...tiny, ...larger, ...largest];
    const mustFinish = examples.length + tiny.length;
    const simplest = tiny.slice(0, LEAK_CANDIDATES);
    const right = [];
    let isOver = () => false;
    let slowOn = null;
    this.#tried = 0;
    for (const [index, given] of all.entries()) {
      if (index === mustFinish) isOver = timer(LARGER_SECONDS);
      if (isOver()) break;
      this.tell("Testing…", index / all.length);
      const attempt = await this.#attempt(given);
      this.#tried++;
      if (attempt.isRight) {
        right.push(given);
        continue;
      }
      if (await this.#differsAsPython2(attempt)) return this.test(cases);
      const mayBeLong = index >= mustFinish;
      if (isTimeout(attempt) && mayBeLong && slowOn) break;
      const failure = isTimeout(attempt)
        ? await this.#endless(attempt, largestOf(tiny), mayBeLong ? largestOf(examples) : Infinity)
        : await this.#isolate(attempt, right, simplest);
      if (failure) return this.#report(failure, [...examples, ...simplest]);
      slowOn ??= argumentsOf(given).map((value) => JSON.stringify(value).slice(0, LONGEST_SLOW_ARGUMENT));
      // Code that is slow on an example may still be wrong on a tiny input.
      if (mayBeLong) break;
    }
    return { tried: right.length, too_slow_on: slowOn };
  }

  async runOnce(given) {
    this.tell("Running…");
    this.#tried = 1;
    const attempt = await this.#attempt(given, { seconds: TRACE_SECONDS });
    if (!attempt.isRight && (await this.#differsAsPython2(attempt))) return this.runOnce(given);
    return { ...(await this.#report(attempt, [])), is_test: false };
  }

  /** Code in LeetCode's Python 2 stub is often valid Python 3 too. It becomes Python 2 if that changes a failure. */
  async #differsAsPython2(failure) {
    if (!this.sandbox.mayBePython2) return false;
    const { fault } = await this.sandbox.loadAgain({ isPython2: true });
    const other = fault ? failure : await this.#attempt(failure.given);
    if (other.fingerprint !== failure.fingerprint || other.fault?.message !== failure.fault?.message) return true;
    await this.sandbox.loadAgain({ isPython2: false });
    return false;
  }

  async #attempt(given, options = {}) {
    const outcome = await this.sandbox.call(argumentsOf(given), { seconds: this.seconds, ...options });
    return { ...outcome, given, isRight: !outcome.fault && outcome.fingerprint === given[1] };
  }

  /** A failure that does not depend on chance or on earlier calls is shrunk. */
  async #isolate(attempt, before, simplest) {
    const alone = await this.#attempt(attempt.given, { isFresh: true });
    if (alone.isRight) return (await this.#leak(attempt.given, before, simplest)) ?? attempt;
    return this.#shrink(isTimeout(alone) ? attempt : alone, (other) => !other.isRight && !isTimeout(other));
  }

  /** The simplest calls after which an input fails, though it passes on a fresh start. */
  async #leak(given, before, simplest) {
    const pairs = simplest.flatMap((first) => simplest.filter((next) => next !== first).map((next) => [first, next]));
    const recent = before.slice(-MOST_EARLIER_CALLS);
    for (const calls of [...pairs, ...recent.map((first) => [first, given]).reverse(), [...recent, given]]) {
      const [earlier, last] = [calls.slice(0, -1), calls.at(-1)];
      for (const [index, first] of earlier.entries()) await this.#attempt(first, { isFresh: index === 0 });
      const after = await this.#attempt(last);
      if (after.isRight || !(await this.#attempt(last, { isFresh: true })).isRight) continue;
      return { ...after, earlier: earlier.map(argumentsOf) };
    }
    return null;
  }

  /** Null if it is slow and not endless: it finishes when given longer, or fails to only on inputs over a size. */
  async #endless(attempt, tinySize, largestSize) {
    const smallest = await this.#shrink(attempt, (other) => !other.isRight, QUICK_SECONDS);
    if (!isTimeout(smallest)) return smallest;
    const size = sizeOf(smallest.given);
    if (size > largestSize) return null;
    if (size <= tinySize && smallest.given === attempt.given) return smallest;
    this.tell("Giving it longer…");
    const seconds = this.seconds * (size > tinySize ? TIMES_LONGER : 1);
    const again = await this.#attempt(smallest.given, { isFresh: true, seconds });
    return again.isRight ? null : { ...again, isSmallest: smallest.isSmallest };
  }

  async #shrink(attempt, stillFails, seconds = this.seconds) {
    this.tell("Looking for a smaller input…");
    const isOver = timer(isTimeout(attempt) ? this.seconds : SHRINKING_SECONDS);
    let smallest = attempt;
    for (;;) {
      const [start, offers] = [smallest, await this.smaller(argumentsOf(smallest.given))];
      if (!offers) return smallest;
      for (const offer of offers) {
        if (isOver()) return smallest;
        const other = await this.#attempt(offer, { isFresh: true, seconds });
        if (!stillFails(other)) continue;
        smallest = other;
        break;
      }
      if (smallest === start) return { ...smallest, isSmallest: true };
    }
  }

  /** A repair must also put `others` right, or it is a coincidence. */
  async #report(attempt, others) {
    const { given, earlier = [], fault, output, fingerprint, prints, isSmallest = false, isRight } = attempt;
    const [values, truth] = given;
    this.tell("Recording the run…");
    const seconds = isTimeout(attempt) ? QUICK_SECONDS : TRACE_SECONDS;
    const trace = await this.sandbox.trace(values, { earlier, seconds });
    const report = { tried: this.#tried, arguments: values, earlier, fault, output, fingerprint, prints, trace };
    if (earlier.length) report.leftover = leftover(trace, await this.sandbox.trace(values, { seconds }));
    else if (!isRight && !isTimeout(attempt)) report.repair = await this.sandbox.repair(values, truth, others);
    return { ...report, is_smallest: isSmallest };
  }
}

function firstValues({ texts, events }) {
  const values = new Map();
  for (const event of events) {
    for (let place = 3; place < event.length; place += 2) {
      const [name, text] = [texts[event[place]], texts[event[place + 1]]];
      if (text !== undefined && !values.has(name)) values.set(name, text);
    }
  }
  return values;
}

/** The first variable that starts differently after earlier calls than on a fresh start, with what it then holds. */
function leftover(after, fresh) {
  if (!after || !fresh) return null;
  const clean = firstValues(fresh);
  return [...firstValues(after)].find(([name, text]) => clean.has(name) && clean.get(name) !== text) ?? null;
}
