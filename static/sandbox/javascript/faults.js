// What can go wrong with a program, in the form that the page shows.

import { write } from "./notation.js";

const LONGEST_MESSAGE = 400;
// Chromium and Safari word it one way, and Firefox the other.
const STACK_OVERFLOW = /^Maximum call stack size|^too much recursion/;

// Thrown by us.
export class Halt {
  constructor(kind, message, line = null) {
    this.fault = { kind, message, line };
  }
}

export function describe(error) {
  if (error instanceof Halt) return error.fault.message;
  if (!(error instanceof Error)) return `Uncaught ${write(error, LONGEST_MESSAGE)}`;
  const { name, message } = error;
  if (typeof name !== "string" || typeof message !== "string") return "Error";
  if (STACK_OVERFLOW.test(message)) return `${name}: the calls went too deep. The recursion may never end.`;
  return (message ? `${name}: ${message}` : name).slice(0, LONGEST_MESSAGE);
}

export function faultOf(error, line) {
  if (error instanceof Halt) return { ...error.fault, line: error.fault.line ?? line };
  return { kind: "error", message: describe(error), line };
}
