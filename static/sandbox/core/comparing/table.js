// True outputs from a teacher's exercise, which holds a table of tests. It answers as reference.js does.

import { bySize } from "../attempts.js";
import { keyOf } from "./reference.js";

export class Table {
  #tests = [];
  #places = new Map();
  dropped = 0;

  constructor({ ask }) {
    this.ask = ask;
  }

  async prepare() {
    const cases = await this.ask("inputs");
    this.#tests = [...cases.tiny, ...cases.larger, ...cases.largest, ...cases.examples].sort(bySize);
    this.#places = new Map(this.#tests.map(([values], place) => [keyOf(values), place]));
    return { cases };
  }

  testOn = (values) => this.#tests[this.#places.get(keyOf(values))];
  // Always in one order, so that two programs with the same mistake end on the same input.
  smaller = async (values) => this.#tests.slice(0, this.#places.get(keyOf(values)));
  fresh = async () => [];
}
