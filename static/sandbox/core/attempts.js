// Running the loaded program on cases, each within an allowance of work, and telling how each attempt came out.
// A case is [arguments, the fingerprint of its true output, its size].
//
// Work is measured in shares. One share is the usual allowance: so many steps, or else as much as a usual machine does
// in so many seconds. The second is for work inside built-ins, which takes few steps.

// Less time than this tells nothing.
const LEAST_SECONDS = 0.25;
// A device so slow that it would need longer cuts the attempt short.
const LONGEST_SECONDS = 40;
// A device that has become this much slower than was allowed for has not had its share.
const TOLERANCE = 1.5;
// The worker is given one input, and then more and more at once. So little is run past a failure that comes early.
const GROWTH = 4;
const MOST_AT_ONCE = 256;
// Outputs that need a check are sent together, when they have taken this long or come to so many characters.
const BATCH_SECONDS = 0.25;
const BATCH_CHARACTERS = 100_000;
const TOO_LONG = { kind: "limit", message: "The output is too long to check.", line: null };
const CUT_SHORT = {
  kind: "limit",
  message: "This device ran out of time before the code ran out of steps.",
  line: null,
};

const outOfSteps = ({ steps }) => `The code was stopped after ${steps.toLocaleString("en")} calls and turns of loops.`;

// The share for looking around among inputs, where running out proves nothing.
export const QUICK = 1 / 20;

export const argumentsOf = ([values]) => values;
export const sizeOf = ([, , size]) => size;
// Where a visitor's reference gave the true output: the steps that it took.
export const referenceStepsOf = ([, , , , steps = 0]) => steps;
export const bySize = (one, other) => sizeOf(one) - sizeOf(other);
// What needs too much work or memory may be endless, or only slow. What meets a limit of ours may be right.
export const isExhausted = ({ fault }) => fault?.kind === "timeout" || fault?.kind === "memory";
export const isBeyondUs = ({ fault }) => fault?.kind === "limit";
export const isCutShort = ({ fault }) => fault === CUT_SHORT;
export const isWrong = (attempt) => !attempt.isRight && !isExhausted(attempt) && !isBeyondUs(attempt);

/** Returns a function that says whether so many seconds have passed. */
export function timer(seconds) {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() > end;
}

export class Attempts {
  #slowdown = 1;

  /**
   * `steps` and `seconds` are one share. An attempt that `isUnhurried` is never cut short.
   * Where many outputs are right, `check` takes pairs of arguments and output, and fetches whether each is.
   */
  constructor({ sandbox, steps = Infinity, seconds, check, isUnhurried }) {
    Object.assign(this, { sandbox, steps, seconds, check, isUnhurried });
  }

  async one(given, options) {
    return (await this.each([given], options).next()).value;
  }

  /** Each case's attempt in turn, with the `work` that it took. It runs ahead, but never past a fault. */
  async *each(cases, { shares = 1, isFresh = false, isOver = () => false } = {}) {
    const runs = this.#runs(cases, shares, isFresh);
    for (let next = 0; next < cases.length && !isOver(); ) {
      const [batch, isDue] = [[], timer(BATCH_SECONDS)];
      let characters = 0;
      do {
        batch.push((await runs.next()).value);
        next++;
        if (!this.check || batch.at(-1).fault) break;
        characters += JSON.stringify([batch.at(-1).given, batch.at(-1).output]).length;
      } while (next < cases.length && characters < BATCH_CHARACTERS && !isDue());
      if (this.check) await this.#settle(batch.filter(({ isRight, fault }) => !isRight && !fault));
      yield* batch;
    }
  }

  /** An output that is not the reference's but passes the check takes the true fingerprint, as it is just as right. */
  async #settle(doubtful) {
    for (const attempt of doubtful) if (attempt.output === null) attempt.fault = TOO_LONG;
    const whole = doubtful.filter(({ fault }) => !fault);
    if (!whole.length) return;
    const verdicts = await this.check(whole.map(({ given, output }) => [argumentsOf(given), JSON.parse(output)]));
    for (const attempt of whole.filter((_, index) => verdicts[index])) {
      Object.assign(attempt, { isRight: true, fingerprint: attempt.given[1] });
    }
  }

  async *#runs(cases, shares, isFresh) {
    for (let next = 0, count = 1; next < cases.length; ) {
      const limit = { steps: Math.round(this.steps * shares), seconds: this.#secondsFor(shares, this.#slowdown) };
      const endings = await this.sandbox.callEach(cases.slice(next, next + count).map(argumentsOf), {
        ...limit,
        isFresh,
      });
      count = Math.min(endings.length * GROWTH, MOST_AT_ONCE);
      for (let ending of endings) {
        const isTimed = ending.fault?.kind === "timeout" && !(ending.steps > limit.steps);
        if (isTimed && !(await this.#hasHad(shares, ending.seconds ?? limit.seconds))) {
          if (this.#secondsFor(shares, this.#slowdown) > limit.seconds) break;
          ending = { ...ending, fault: CUT_SHORT };
        }
        if (ending.fault?.kind === "timeout" && !isTimed) ending.fault.message = outOfSteps(limit);
        const given = cases[next++];
        const isRight = !ending.fault && ending.fingerprint === given[1];
        yield { ...ending, given, isRight, isTimed, work: this.#workOf(ending, shares) };
      }
    }
  }

  #secondsFor(shares, slowdown) {
    const seconds = Math.max(LEAST_SECONDS, this.seconds * shares) * slowdown;
    return this.isUnhurried ? seconds : Math.min(seconds, Math.max(LONGEST_SECONDS, seconds / slowdown));
  }

  /** Whether these seconds were worth the shares, at the speed that the device has now. */
  async #hasHad(shares, seconds) {
    this.#slowdown = Math.max(1, await this.sandbox.slowdown());
    return seconds * TOLERANCE >= this.#secondsFor(shares, 1) * this.#slowdown;
  }

  #workOf(ending, shares) {
    // A worker that had to be ended takes seconds to replace, so nobody should go looking for more such inputs.
    if (ending.steps === null) return Infinity;
    if (isExhausted(ending))
      return ending.steps > this.steps * shares ? shares : this.#secondsFor(shares, 1) / this.seconds;
    return Math.max(ending.steps / this.steps, (ending.seconds ?? 0) / (this.seconds * this.#slowdown));
  }
}
