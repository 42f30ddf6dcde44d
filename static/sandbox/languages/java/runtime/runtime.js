// What a translated program calls as `run`, and the library as its host: counts, halts, and what is thrown.

import { DeepCalls } from "../../javascript/deep-calls.js";
import { Exit, faultOf, Halt } from "../../javascript/faults.js";
import { UNWATCHED } from "../../javascript/watching.js";
import { classNamed, isInstance } from "../library/declaring.js";
import { HEAVIEST_CALL, host, resetLibrary } from "../library/host.js";
import { exception } from "../library/values.js";
import { unsupported } from "../parsing/rejection.js";
import { nullPointer } from "./support.js";

// The library uses a null as Java's does, and each browser has its own words for that.
const ABOUT_NULL = /\bnull\b|cannot be destructured/;
const ABOUT_SIZE = /Invalid (array|string) length|too (big|large)|allocation|out of memory/i;

export class Runtime {
  // Steps that the clock has granted, and the program has yet to use.
  ticks = 0;
  // Of the written methods.
  calls = 0;
  // Set while a run is followed.
  watch = null;
  unwatched = UNWATCHED;
  #weight = 0;
  #failedClasses = new Set();
  #host;

  /** `print` and `input` are as in library/host.js. */
  constructor(clock, { print, input }) {
    this.clock = clock;
    this.deepCalls = new DeepCalls(clock, "StackOverflowError", () => exception("StackOverflowError"));
    this.#host = {
      print,
      input,
      spend: (steps) => this.#spend(steps),
      weigh: (items) => this.weigh(items),
      refuse: (what) => this.#halt(new Halt("unreadable", unsupported(what).message)),
      runOutOfMemory: () => this.#halt(outOfMemory()),
      exit: (status) => this.#halt(new Exit(status, "System.exit")),
      // An exception gets its line from the first of the program's methods that it passes through.
      line: () => null,
    };
  }

  reset() {
    Object.assign(host, this.#host);
    this.#failedClasses.clear();
    resetLibrary();
  }

  allow({ seconds, steps }) {
    this.ticks = this.calls = this.#weight = 0;
    this.clock.allow(seconds, steps ?? Infinity);
  }

  /** What has been done since `allow`. */
  work() {
    return { steps: this.clock.granted - Math.max(0, this.ticks), calls: this.calls };
  }

  /** Every way into the program goes through this, which throws only a Halt or a Java exception. */
  run(enter) {
    Object.assign(host, this.#host);
    let result;
    try {
      result = enter();
    } catch (error) {
      throw this.caught(error, null);
    }
    if (this.clock.halt) throw this.clock.halt;
    return result;
  }

  #spend(steps) {
    this.ticks -= steps;
    if (this.ticks >= 0) return;
    // The clock counts one step itself.
    if (!this.clock.halt) this.clock.granted += -this.ticks - 1;
    this.ticks = this.clock.check(null);
  }

  weigh(items) {
    this.#weight += items;
    if (this.#weight > HEAVIEST_CALL) this.#halt(outOfMemory());
  }

  #halt(halt) {
    this.clock.halt ??= halt;
    throw this.clock.halt;
  }

  /** Whatever was thrown, as a Java exception or a Halt, with this line unless it has one. */
  caught(error, line) {
    const thrown = this.clock.halt ?? (error instanceof Error ? translated(error) : error);
    if (thrown instanceof Halt) {
      this.clock.halt = thrown;
      thrown.fault.line ??= line;
    } else thrown.line ??= line;
    return thrown;
  }

  /** The same for a `catch`, which no Halt may enter. */
  catchable(error, line) {
    const thrown = this.caught(error, line);
    if (thrown instanceof Halt) throw thrown;
    return thrown;
  }

  beginSetUp(Class) {
    if (!this.#failedClasses.has(Class)) return;
    throw exception("NoClassDefFoundError", `Could not initialize class ${Class.javaName}`);
  }

  /** What to throw when a class's set-up has thrown `error`. */
  failedSetUp(Class, error) {
    const thrown = this.catchable(error, null);
    this.#failedClasses.add(Class);
    if (isInstance(thrown, classNamed("Error"))) return thrown;
    const wrapper = new (classNamed("ExceptionInInitializerError"))().new$Throwable(thrown);
    return Object.assign(wrapper, { line: thrown.line });
  }
}

const outOfMemory = () => new Halt("memory", "The code asked for more memory than a browser can spare.");

function translated(error) {
  if (error instanceof TypeError && ABOUT_NULL.test(error.message)) {
    return nullPointer("A method of Java's library met a null that it cannot take.");
  }
  const { kind, message } = faultOf(error);
  // The JVM's stack is deeper than the browser's, so this is no StackOverflowError yet. The deep form will tell.
  if (kind === "limit") return new Halt(kind, message);
  if (ABOUT_SIZE.test(message)) return outOfMemory();
  return new Halt("unreadable", `Something on this line is not supported here (${message}).`);
}
