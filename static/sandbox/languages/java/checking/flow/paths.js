// Follows every path through a body, and knows at each place which variables surely have a value, and which surely have
// none yet (JLS 16). Each of the two is a BigInt with a bit for each variable. variables.js says what the bits are for.

import { BOOLEAN } from "../../types/types.js";
import { childrenOf } from "../checked-tree.js";

const START = { set: 0n, unset: -1n };
// Whatever is said of a place that is never reached is true.
const NEVER = { set: -1n, unset: -1n };

const joined = (...states) =>
  states.reduce((one, other) => ({ set: one.set & other.set, unset: one.unset & other.unset }), NEVER);

export class Paths {
  state = START;
  /** The jumps that have not arrived yet, each as {node, state, outcome}. */
  jumps = [];
  #bitsInUse = 0n;
  /** The variables that have been given a value since the nearest `try` began. */
  #setInTry = 0n;
  #own;

  /** `own(node)` deals with a node that is about variables, and says whether it has. */
  constructor(own) {
    this.#own = own;
  }

  /** The bit of a variable that has no value yet. */
  newBit() {
    const bit = this.#bitsInUse + 1n;
    this.#bitsInUse |= bit;
    this.state = { set: this.state.set & ~bit, unset: this.state.unset | bit };
    return bit;
  }

  set(bit) {
    this.state = { set: this.state.set | bit, unset: this.state.unset & ~bit };
    this.#setInTry |= bit;
  }

  /** Gives the state after some nodes, which begin in `state`. */
  after(state, ...nodes) {
    this.state = state;
    for (const node of nodes) if (node) this.follow(node);
    return this.state;
  }

  follow(node) {
    this.state = this.#own(node) ? this.state : this.#through(node);
  }

  #through(node) {
    switch (node.kind) {
      case "if":
      case "conditional": {
        const [yes, no] = this.#test(node.test);
        return joined(this.after(yes, node.whenTrue), this.after(no, node.whenFalse));
      }
      case "while":
      case "for":
      case "forEach":
      case "do":
        return this.#loop(node);
      case "labelled":
        return joined(this.after(this.state, node.body), this.#arrivals("break", node));
      case "switch":
        return joined(this.#cases(node), this.#arrivals("break", node));
      case "switchValue":
        return joined(...this.#test(node));
      case "try":
        return this.#try(node);
      case "assert": {
        const { set } = this.state;
        const [yes, no] = this.#test(node.test);
        this.after(no, node.detail);
        return { set, unset: yes.unset };
      }
      case "yield":
        for (const [at, state] of this.#test(node.value).entries()) this.jumps.push({ node, state, outcome: !at });
        return NEVER;
      case "break":
      case "continue":
      case "return":
      case "throw": {
        const state = this.after(this.state, node.value);
        if (node.kind !== "throw") this.jumps.push({ node, state });
        return NEVER;
      }
      default:
        if (node.operator === "&&" || node.operator === "||") return joined(...this.#test(node));
        return this.after(this.state, ...childrenOf(node));
    }
  }

  /** The states after an expression when it is true, and when it is false. */
  #test(node, state = this.state) {
    this.state = state;
    if (!node || (node.kind === "literal" && node.type === BOOLEAN))
      return node?.constant === false ? [NEVER, state] : [state, NEVER];
    if (node.operator === "!") return this.#test(node.operand).reverse();
    if (node.operator === "&&" || node.operator === "||") {
      const [yes, no] = this.#test(node.left);
      const [thenYes, thenNo] = this.#test(node.right, node.operator === "&&" ? yes : no);
      return node.operator === "&&" ? [thenYes, joined(no, thenNo)] : [joined(yes, thenYes), thenNo];
    }
    if (node.kind === "conditional") {
      const [yes, no] = this.#test(node.test);
      const [one, other] = [this.#test(node.whenTrue, yes), this.#test(node.whenFalse, no)];
      return [joined(one[0], other[0]), joined(one[1], other[1])];
    }
    if (node.kind === "switchValue") {
      this.#cases(node);
      return [true, false].map((outcome) => this.#arrivals("yield", node, outcome));
    }
    this.follow(node);
    return [this.state, this.state];
  }

  #arrivals(kind, exits, outcome) {
    const arrives = (jump) => jump.node.kind === kind && jump.node.exits === exits && jump.outcome === outcome;
    const states = this.jumps.filter(arrives).map(({ state }) => state);
    this.jumps = this.jumps.filter((jump) => !arrives(jump));
    return joined(...states);
  }

  #loop(node) {
    const first = this.after(this.state, ...(node.setUp ?? []), node.source);
    const outerBits = this.#bitsInUse;
    // Gives the states in which it goes round again, and in which it ends.
    const turn = (state) => {
      const afterBody = (from) => joined(this.after(from, node.body), this.#arrivals("continue", node));
      if (node.kind === "do") return this.#test(node.test, afterBody(state));
      const [yes, no] = node.kind === "forEach" ? [state, state] : this.#test(node.test, state);
      return [this.after(afterBody(yes), ...(node.updates ?? [])), no];
    };
    let [again, end] = turn(first);
    // What one turn sets may have a value already in the next.
    if (first.unset & ~again.unset & outerBits) [again, end] = turn({ ...first, unset: first.unset & again.unset });
    return joined(end, this.#arrivals("break", node));
  }

  #cases({ selector, cases }) {
    const chosen = this.after(this.state, selector);
    const end = cases.reduce((above, each) => this.after(joined(chosen, above), each), NEVER);
    return cases.some(({ isDefault }) => isDefault) ? end : joined(chosen, end);
  }

  #try({ resources, body, catches, finalizer }) {
    const [before, outerJumps, outerSet] = [this.state, this.jumps, this.#setInTry];
    [this.jumps, this.#setInTry] = [[], 0n];
    const interrupted = () => ({ set: before.set, unset: before.unset & ~this.#setInTry });
    const afterBody = this.after(before, ...resources, body);
    const caught = interrupted();
    const end = joined(afterBody, ...catches.map((each) => this.after(caught, each)));
    const passing = this.jumps;
    this.jumps = outerJumps;
    const last = finalizer && this.after(interrupted(), finalizer);
    const onward = (state) => (last ? { set: state.set | last.set, unset: state.unset & last.unset } : state);
    this.jumps.push(...passing.map((jump) => ({ ...jump, state: onward(jump.state) })));
    this.#setInTry |= outerSet;
    return onward(end);
  }
}
