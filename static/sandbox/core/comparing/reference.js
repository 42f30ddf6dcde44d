// True outputs from the visitor's own reference solution.
//
// A test is a case with two more items: the true output as JSON, or null if that is too long, and the steps that it took.

import { argumentsOf, isExhausted, timer } from "../attempts.js";
import { fingerprint } from "../fingerprint.js";
import { checked, isClose } from "./accepting.js";
import { describe, Obstacle } from "./runner.js";

// The work that the reference gets for one input. A few that need more get a whole share.
const [LIGHT, MOST_HEAVY] = [1 / 20, 4];
// A run of inputs ends when so much work has gone on those that it did not finish, or after this long.
const [MOST_WASTED, SECONDS] = [1.5, 8];
const HARDEST = 3;
const LONGEST_SHOWN = 80;
const ANY_ORDER = [0, 1];

export const keyOf = (values) => JSON.stringify(values);
const shown = (text) => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);
const testOf = ({ given: [values, , size], fingerprint, output, steps }) => [
  values,
  fingerprint,
  size,
  output,
  steps ?? 0,
];
// JavaScript rounds a longer whole number, so two that differ could look alike.
const isExact = ({ output }) => !/(?<![\d."])\d{16,}(?![\d."])/.test(output ?? "") || hasOnlySafeNumbers(output);
const isSolved = (attempt) => !attempt.fault && isExact(attempt);

function hasOnlySafeNumbers(json) {
  let isSafe = true;
  JSON.parse(json, (_, value) => {
    isSafe &&= !Number.isInteger(value) || Number.isSafeInteger(value);
    return value;
  });
  return isSafe;
}

export class Reference {
  #tests = new Map();
  #failed = new Set();
  // How many of the inputs for the test it gave no output for.
  dropped = 0;

  /** `ask` fetches inputs from the server by a route's name. */
  constructor({ task, runner, checker, ask }) {
    Object.assign(this, { task, runner, checker, ask });
  }

  /** Gives the `cases`, and what the examples show of how the function answers. Throws an Obstacle. */
  async prepare(tell) {
    const [inputs, fault] = await Promise.all([this.ask("inputs"), this.runner.load()]);
    if (fault) throw new Obstacle("reference", `The reference cannot run. ${describe(fault)}`);
    tell("Running the reference…");
    const { examples, manner } = await this.#examples(inputs.examples);
    const rest = [...inputs.larger, ...inputs.largest];
    const [tiny, larger] = [await this.#solved(inputs.tiny), await this.#solved(rest, MOST_HEAVY)];
    this.dropped = inputs.tiny.length + rest.length - tiny.length - larger.length;
    if (this.dropped && !tiny.length && !larger.length) {
      const message = "The reference fails on every input but the examples. Add constraints that say what it needs.";
      throw new Obstacle("constraints", message);
    }
    return { manner, cases: { examples, tiny, larger: larger.slice(0, -HARDEST), largest: larger.slice(-HARDEST) } };
  }

  testOn = (values) => this.#tests.get(keyOf(values));
  smaller = async (values) => this.#solved(await this.ask("smaller", { arguments: keyOf(values) }));
  fresh = async () => this.#solved(await this.ask("fresh"));

  async #examples(inputs) {
    const manner = { inPlace: "never", returnsTruth: false };
    let attempts = await this.#eachExample(inputs);
    const outputs = attempts.map(({ output }) => output);
    if (outputs.every((output) => output === "null")) manner.inPlace = "always";
    else manner.returnsTruth = outputs.every((output) => ["true", "false", "null"].includes(output));
    if (manner.inPlace === "always" || manner.returnsTruth) {
      await this.runner.load(manner);
      attempts = await this.#eachExample(inputs);
    }
    if (manner.inPlace === "always" && attempts.every(({ given, output }) => output === keyOf(argumentsOf(given)[0]))) {
      const prints = attempts.some(({ prints }) => prints) ? " What it prints is not compared." : "";
      throw new Obstacle("reference", `On the examples, the reference returns nothing and changes nothing.${prints}`);
    }
    await (this.checker ? this.#requireTaken(attempts) : this.#requireAsStated(attempts));
    return { manner, examples: attempts.map((attempt) => this.#keep(attempt)) };
  }

  async #eachExample(inputs) {
    const attempts = await this.runner.run(inputs, this.runner.allowance.mostShares, (made) => made.at(-1)?.fault);
    const failure = attempts.find((attempt) => !isSolved(attempt));
    if (!failure) return attempts;
    const cause = failure.fault ? describe(failure.fault) : "Its output has a number too large to compare.";
    throw new Obstacle("reference", `The reference fails on ${this.#line(failure)}. ${cause}`);
  }

  #requireAsStated(attempts) {
    for (const [index, attempt] of attempts.entries()) {
      const [{ output }, stated] = [attempt, this.task.stated[index]];
      if (output === null || stated === null || isClose(JSON.parse(output), JSON.parse(stated))) continue;
      if (fingerprint(stated, ANY_ORDER) === fingerprint(output, ANY_ORDER)) continue;
      const gives = `The reference gives ${shown(output)} for ${this.#line(attempt)}`;
      throw new Obstacle("call", `${gives}, where the example says ${shown(stated)}. Mend one, or delete that line.`);
    }
  }

  // The reference's own output is always right, so a checker need not know when there is no solution.
  async #requireTaken(attempts) {
    const pairs = attempts.map(({ given, output }) => [argumentsOf(given), JSON.parse(output)]);
    if ((await checked(this.checker, pairs)).includes(true)) return;
    throw new Obstacle("checker", "The checker takes none of the reference's outputs for the examples.");
  }

  #line({ given }) {
    const names = this.task.compared.parameters;
    return shown(names.map((name, place) => `${name} = ${keyOf(argumentsOf(given)[place])}`).join(", "));
  }

  #keep(attempt) {
    const test = testOf(attempt);
    this.#tests.set(keyOf(test[0]), test);
    return test;
  }

  /** The tests for those of the inputs that it gives an output for, in the same order. */
  async #solved(inputs, mostHeavy = 0) {
    const isLate = timer(SECONDS);
    const wasted = (made) => made.filter(isExhausted).reduce((sum, { work }) => sum + Math.min(work, 1), 0);
    const isNew = ([values]) => !this.testOn(values) && !this.#failed.has(keyOf(values));
    const light = await this.runner.run(inputs.filter(isNew), LIGHT, (made) => isLate() || wasted(made) >= MOST_WASTED);
    const unfinished = light.filter(isExhausted).map(({ given: [values, , size] }) => [values, size]);
    const heavy = await this.runner.run(unfinished.slice(0, mostHeavy), 1, (made) => made.some(isExhausted));
    for (const attempt of [...light, ...heavy]) {
      if (isSolved(attempt)) this.#keep(attempt);
      else this.#failed.add(keyOf(argumentsOf(attempt.given)));
    }
    return inputs.map(([values]) => this.testOn(values)).filter(Boolean);
  }
}
