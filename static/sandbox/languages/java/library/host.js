// What the library needs of whatever runs the program. The runtime sets these, so that the library imports none of it.

export const host = {
  /** (steps): counts work that grows with its input, and halts the run when there has been too much. */
  spend: null,
  /** (what): halts the run with "... is not supported here". */
  refuse: null,
  /** (): halts the run with a memory fault. */
  runOutOfMemory: null,
  /** (items): counts the memory that something new takes, and halts the run when there has been too much. */
  weigh() {},
  /** (status): halts the run as System.exit does. */
  exit: null,
  /** (): the line of the program that is running, which a new exception keeps. */
  line: null,
  /** (text, isError): what goes to System.out, or to System.err. */
  print: null,
  /** (): all of standard input, as a JavaScript string. It is asked for at most once between resets. */
  input: null,
};

const ITEMS_IN_A_STEP = 16;
const MOST_ITEMS = 2 ** 25;
// A worker that runs out of memory takes its tab with it, and cannot ask what is still in use. So all that one call
// makes is added up, in items of four bytes.
export const HEAVIEST_CALL = 2 ** 28;

/** For work that JavaScript does in bulk, such as copying or searching `count` characters or items. */
export function spendOn(count) {
  if (count >= ITEMS_IN_A_STEP) host.spend(Math.floor(count / ITEMS_IN_A_STEP));
}

/** Call it before a string or a collection grows to `size`. */
export function allowSize(size) {
  if (size > MOST_ITEMS) host.runOutOfMemory();
}

const resets = [];

/** For state that a new JVM would not have, such as how much of the input has been read. */
export const onReset = (reset) => resets.push(reset);

export function resetLibrary() {
  for (const reset of resets) reset();
}
