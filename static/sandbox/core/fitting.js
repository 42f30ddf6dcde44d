// Deciding whether a task may judge the code. A submission always is judged. Code in a shape of its own is tried on the
// task's examples first, since a different convention, or a different problem, must not be called a wrong answer.
//
// The task is as webapp/debugger/planning.py gives it. Text between backticks is code.

import { literally } from "./parameters.js";
import { respelled } from "./spelling.js";

const LONGEST_SHOWN = 60;
const ATOMS = { int: Number.isInteger, str: (value) => typeof value === "string", bool: (value) => value === !!value };

const shown = (value) => `\`${JSON.stringify(value).replace(new RegExp(`(?<=^.{${LONGEST_SHOWN}}).+`), "…")}\``;
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const leavesOf = (value) => [value].flat(Infinity);
const symbolsOf = (value) => leavesOf(value).flatMap((leaf) => (typeof leaf === "string" ? [...leaf] : leaf));

function hasShape(value, [name, ...parts]) {
  if (name !== "List" && name !== "Set") return ATOMS[name]?.(value) ?? true;
  return Array.isArray(value) && value.every((item) => hasShape(item, parts[0]));
}

async function tryExamples(sandbox, { examples, allowance }) {
  const attempts = [];
  for (const [values, truth, wanted] of examples) {
    const { fault, output, fingerprint, prints } = await sandbox.call(values, { ...allowance, isFresh: true });
    const isRight = !fault && fingerprint === wanted;
    attempts.push({ values, truth, fault, prints, isRight, output: JSON.parse(output ?? "null") });
    if (fault?.kind === "timeout") break;
  }
  return attempts;
}

// The ways of calling the code that are worth trying, each with what it changes in the program and its notes.
function variantsOf({ program, spellings }, isSubmission) {
  const spelled = spellings.map(({ symbols, note }) => ({ changes: { symbols }, notes: [note] }));
  const ways = [{ changes: {}, notes: [] }, ...spelled];
  if (program.inPlace !== "always" || isSubmission) return ways;
  const note = "What it returns was judged, where LeetCode wants the argument changed in place.";
  return [
    ...ways,
    ...ways.map((way) => ({ changes: { ...way.changes, inPlace: "never" }, notes: [...way.notes, note] })),
  ];
}

const isWrittenIn = (source, symbol) => ["'", '"'].some((quote) => source.includes(quote + symbol + quote));
const mayBeRespelled = ({ program, spellings }) => spellings.some(({ sign }) => !isWrittenIn(program.source, sign));

const KINDS = { string: `"[^"]*"|'[^']*'`, number: "-?\\d+", object: "\\[.*" };

// Whether the driver or the call writes out a first argument, and never one of the kind that the task gives.
function isGivenOtherTypes({ program, examples: [[[first]]] }, name, call) {
  const text = `${program.source}\n${call?.values && !call.function ? `${name}(${call.values[0]})` : call?.text}`;
  const isGiven = (kind) => new RegExp(`\\b${literally(name)}\\(\\s*(${KINDS[kind]})\\s*[,)]`).test(text);
  return !isGiven(typeof first) && Object.keys(KINDS).some(isGiven);
}

function isSubmitted({ isChosen, hasStub, hasNamesakes }, { isInStub, isNamed, hasParameters, hasOtherTypes }) {
  if (!isInStub && !(hasStub && isNamed)) return false;
  return hasParameters ? isChosen || !hasNamesakes : isChosen && !hasOtherTypes;
}

const givesWhereWanted = (name, { output, truth }) =>
  `\`${name}\` gives ${shown(output)} where the task wants ${shown(truth)}`;

// A solution of another problem with the task's signature is no wrong answer, even when the task was chosen.
async function doubtOfANamesake(sandbox, task, name) {
  const { namesakeShape } = task.program;
  if (!namesakeShape) return "";
  const attempts = await tryExamples(sandbox, task);
  await sandbox.load(task.program);
  const answersAsIt = attempts.every(({ fault, output }) => !fault && hasShape(output, namesakeShape));
  return answersAsIt && !attempts[0].isRight ? givesWhereWanted(name, attempts[0]) : "";
}

const isMistyped = ({ fault }) => /^(Type|Attribute)Error|^The parameter /.test(fault?.message);

