// One test of a solution: try the cases, shrink the first failure, and gather evidence about it.
// A case is [arguments, the fingerprint of its true output, its size]. The result is the body of a report, which
// webapp/problems/kit/own_code/report.py describes.

// A smaller input that takes longer than this is taken to run for ever.
const QUICK_SECONDS = 0.3;
const SHRINKING_SECONDS = 10;
const LARGER_SECONDS = 20;
const TRACE_SECONDS = 5;
const MOST_EARLIER_CALLS = 50;
const LEAK_CANDIDATES = 5;
const LONGEST_SLOW_ARGUMENT = 200;

const argumentsOf = ([values]) => values;
const sizeOf = ([, , size]) => size;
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

  async test({ examples, tiny, larger, largest }) {
    const all = [...examples, ...tiny, ...larger, ...largest];
    const mustFinish = examples.length + tiny.length;
    const simplest = tiny.slice(0, LEAK_CANDIDATES);
    let isOver = () => false;
    for (const [index, given] of all.entries()) {
      if (index === mustFinish) isOver = timer(LARGER_SECONDS);
      if (isOver()) break;
      this.tell("Testing…", index / all.length);
      const attempt = await this.#attempt(given);
      this.#tried++;
      if (attempt.isRight) continue;
      const failure = isTimeout(attempt)
        ? await this.#endless(attempt, index < mustFinish ? Infinity : Math.max(...examples.map(sizeOf)))
        : await this.#isolate(attempt, all.slice(0, index), simplest);
      if (failure) return this.#report(failure, [...examples, ...simplest]);
      const tooSlow = argumentsOf(given).map((value) => JSON.stringify(value).slice(0, LONGEST_SLOW_ARGUMENT));
      return { tried: index, too_slow_on: tooSlow };
    }
    return { tried: this.#tried };
  }

  async runOnce(given) {
    this.tell("Running…");
    this.#tried = 1;
    const attempt = await this.#attempt(given, { seconds: TRACE_SECONDS });
    return { ...(await this.#report(attempt, [])), is_test: false };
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

  /** Null if it fails to finish only on inputs over a size, which makes it slow and not endless. */
  async #endless(attempt, largestSize) {
    const smallest = await this.#shrink(attempt, (other) => !other.isRight, QUICK_SECONDS);
    if (smallest.given !== attempt.given && sizeOf(smallest.given) <= largestSize) {
      const again = await this.#attempt(smallest.given, { isFresh: true });
      if (!again.isRight) return { ...again, isSmallest: smallest.isSmallest };
    }
    if (!isTimeout(smallest)) return smallest;
    return largestSize === Infinity ? attempt : null;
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
