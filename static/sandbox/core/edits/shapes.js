// A rough idea of what each expression holds, which spares the search edits that could not work.
//
// A shape is words, from the outside in: "number", "list text", "list list number". It stops where knowledge does, so
// "" may be anything. The others are "truth", "tuple", "function", "set …" and "map …", which tells of its values.

import { argumentsOf, COMPARISONS, isBinary, isSequence } from "./sketch.js";
import { targetsIn } from "./variables.js";

const OF_TASKS = { int: "number", float: "number", str: "text", bool: "truth", List: "list", Set: "set", Dict: "map" };
const OF_TYPES = { number: "number", string: "text", truth: "truth", chain: "truth", tuple: "tuple" };
const ROUNDS = 4;

export const mayBe = (shape, wanted) => shape.startsWith(wanted) || wanted.startsWith(shape);
export const isA = ({ shape }, ...wanted) => wanted.some((each) => shape?.startsWith(each));
const inside = (shape) => shape.split(" ").slice(1).join(" ");
// What a loop over it gives.
export const itemOf = (shape) => (shape === "text" ? shape : shape.startsWith("map") ? "" : inside(shape));
const listOf = (shape, kind = "list") => `${kind} ${shape}`.trim().split(" ").slice(0, 4).join(" ");
const fuller = (one, other) => (other.startsWith(one) ? other : one);

function shapeOfTask([name, part] = []) {
  const shape = OF_TASKS[name] ?? "";
  return shape === "list" || shape === "set" ? listOf(shapeOfTask(part), shape) : shape;
}

/** Without `self`. */
export const parametersOf = (definition, { self }) => definition.parts[0].parts.filter(({ word }) => word !== self);
export const calleeOf = (node) => (node.type === "call" ? node.parts[0].variable?.function : undefined);

function ofBinary({ word, parts: [left, right] }) {
  if ([...COMPARISONS, "in", "not in", "is", "is not"].includes(word)) return "truth";
  if (["and", "or", "??"].includes(word)) return left.shape === right.shape ? left.shape : "";
  const whole = [left, right].find((side) => isA(side, "list", "text", "set", "tuple"));
  if (whole && ["+", "*", "|", "-"].includes(word)) return whole.shape;
  return word === "+" ? left.shape || right.shape : "number";
}

// The language says what its own functions give. "same" and "item" refer to what they are called on, or else to
// their first argument, which is always what "given" means.
function ofBuiltIn(name, subject, { gives }, argument) {
  const given = Object.hasOwn(gives, name) ? gives[name] : "";
  const shape = subject?.shape ?? "";
  return given
    .replace("same", shape)
    .replace("item", itemOf(shape))
    .replace("given", argument?.shape ?? "")
    .trim();
}

function shapeOf(node, language) {
  const [first, second] = node.parts;
  if (node.knownShape && node.type !== "function") return node.knownShape;
  if (node.variable) return node.variable.function ? "function" : node.variable.shape;
  switch (node.type) {
    case "list":
    case "set":
      return listOf(first?.type === "spread" ? itemOf(first.parts[0].shape) : (first?.shape ?? ""), node.type);
    case "comprehension":
      return node.word === "map" ? "map" : listOf(first.shape, node.word);
    case "binary":
      return ofBinary(node);
    case "unary":
      return { not: "truth", "-": "number", "+": "number", "~": "number" }[node.word] ?? "";
    case "choice":
      return second.shape || node.parts[2].shape;
    case "index":
      return second.type === "slice" || isA(first, "text") ? first.shape : inside(first.shape);
    case "dict":
      return listOf(first?.parts[1]?.shape ?? "", "map");
    case "name":
    case "member":
      return node.parent.type === "call" && !node.place ? "function" : ofBuiltIn(node.word, first, language);
    case "call":
      if (first.variable) return first.variable.function?.result ?? "";
      return ofBuiltIn(first.word, first.type === "member" ? first.parts[0] : second, language, second);
    case "function":
      return "function";
    default:
      return OF_TYPES[node.type] ?? "";
  }
}

function learn(node, shape) {
  if (!node || !shape) return;
  if (node.variable) node.variable.shape = fuller(node.variable.shape, shape);
  else if (node.type === "default") learn(node.parts[0], shape);
  else if (node.type === "declare") learn(targetsIn(node)[0], shape);
  else if (node.type === "index" && isA(node.parts[0], "list")) learn(node.parts[0], listOf(shape));
  else if (isSequence(node) && node.parts.every(({ isTarget }) => isTarget)) {
    for (const part of node.parts) learn(part, itemOf(shape));
  }
}

function learnFromValue(target, value) {
  if (!isSequence(target) || !isSequence(value)) return learn(target, value.shape);
  target.parts.forEach((part, place) => {
    if (value.parts[place]) learnFromValue(part, value.parts[place]);
  });
}

function learnFromFlow(node, language) {
  const [first, second] = node.parts;
  if (node.type === "assign" || node.type === "default") {
    for (const target of node.parts.slice(0, -1)) learnFromValue(target, node.parts.at(-1));
  } else if (node.type === "each" || node.type === "clause") {
    if (second.parts[0]?.word === language.numbered && isSequence(first)) {
      learn(first.parts[0], "number");
      learn(first.parts[1], itemOf(second.parts[1]?.shape ?? ""));
    } else if (node.word !== "keys") learn(first, itemOf(second.shape));
  } else if (node.type === "return" && first && node.owner) {
    node.owner.result = fuller(node.owner.result ?? "", first.shape);
  } else if (calleeOf(node)) {
    const parameters = parametersOf(calleeOf(node), language);
    for (const given of argumentsOf(node)) learn(parameters[given.place - 1], given.shape);
  } else if (node.type === "call" && first.type === "member" && Object.hasOwn(language.adders, first.word) && second) {
    learn(first.parts[0], listOf(second.shape, language.adders[first.word]));
  }
}

// Weaker evidence, for what nothing has flowed into.
function learnFromUse(node) {
  const [first, second] = node.parts;
  if (node.type === "index" && isA(first, "list", "text")) learn(second, "number");
  if (node.type === "step") learn(first, "number");
  if (isBinary(node, "-", "<", "<=", ">", ">=", "==", "!=", "+", "%", "<<", "&")) {
    if (isA(first, "number")) learn(second, "number");
    if (isA(second, "number")) learn(first, "number");
  }
}

/** Gives each node and variable its `shape`, and each function its `result`. */
export function inferShapes(nodes, entry, { argumentsShape = [], outputShape }, language) {
  for (const node of nodes.filter(({ knownShape }) => knownShape)) {
    if (node.type === "function") node.result = node.knownShape;
    else learn(node, node.knownShape);
  }
  if (entry) {
    parametersOf(entry, language).forEach((parameter, place) => {
      learn(parameter, shapeOfTask(argumentsShape[place + 1]));
    });
    entry.result = shapeOfTask(outputShape);
  }
  const partsFirst = [...nodes].reverse();
  for (let round = 0; round <= ROUNDS; round++) {
    for (const node of partsFirst) node.shape = shapeOf(node, language);
    if (round === ROUNDS) break;
    for (const node of nodes) learnFromFlow(node, language);
    if (round > 0) nodes.forEach(learnFromUse);
  }
}