// Why these failures may be no bug, or "" if they are one.
function doubtAbout(attempts, task, name, likeness) {
  if (isSubmitted(task, likeness)) return "";
  const { program, isChosen, hasNamesakes } = task;
  const { isNamed, hasParameters, hasOtherTypes, isHelper, hasDriver, global } = likeness;
  const hasSignature = isNamed && hasParameters && !isHelper;
  const isOfThisTask = hasSignature && (isChosen || !hasNamesakes);
  const ended = attempts.filter(({ fault }) => !fault);
  const wrong = ended.filter(({ isRight }) => !isRight);
  const gives = (attempt) => givesWhereWanted(name, attempt);
  const fails = `\`${name}\` does not run on the task's examples`;
  if (global) return `it reads the global \`${global}\``;
  // One fault is enough, since a base case takes values of any type.
  if (attempts.some(isMistyped) && (hasOtherTypes || !hasSignature)) return fails;

  const silent = wrong.find(
    ({ output, values }) => output === null || (program.inPlace === "always" && isSame(output, values[0])),
  );
  const empty = wrong.find(({ output }) => isSame(output, []));
  if (silent?.prints) return `\`${name}\` prints its results, and does not return them`;
  // A program with a driver has a purpose of its own, and only the task's very signature says that it is the task's.
  if (!isChosen && (!isNamed || (hasDriver && !isOfThisTask))) return wrong.length ? gives(wrong[0]) : fails;
  if (!ended.length) return isOfThisTask ? "" : fails;
  if (silent) return isOfThisTask && !hasDriver && !mayBeRespelled(task) ? "" : gives(silent);
  if (empty) return isOfThisTask ? "" : gives(empty);
  const misshapen = wrong.find(({ output }) => !hasShape(output, program.outputShape));
  if (misshapen) return hasSignature && leavesOf(misshapen.output).includes(null) ? "" : gives(misshapen);
  // Where many outputs are right, being unlike the examples' says nothing.
  if (program.isChecked && (isChosen || isOfThisTask)) return "";
  if (!Array.isArray(attempts[0].truth)) {
    // A function of another problem is often right by chance, where the answer is false or 0.
    const isEverRight = attempts.some(({ isRight, truth }) => isRight && truth);
    return isOfThisTask || isEverRight || !wrong.length ? "" : gives(wrong[0]);
  }
  const isFilled = (result) => result.length !== 0;
  const lacksTheEmpty = ({ output, truth }) => output.every(isFilled) && output.length === truth.length - 1;
  if (!hasSignature && wrong.length && wrong.every((each) => !each.truth.every(isFilled) && lacksTheEmpty(each))) {
    return `\`${name}\` leaves out the empty result`;
  }
  const foreign = wrong.find(({ values, truth, output }) => {
    const known = new Set(symbolsOf([values, truth]));
    return symbolsOf(output).some((symbol) => !known.has(symbol));
  });
  return foreign && !(hasSignature && !hasDriver) ? gives(foreign) : "";
}

function exampleCall(name, { examples: [[values]] }, symbols) {
  const texts = values.map((value) => respelled(JSON.stringify(value), new Map(symbols)));
  return { text: `${name}(${texts.join(", ")})`, function: name, names: [], values: texts };
}

/** Gives a `fault` that is the verdict, or a `doubt`, or else `notes` and leaves the program loaded to be judged. */
export async function fit(sandbox, task, call) {
  const { program, isChosen } = task;
  const { fault, likeness: outlined, name, remark } = await sandbox.load(program);
  if (!outlined) return { fault };
  const likeness = { ...outlined, hasOtherTypes: isGivenOtherTypes(task, name, call) };
  const doubting = (doubt) => ({ doubt, isRelated: isChosen || likeness.isRelated });
  if (!likeness.isCallable) return doubting(`no one function takes just \`${program.parameters.join(", ")}\``);
  const isSubmission = isSubmitted(task, likeness);
  if (fault) return isSubmission ? { fault } : doubting(`\`${name}\` cannot be called without the rest of the script`);
  const ofANamesake = await doubtOfANamesake(sandbox, task, name);
  if (ofANamesake) return { ...doubting(ofANamesake), example: exampleCall(name, task, []) };

  const notes = [remark, likeness.isNamed ? "" : `\`${name}\` was tested in place of \`${program.function}\`.`];
  if (isSubmission && !task.spellings.length) return { notes };
  // Only a submission has to stand being called again. Other code may gather its results in a global.
  const isAlwaysFresh = !isSubmission && (likeness.hasDriver || !likeness.isNamed || !likeness.hasParameters);
  const tried = [];
  const load = ({ changes }) => sandbox.load({ ...program, ...changes, isAlwaysFresh });
  for (const variant of variantsOf(task, isSubmission)) {
    await load(variant);
    const attempts = await tryExamples(sandbox, task);
    if (attempts.every(({ isRight }) => isRight)) return { notes: [...notes, ...variant.notes] };
    tried.push({ ...variant, attempts });
  }
  const isRespelled = mayBeRespelled(task) && tried[1].attempts.some((attempt) => !attempt.fault);
  const likeliest = tried[isRespelled ? 1 : 0];
  const doubt = doubtAbout(likeliest.attempts, task, name, likeness);
  if (doubt) {
    // Code that came from a problem's page is about that problem, if it answers in kind.
    const isAlike = task.isImplied && hasShape(likeliest.attempts[0].output, program.outputShape);
    const takesIt = (isChosen || isAlike || likeness.hasParameters) && !likeliest.attempts.some(isMistyped);
    const example = takesIt ? exampleCall(name, task, likeliest.changes.symbols) : null;
    const isJudgedIfChosen = !doubtAbout(likeliest.attempts, { ...task, isChosen: true }, name, likeness);
    return { ...doubting(doubt), ...(isAlike && { isRelated: true }), isJudgedIfChosen, example };
  }
  await load(likeliest);
  return { notes: [...notes, ...likeliest.notes] };
}
