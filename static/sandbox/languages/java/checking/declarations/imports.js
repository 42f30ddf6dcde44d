// The names that a file sees at its top level: its own classes, what it imports, and what LeetCode imports for it.

import { Rejection, unsupported } from "../../parsing/rejection.js";
import { isStatic } from "../classes.js";
import { libraryClass } from "../library-classes.js";
import { findField, findMethods, findNested, missingMember } from "../members.js";
import { isJdkClass, isJdkPackage, isListedPackage } from "./jdk.js";

// The last holds TreeNode and ListNode, which have no package.
const IMPLICIT = [
  ...["java.util", "java.util.function", "java.util.stream", "java.util.regex", "java.util.concurrent"],
  ...["java.util.concurrent.atomic", "java.io", "java.math", "javafx.util", ""],
];

const joined = (packageName, name) => (packageName ? `${packageName}.${name}` : name);

const dottedName = (node) =>
  node.type === "scoped_identifier" ? `${dottedName(node.scope)}.${node.name.text}` : node.text;

const nameIn = (declaration) => dottedName(declaration.children.find(({ type }) => type.endsWith("identifier")));

export class Imports {
  /** The program's top-level classes, by name. */
  own = new Map();
  #single = new Map();
  #packages = ["java.lang"];
  /** Each {from: a class, name: a member's, or null for all, isStatic}. */
  #members = [];

  constructor(tree) {
    const declaration = tree.children.find(({ type }) => type === "package_declaration");
    this.packageName = declaration ? nameIn(declaration) : "";
  }

  fullNameOf(name) {
    return joined(this.packageName, name);
  }

  /** Once the program's own classes are known. */
  add(node) {
    const { line } = node;
    const dotted = nameIn(node);
    const isAll = node.children.some(({ type }) => type === "asterisk");
    const isStaticImport = node.tokens.includes("static");
    const [, before, last] = /^(?:(.*)\.)?(.*)$/.exec(dotted);
    if (isAll && !isStaticImport && this.#isPackage(dotted)) this.#packages.push(dotted);
    else if (isAll) this.#members.push({ from: this.#imported(dotted, line), name: null, isStatic: isStaticImport });
    else if (isStaticImport) this.#addMember(this.#imported(before ?? last, line), last, line);
    else this.#addClass(dotted, before, last, line);
  }

  #isPackage(name) {
    return isJdkPackage(name) || name === this.packageName || name === "javafx.util";
  }

  #imported(dotted, line) {
    const found = dotted.includes(".") && this.findQualified(dotted, line);
    if (!found) throw new Rejection(`Cannot import ${dotted}: there is no such class or package.`, line);
    return found;
  }

  #addMember(from, name, line) {
    const members = () => [findField(from, name), findNested(from, name), ...findMethods(from, name)];
    // The program's own members are not declared yet.
    if (from.isLibrary && !members().some((member) => member && isStatic(member))) {
      throw missingMember(from, name, line) ?? new Rejection(`${from.name} has no static member ${name}.`, line);
    }
    this.#members.push({ from, name, isStatic: true });
  }

  #addClass(dotted, packageName, name, line) {
    // A class that we lack is refused only where it is used.
    if (!isJdkClass(packageName, name)) this.#imported(dotted, line);
    const rival = this.own.get(name)?.fullName ?? this.#single.get(name) ?? dotted;
    if (rival !== dotted) throw new Rejection(`Cannot import ${dotted}: there is already a class named ${name}.`, line);
    this.#single.set(name, dotted);
  }

  #inPackage(packageName, name, line) {
    const found = (packageName === this.packageName && this.own.get(name)) || libraryClass(joined(packageName, name));
    if (!found && isJdkClass(packageName, name)) throw unsupported(joined(packageName, name), line);
    return found;
  }

  /** A class by a name that starts with its package, or undefined. */
  findQualified(dotted, line) {
    const words = dotted.split(".");
    for (let at = 1; at < words.length; at++) {
      const packageName = words.slice(0, at).join(".");
      const found = this.#inPackage(packageName, words[at], line);
      if (found) return words.slice(at + 1).reduce((outer, name) => outer && nestedOrRefused(outer, name, line), found);
      if (/^[A-Z]/.test(words[at]) && isJdkPackage(packageName) && !isListedPackage(packageName)) {
        throw unsupported(`The package ${packageName}`, line);
      }
    }
    return undefined;
  }

  find(name, line) {
    if (this.own.has(name)) return this.own.get(name);
    if (this.#single.has(name)) return this.findQualified(this.#single.get(name), line);
    const [nested] = this.#importedFrom(name, (from) => findNested(from, name) ?? [], false);
    if (nested) return nested;
    const [one, other] = new Set(this.#packages.filter((packageName) => isJdkClass(packageName, name)));
    if (other) throw new Rejection(`${name} is ambiguous: both ${one} and ${other} have one.`, line);
    for (const packageName of [...this.#packages, ...IMPLICIT]) {
      const found = this.#inPackage(packageName, name, line);
      if (found) return found;
    }
    return undefined;
  }

  /** For a name of a type that was not found. */
  unknown(name, line) {
    const unlisted = this.#packages.find((each) => isJdkPackage(each) && !isListedPackage(each));
    if (unlisted) return unsupported(`${name}, which may be in ${unlisted},`, line);
    return new Rejection(`There is no class named ${name}.`, line);
  }

  /** What is imported by its name hides what is imported by `*`. */
  #importedFrom(name, membersOf, mustBeStatic) {
    const importedBy = (wanted) =>
      this.#members
        .filter((each) => each.name === wanted && (each.isStatic || !mustBeStatic))
        .flatMap((each) => [membersOf(each.from)].flat().filter((member) => !each.isStatic || isStatic(member)));
    const named = importedBy(name);
    return [...new Set(named.length > 0 ? named : importedBy(null))];
  }

  #staticMembers(name, line, kind, membersOf) {
    const found = this.#importedFrom(name, membersOf, true);
    for (const each of found.length > 0 ? [] : this.#members) {
      const refusal = each.isStatic && missingMember(each.from, name, line, kind);
      if (refusal) throw refusal;
    }
    return found;
  }

  fields(name, line) {
    return this.#staticMembers(name, line, "field", (from) => findField(from, name) ?? []);
  }

  methods(name, line) {
    return this.#staticMembers(name, line, "method", (from) => findMethods(from, name));
  }
}

export function nestedOrRefused(outer, name, line) {
  const found = findNested(outer, name, line);
  const refusal = !found && missingMember(outer, name, line, "class");
  if (refusal) throw refusal;
  return found;
}
