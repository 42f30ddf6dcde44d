// Between JSON and what it has no form for. A shape is a type's name and then the shapes of its parts.

import { Halt } from "./faults.js";

const MOST_NODES = 200_000;
const DEEPEST_FOUND = 30;
export const LINKS = { TreeNode: ["left", "right"], ListNode: ["next"] };
export const VALUE_NAMES = ["val", "data", "value", "key", "item", "info"];

export class TreeNode {
  constructor(val = 0, left = null, right = null) {
    Object.assign(this, { val, left, right });
  }
}

export class ListNode {
  constructor(val = 0, next = null) {
    Object.assign(this, { val, next });
  }
}

// A dict that the task asks for. Any other Map or object is a mistake, and is shown as it is written.
export class Entries extends Map {}

const isSpecial = ([name, ...parts], other) =>
  name === other || name === "Dict" || name in LINKS || parts.some((part) => isSpecial(part, other));
const partAt = (parts, place) => parts[place] ?? parts.at(-1);

const usualNode = (kind, value) => new (kind === "TreeNode" ? TreeNode : ListNode)(value);

// A tuple is an array, and a dict a plain object. `make` gives a node of some kind, with a value.
export function built(value, shape, make = usualNode) {
  const [name, ...parts] = shape;
  if (!isSpecial(shape, "Set") && !isSpecial(shape, "NaryNode")) return value;
  if (name === "Dict")
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, built(item, parts[1])]));
  if (name === "NaryNode") return withChildren(value, make);
  if (!(name in LINKS)) {
    const items = [];
    for (const [place, item] of value.entries()) {
      const part = partAt(parts, place);
      const isNamed = part[0] in LINKS && typeof item === "number";
      items.push(isNamed ? nodeWith(item, items[0]) : built(item, part, make));
    }
    return name === "Set" ? new Set(items) : items;
  }
  // Both kinds of node are listed level by level.
  const nodes = value.map((item) => (item === null ? null : make(name, item)));
  let next = 1;
  for (const node of nodes.filter(Boolean)) for (const link of LINKS[name]) node[link] = nodes[next++] ?? null;
  return nodes[0] ?? null;
}

// Level by level, with a null after each node's children.
function withChildren(values, make) {
  const families = [[]];
  let parent = 0;
  for (const value of values) {
    if (value === null) parent++;
    else {
      const node = Object.assign(make("NaryNode", value), { children: [] });
      families[parent].push(node);
      families.push(node.children);
    }
  }
  return families[0][0] ?? null;
}

// The node that has this value, or else the value itself.
function nodeWith(value, root) {
  const [kind, valueName] = kindOfNode(root) ?? [];
  const nodes = kind ? [root] : [];
  for (const node of nodes) nodes.push(...LINKS[kind].map((link) => node[link]).filter(Boolean));
  return nodes.find((node) => node[valueName] === value) ?? value;
}

/** A key of LINKS and what its value is called, or null. */
export function kindOfNode(value) {
  const has = (field) => typeof value === "object" && value !== null && Object.hasOwn(value, field);
  const found = [Object.keys(LINKS).find((name) => LINKS[name].every(has)), VALUE_NAMES.find(has)];
  return found.every(Boolean) ? found : null;
}

// With its nodes as arrays and its dicts marked. What has neither stays the very same object.
export function listed(output, shape) {
  const [name, ...parts] = shape;
  if (name === "found") return asFound(output, 0);
  if (name in LINKS) return byLevel(output, name);
  if (!isSpecial(shape) || typeof output !== "object" || output === null) return output;
  const isList = Array.isArray(output) || output instanceof Set;
  if (isList === (name === "Dict")) return output;
  if (isList) return [...output].map((item, place) => listed(item, partAt(parts, place)));
  const entries = output instanceof Map ? [...output] : Object.entries(output);
  return new Entries(entries.map(([key, item]) => [String(key), listed(item, parts[1])]));
}

// For an output with no declared type. Nothing may be left as a short description, or unequal ones would agree.
function asFound(value, depth) {
  if (typeof value === "function") throw new Halt("error", "The output holds a function, which cannot be compared.");
  if (typeof value === "bigint") return Number(value);
  if (typeof value !== "object" || value === null || value instanceof String || depth > DEEPEST_FOUND) return value;
  const kind = kindOfNode(value);
  if (kind) return byLevel(value, ...kind);
  if (value instanceof Map || !(Symbol.iterator in value)) {
    const entries = value instanceof Map ? [...value] : Object.entries(value);
    return new Entries(entries.map(([key, item]) => [String(key), asFound(item, depth + 1)]));
  }
  const items = [];
  for (const item of value) {
    if (items.push(item) > MOST_NODES)
      throw new Halt("error", `The output has more than ${MOST_NODES.toLocaleString("en")} items.`);
  }
  const found = items.map((item) => asFound(item, depth + 1));
  return value instanceof Set ? found.sort() : found;
}

export function byLevel(root, name, valueName = "val") {
  const nodes = [root ?? null];
  for (const node of nodes) {
    if (node === null) continue;
    if (!(valueName in Object(node)))
      throw new Halt("error", `The output has something else where the task wants a ${name}.`);
    if (nodes.length > MOST_NODES) {
      const most = (MOST_NODES / 2).toLocaleString("en");
      throw new Halt("error", `The output's nodes lead in a circle, or there are more than ${most}.`);
    }
    nodes.push(...LINKS[name].map((link) => node[link] ?? null));
  }
  while (nodes.at(-1) === null) nodes.pop();
  return nodes.map((node) => node?.[valueName]);
}
