// The table of tagged values that a trace refers to by index. docs/workbench.md gives the format.
//
// A row is a whole number, a string, true, false or null; or [tag, text] for any other value without parts; or
// [tag, identity, ...items], where each item is the index of an earlier row. Equal rows are kept once, so a container
// costs nothing until it changes, and then only the rows on the way to the change.

export const LONGEST_STRING = 1200;
// Stands for whatever is left out.
export const CUT = ["cut", ""];

export const hasItems = (row) => Array.isArray(row) && typeof row[1] === "number";

export class ValueTable {
  rows = [];
  // How long the rows are as JSON.
  length = 0;
  #indexes = new Map();
  #strings = new Map();
  #contents = [];

  /** The row's index. */
  add(row) {
    if (typeof row !== "string") return this.#add(row);
    if (!this.#strings.has(row)) this.#strings.set(row, this.#add(shortened(row, LONGEST_STRING)));
    return this.#strings.get(row);
  }

  #add(row) {
    const key = JSON.stringify(row);
    if (!this.#indexes.has(key)) {
      this.#indexes.set(key, this.rows.push(row) - 1);
      this.length += key.length + 1;
    }
    return this.#indexes.get(key);
  }

  /** For a runtime that can pass only strings cheaply. */
  addJson(json) {
    return this.add(JSON.parse(json));
  }

  tagOf(index) {
    return Array.isArray(this.rows[index]) ? this.rows[index][0] : null;
  }

  /** The same for every state of one object, and 0 for a value that cannot change. */
  identityOf(index) {
    return hasItems(this.rows[index]) ? this.rows[index][1] : 0;
  }

  itemsOf(index) {
    return hasItems(this.rows[index]) ? this.rows[index].slice(2) : [];
  }

  /** Whether two values hold the same, whichever objects they are, and in whatever order a set or a dict has it. */
  areEqual(one, other) {
    return one === other || this.#contentOf(one) === this.#contentOf(other);
  }

  #contentOf(index) {
    if (!hasItems(this.rows[index])) return index;
    if (!this.#contents[index]) {
      const tag = this.tagOf(index);
      let items = this.itemsOf(index).map((item) => this.#contentOf(item));
      if (tag === "dict") items = items.flatMap((key, place) => (place % 2 ? [] : `${key}:${items[place + 1]}`));
      this.#contents[index] = `${tag}(${["set", "frozenset", "dict"].includes(tag) ? items.sort() : items})`;
    }
    return this.#contents[index];
  }
}

/** A string's row. Half of a surrogate pair, which cutting may leave, is not valid in the server's JSON. */
export function shortened(text, longest) {
  const start = text.slice(0, longest).replace(/\p{Surrogate}/gu, "\ufffd");
  return text.length > longest ? ["cut", start] : start;
}
