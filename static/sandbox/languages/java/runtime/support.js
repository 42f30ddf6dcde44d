// What translated code calls by name.

import { arrayClass, arrayOf, arrayWith, blankArray, copyOfArray, outOfBounds, storable } from "../library/arrays.js";
import { inherit, isInstance } from "../library/declaring.js";
import { HEAVIEST_CALL, host } from "../library/host.js";
import { classObjectOf, JavaObject } from "../library/lang/object.js";
import { doubleToInt, doubleToLong, wholeToFloat } from "../library/math/arithmetic.js";
import { PRIMITIVE_TEXTS } from "../library/text/number-text.js";
import { areEqual, box, cast, exception, hashOf, nonNull, string, textOf, UNKNOWN_MESSAGE } from "../library/values.js";

function madeOn(thrown, line) {
  thrown.line = line;
  return thrown;
}

/** The JVM's own message depends on how the program was compiled. `hint` is ours, and no program can read it. */
export const nullPointer = (hint) => Object.assign(exception("NullPointerException", UNKNOWN_MESSAGE), { hint });

function failOnNull(hint, line) {
  throw madeOn(nullPointer(hint), line);
}

const failingOnCall = (selector, hint, line) => ({ [selector]: () => failOnNull(hint, line) });

function failOnZero() {
  throw exception("ArithmeticException", "/ by zero");
}

/** The class of a value that may be cast to `Class`. */
function classToCast(value, Class) {
  if (!isInstance(value, Class)) cast(value, Class);
  return value.javaClass;
}

/** `new int[3][4]`. Every length is checked, even of a dimension that is never made. */
function blankArrays(Class, lengths) {
  const negative = lengths.find((length) => length < 0);
  if (!negative && lengths.reduce((items, length) => items * length) > HEAVIEST_CALL) host.runOutOfMemory();
  const made = blankArray(Class, negative ?? lengths[0]);
  const inner = lengths.slice(1);
  if (inner.length > 0) for (const at of made.items.keys()) made.items[at] = blankArrays(Class.element, inner);
  return made;
}

function linkClass(Class, superclass, interfaces, javaName, simpleName) {
  // `declaration` is for the library's classes, from which JavaScript would have this one inherit it.
  Object.assign(Class, { javaName, simpleName, declaration: undefined });
  inherit(Class, superclass, interfaces);
}

function linkLambda(Class, implemented, selectors, selector, outerName) {
  for (const alias of selectors) Class.prototype[alias] = Class.prototype[selector];
  linkClass(Class, JavaObject, [implemented], `${outerName}$$Lambda`, `${outerName}$$Lambda`);
}

/** An enum has no list of its constants until the last is made. */
function allMade(constants) {
  if (constants.includes(null)) throw nullPointer("The enum's constants have not all been made yet.");
  return constants;
}

const enumValues = (Class, constants) => arrayOf(Class, allMade(constants));

function enumConstantNamed(name, constants, fullName) {
  if (name === null) throw exception("NullPointerException", "Name is null");
  const found = allMade(constants).find((constant) => constant.name.text === name.text);
  if (!found) throw exception("IllegalArgumentException", `No enum constant ${fullName}.${name.text}`);
  return found;
}

export const SUPPORT = {
  ...{ areEqual, box, hashOf, isInstance, nonNull, string, textOf, PRIMITIVE_TEXTS, classObjectOf, classToCast },
  ...{ doubleToInt, doubleToLong, wholeToFloat },
  ...{ arrayClass, arrayWith, blankArray, blankArrays, copyOfArray, storable },
  ...{ failingOnCall, failOnNull, failOnZero, madeOn, outOfBounds },
  ...{ enumConstantNamed, enumValues, linkClass, linkLambda },
};
