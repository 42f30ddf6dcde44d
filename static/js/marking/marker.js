// Marks submissions, a few at a time. Each gets a worker that has run nothing, so none can affect another's result.
import { ask } from "../code/asking.js";
import { asJson, followPlan } from "../code/following-a-plan.js";
import { runnersUntil } from "../code/runners.js";
import { Sandbox } from "../code/sandbox.js";

// A runtime may take over 100 MB.
const AT_ONCE = Math.min(navigator.hardwareConcurrency || 2, 4);

export class Marker {
  #tests = new Map();
  #runnerFor;

  /** `problem` has the fields that name the exercise or the task. All its work ends with `signal`. */
  constructor({ root, problem, signal }) {
    Object.assign(this, { root, problem, signal });
    this.#runnerFor = runnersUntil(signal);
  }

  /** Gives a `mark` to each submission that `next` hands out, until it has no more. `onMark` hears of each. */
  async markAll(next, onMark) {
    const work = async () => {
      for (let submission = next(); submission; submission = next()) onMark(submission, await this.#markOf(submission));
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  }

  // The tests are the same for everyone, so they are fetched once.
  #ask = (path, values) => {
    if (!/\/(cases|inputs)$/.test(path)) return ask(this.root + path, values, this.signal);
    if (!this.#tests.has(path)) this.#tests.set(path, ask(this.root + path, values, this.signal));
    return this.#tests.get(path);
  };

  async #markOf({ fields, cause }) {
    if (cause) return { verdict: "unmarked", remark: cause };
    let plan;
    try {
      plan = await this.#ask("/mark/plan", { ...fields, ...this.problem });
    } catch (error) {
      if (error.isRefusal) return { verdict: "unmarked", remark: error.message };
      throw error;
    }
    if (plan.mark) return plan.mark;
    const sandbox = new Sandbox(plan.adapter, plan.name);
    const stop = () => sandbox.stop();
    this.signal.addEventListener("abort", stop);
    try {
      const helpers = { sandbox, ask: this.#ask, problem: this.problem, runnerFor: this.#runnerFor, tell() {} };
      const { report } = await followPlan(plan, { ...helpers, isBrief: true, isUnhurried: true });
      return await this.#ask("/mark/judge", { run: asJson({ ...report, trace: null, code: "" }) });
    } catch (error) {
      // One submission must not hold up the rest.
      if (error.isRefusal || error.field) return { verdict: "unmarked", remark: error.message };
      throw error;
    } finally {
      stop();
      this.signal.removeEventListener("abort", stop);
    }
  }
}
