// Which types may become which: in a call, in an assignment and by a cast (JLS 5.2, 5.3, 5.5).

import { boxed, unboxed } from "./boxing.js";
import { isAboveArrays, isSubtype, isSubtypeUnchecked, known } from "./subtyping.js";
import { ancestorsOf, asSuper, boundingTypes, isInterface, isSubclass } from "./supertypes.js";
import {
  BYTE,
  CHAR,
  erasure,
  INT,
  isNumeric,
  isObject,
  isPrimitive,
  isReference,
  mentions,
  NULL,
  objectType,
  outerType,
  ownType,
  SHORT,
  VOID,
} from "./types.js";

const RANGES = new Map([
  [BYTE, [-128, 127]],
  [SHORT, [-32768, 32767]],
  [CHAR, [0, 65535]],
]);

/** Whether a value may be passed as it is, or widened. */
export const fitsStrictly = (from, to) => from !== VOID && isSubtypeUnchecked(from, to);

/** Whether a value may be passed, boxed or unboxed if need be. */
export function fitsLoosely(from, to) {
  if (isPrimitive(from) === isPrimitive(to)) return fitsStrictly(from, to);
  if (isPrimitive(from)) return isSubtype(boxed(from), to);
  if (known(from).kind === "unknown") return isSubtype(from, boxed(to));
  return isPrimitive(unboxed(from)) && isSubtype(unboxed(from), to);
}

/** Whether a constant of type int (or narrower) may be assigned to a byte, short or char, or to the box of one. */
export function fitsAsConstant({ type, constant }, to) {
  const range = constant !== undefined && (type === INT || RANGES.has(type)) && RANGES.get(unboxed(to));
  return Boolean(range) && to.kind !== "variable" && constant >= range[0] && constant <= range[1];
}

export function isCastable(from, to) {
  if (from === VOID) return false;
  if (isPrimitive(from)) return isPrimitive(to) ? isNumeric(from) === isNumeric(to) : fitsLoosely(from, to);
  if (from === NULL || to === NULL) return isReference(to);
  if (isPrimitive(to)) {
    return fitsLoosely(from, to) || boundingTypes(from).every((bound) => isSubtype(boxed(to), bound));
  }
  return boundingTypes(from).every((one) => boundingTypes(to).every((other) => mayOverlap(one, other)));
}

/** Whether some object could be of both of these class or array types. */
function mayOverlap(one, other) {
  if (one.kind === "array" && other.kind === "array") {
    const areObjects = isReference(one.element) && isReference(other.element);
    return areObjects ? isCastable(one.element, other.element) : one.element === other.element;
  }
  if (one.kind === "array" || other.kind === "array") return isAboveArrays(one) || isAboveArrays(other);
  if (!mayShareSubclass(one.of, other.of)) return false;
  return [...ancestorsOf(one.of)].every((shared) => {
    if (shared.typeParameters.length === 0 || !isSubclass(other.of, shared)) return true;
    const [ones, others] = [asSuper(one, shared).args, asSuper(other, shared).args];
    return others.length === 0 || ones.every((arg, at) => !areDistinct(arg, others[at]));
  });
}

const isFinalClass = (of) => of.modifiers.has("final") || of.kind === "record" || of.kind === "enum";

function mayShareSubclass(one, other) {
  if (isSubclass(one, other) || isSubclass(other, one)) return true;
  return (isInterface(one) || isInterface(other)) && !isFinalClass(one) && !isFinalClass(other);
}

const isOpen = (type) => type.kind === "variable" || type.kind === "wildcard";

/** Whether two type arguments can be proved to differ. */
function areDistinct(one, other) {
  if (!isOpen(one) && isOpen(other)) return areDistinct(other, one);
  if (!isOpen(one)) {
    const hasVariables = [one, other].some((type) => mentions(type, (part) => part.kind === "variable"));
    const [ones, others] = hasVariables ? [erasure(one), erasure(other)] : [one, other];
    return !isSubtype(ones, others) || !isSubtype(others, ones);
  }
  if (isOpen(other)) return !isCastable(erasure(one), erasure(other));
  if (one.lower && one.lower.kind !== "variable") return !isSubtype(erasure(one.lower), erasure(other));
  return !isSubtype(erasure(other), erasure(one));
}

/** Whether all of a type is there at run time, so that an array can be made of it. */
export function isReifiable(type) {
  if (type.kind === "array") return isReifiable(type.element);
  if (type.kind !== "class") return isPrimitive(type);
  const outer = !type.of.isLocal && outerType(type);
  return (
    type.args.every((arg) => arg.kind === "wildcard" && !arg.upper && !arg.lower) && (!outer || isReifiable(outer))
  );
}

/** Whether a cast can be checked in full at run time: the type arguments of `to` follow from those of `from`. */
export function isCheckable(from, to) {
  if (isReifiable(to) || isSubtype(from, to)) return true;
  if (from.kind === "array" && to.kind === "array") return isCheckable(from.element, to.element);
  if (to.kind !== "class" || from.kind !== "class") return false;
  if (from.args.length === 0) return to.args.length === 0 && !isObject(from);
  const seen = asSuper(ownType(to.of), from.of) ?? objectType();
  const follows = (parameter) =>
    seen.args.some((arg, at) => !from.args[at].captured && mentions(arg, (part) => part === parameter));
  return to.args.every((arg, at) => arg.kind === "wildcard" || follows(to.of.typeParameters[at]));
}
