// A reference or a checker, in a worker of its own. webapp/debugger/own/plans.py describes it.

import { Attempts } from "../attempts.js";

/** What the visitor must put right before anything can be compared, with the field that holds it. */
export class Obstacle extends Error {
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

export const describe = ({ line, message }) => (line ? `Line ${line}: ${message}` : message);

export class Runner {
  #attempts;
  #last = Promise.resolve();
  #loading = null;

  constructor(sandbox, { program, allowance }) {
    Object.assign(this, { sandbox, program, allowance });
    this.#attempts = new Attempts({ sandbox, ...allowance });
  }

  /** Gives the fault, if it cannot be called. It is loaded again only with `changes` to the program. */
  load(changes) {
    if (changes || !this.#loading) {
      this.program = { ...this.program, ...changes };
      this.#loading = this.#inTurn(async () => (await this.sandbox.load(this.program)).fault);
    }
    return this.#loading;
  }

  /** An attempt for each input, which is its arguments and its size, until `isOver` of the attempts so far. */
  run(inputs, shares, isOver = () => false) {
    return this.#inTurn(async () => {
      const [cases, made] = [inputs.map(([values, size]) => [values, null, size]), []];
      for await (const attempt of this.#attempts.each(cases, { shares, isOver: () => isOver(made) }))
        made.push(attempt);
      return made;
    });
  }

  // A sandbox takes one request at a time, and a search for a fix asks for several things at once.
  #inTurn(work) {
    const mine = this.#last.then(work);
    this.#last = mine.catch(() => {});
    return mine;
  }
}
