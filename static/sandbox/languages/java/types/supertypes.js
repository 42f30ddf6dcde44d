// What a type extends and implements, with its type arguments carried along; and the capture of wildcards.

import {
  erasure,
  isObject,
  isRaw,
  objectType,
  pairing,
  showType,
  substitute,
  typeVariable,
  upperBounds,
} from "./types.js";

const ancestries = new WeakMap();

export const isInterface = (of) => of.kind === "interface";

const declaredSupertypes = (of) => (of.superclass ? [of.superclass, ...of.interfaces] : of.interfaces);

/** The set of a class and all the classes above it, the nearest first. It ends even if they form a circle. */
export function ancestorsOf(of) {
  if (!ancestries.has(of)) {
    const found = new Set([of]);
    for (const each of found) for (const above of declaredSupertypes(each)) found.add(above.of);
    ancestries.set(of, found);
  }
  return ancestries.get(of);
}

export const isSubclass = (of, above) => ancestorsOf(of).has(above);

/** What the type parameters of a class, and of the classes around it, stand for in one of its types. */
export function meaningsOf(type) {
  const meanings = new Map();
  for (let level = type; level; level = level.outer) {
    for (const [at, arg] of level.args.entries()) meanings.set(level.of.typeParameters[at], arg);
  }
  return meanings;
}

/** The direct supertypes of a class's type. Those of a raw type are raw. */
function supertypesOf(type) {
  const declared = declaredSupertypes(type.of);
  if (isRaw(type)) return declared.map(erasure);
  const meanings = meaningsOf(type);
  return declared.map((above) => substitute(above, meanings));
}

/** The class and array types that a value of this type is known to have. */
export function boundingTypes(type) {
  if (type.kind === "variable") return upperBounds(type).flatMap(boundingTypes);
  if (type.kind === "intersection") return type.parts.flatMap(boundingTypes);
  if (type.kind === "unknown") return boundingTypes(type.value ?? objectType());
  return [type];
}

/** A type seen as the class `above`: ArrayList<String> as Collection is Collection<String>. Null if it is not one. */
export function asSuper(type, above) {
  if (type.kind !== "class") {
    const bound = boundingTypes(type).find((each) => each.kind === "class" && isSubclass(each.of, above));
    return bound ? asSuper(bound, above) : null;
  }
  if (type.of === above) return type;
  if (!isSubclass(type.of, above)) return null;
  const next = supertypesOf(type).find((each) => isSubclass(each.of, above));
  return asSuper(next, above);
}

export const hasWildcards = (type) => type.kind === "class" && type.args.some((arg) => arg.kind === "wildcard");

/** The type with a fresh variable for each wildcard among its arguments (JLS 5.1.10). */
export function capture(type) {
  if (!hasWildcards(type)) return type;
  const parameters = type.of.typeParameters;
  const args = type.args.map((arg) =>
    arg.kind === "wildcard" ? { ...typeVariable(showType(arg)), captured: arg, lower: arg.lower } : arg,
  );
  const meanings = pairing(parameters, args);
  for (const [at, { kind, upper }] of type.args.entries()) {
    if (kind !== "wildcard") continue;
    const declared = parameters[at].bounds.map((bound) => substitute(bound, meanings));
    const isNews = (bound) => !upper || bound.kind !== "class" || !asSuper(upper, bound.of);
    args[at].bounds = [...(upper ? [upper] : []), ...declared.filter(isNews)].filter((bound) => !isObject(bound));
  }
  return { ...type, args };
}
