// A sketch is a program's syntax tree in a vocabulary that all languages share. docs/workbench.md lists it.
//
// An adapter gives each node a `type`, a `start` and an `end` in the source, its `parts`, and perhaps a `word`: a name
// or an operator. Brackets round a node are outside it. `link` adds what the finders of edits need besides.

// The rank of whatever never needs brackets. An operator's is its place in the language's `ranks`.
export const TIGHTEST = 100;
export const COMPARISONS = ["<", "<=", ">", ">=", "==", "!="];

const is =
  (...types) =>
  (node) =>
    types.includes(node?.type);
export const isLoop = is("each", "count", "while");
export const isExit = is("return", "break", "continue");
export const isLiteral = is("number", "string", "truth", "nothing");
export const isFunction = is("function");
export const isOperation = is("binary", "chain", "unary", "choice");
export const isSequence = is("list", "tuple");
export const isBinary = (node, ...words) => node?.type === "binary" && words.includes(node.word);
export const isLogic = (node) => isBinary(node, "and", "or");
export const isComparison = (node) => isBinary(node, ...COMPARISONS);

// `-1` is one constant.
export const isConstant = (node) => isLiteral(node) || !Number.isNaN(wholeNumber(node));

export const holds = (outer, node) => outer.start <= node.start && node.end <= outer.end;
export const squeezed = ({ text }) => (/\s/.test(text) ? text.replace(/\s+/g, "") : text);
export const isSame = (one, other) => squeezed(one) === squeezed(other);
export const distinct = (pieces) => [...new Map(pieces.map((piece) => [squeezed(piece), piece])).values()];
export const bodyOf = (node) => node.parts.find(is("block"));
export const sibling = (node, step) => node.parent.parts[node.place + step];
export const argumentsOf = (call) => call.parts.slice(1);
// Such as `grid` in `grid[r][c]`.
export const baseOf = (node) => (node.type === "index" ? baseOf(node.parts[0]) : node);

/** The node and all that is in it. The list is kept, so it must not be changed. */
export function within(node) {
  node.all ??= [node].concat(...node.parts.map(within));
  return node.all;
}

/** The nearest node round it that passes the test. */
export function around(node, test) {
  let outer = node.parent;
  while (outer && !test(outer)) outer = outer.parent;
  return outer;
}

export const statementOf = (node) => (node.parent.type === "block" ? node : statementOf(node.parent));
// The function with a name that it is in, however many callbacks deep.
export const homeOf = (node) => around(node, (outer) => isFunction(outer) && outer.named);
export const mentions = (node, variable) => within(node).some((part) => part.variable === variable);

export function loopOf(node) {
  const outer = around(node, (each) => isLoop(each) || isFunction(each));
  return isLoop(outer) ? outer : null;
}

/** The operands of a run of one operator, such as a, b and c in `a or b or c`. */
export const operandsOf = (node, word = node.word) =>
  isBinary(node, word) ? node.parts.flatMap((part) => operandsOf(part, word)) : [node];

export const clausesOf = (test) => (isLogic(test) ? test.parts.flatMap(clausesOf) : [test]);

export function testOf(node) {
  if (node.type === "count") return node.parts[1].type === "empty" ? null : node.parts[1];
  return ["if", "while", "choice", "filter"].includes(node.type) ? node.parts[0] : null;
}

export const isTested = (node) => Boolean(around(node, (outer) => testOf(outer) && holds(testOf(outer), node)));

/** The value of a whole number that is written out, or NaN. */
export const wholeNumber = (node) => (/^-?\d{1,9}$/.test(node.text) ? Number(node.text) : Number.NaN);

export function rankOf({ ranks }, word) {
  const rank = ranks.findIndex((words) => words.includes(word));
  return rank < 0 ? TIGHTEST : rank;
}

// With any brackets that are its own, and not those of a call or a statement.
function outerSpan({ start, end }, parent, code) {
  for (;;) {
    let [before, after] = [start - 1, end];
    while (/\s/.test(code[before] ?? "")) before--;
    while (/\s/.test(code[after] ?? "")) after++;
    if (code[before] !== "(" || code[after] !== ")" || before < parent.start || after >= parent.end) break;
    [start, end] = [before, after + 1];
  }
  return { start, end };
}

// `a or b or c` may come as one node.
function nest(node, code) {
  const last = node.parts.pop();
  const { end } = outerSpan(node.parts.at(-1), node, code);
  node.parts = [{ ...node, end }, last];
}

function rankWord({ type, word }) {
  if (type === "unary") return word === "not" ? word : "sign";
  return { binary: word, chain: "<", step: "sign" }[type] ?? type;
}

/** Gives each node its `text`, `rank`, `parent`, `place` there, `outer` span and the function that is its `owner`. */
export function link(root, source, language) {
  // The source, less anything that the sketch knows nothing of, such as types.
  const code = root.code ?? source;
  function visit(node, owner) {
    if (node.type === "binary" && node.parts.length > 2) nest(node, code);
    node.text = source.slice(node.start, node.end);
    node.rank = node.type === "tuple" && /^\(.*\)$/s.test(node.text) ? TIGHTEST : rankOf(language, rankWord(node));
    node.owner = owner;
    node.parts.forEach((part, place) => {
      const mayHaveBrackets = isOperation(node) || (place === 0 && ["member", "index", "call"].includes(node.type));
      const outer = mayHaveBrackets ? outerSpan(part, node, code) : { start: part.start, end: part.end };
      Object.assign(part, { parent: node, place, outer, isBracketed: outer.start < part.start });
      visit(part, isFunction(node) ? node : owner);
    });
  }
  visit(root, null);
  return root;
}
