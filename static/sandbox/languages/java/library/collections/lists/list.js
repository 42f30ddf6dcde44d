// List, and what any list can do with only `get`, `set`, `add` and `remove` at an index.

import { ABSTRACT, declare, isInstance } from "../../declaring.js";
import { signaturesOf } from "../../hidden-classes.js";
import { host, spendOn } from "../../host.js";
import { areEqual, hashOf, nonNull } from "../../values.js";
import { badIndex, cannotChange, checkPlace, illegalArgument } from "../faults.js";
import { itemsOf } from "../items.js";
import { orderOf, sortItems } from "../sorting.js";
import { ListCursor } from "./cursor.js";
import { IMMUTABLE_LIST_MAKERS } from "./fixed-lists.js";
import { subListOf } from "./sub-list.js";

declare("interface java.util.RandomAccess");

export function indexIn(items, wanted) {
  let index = 0;
  while (index < items.length && !areEqual(wanted, items[index])) index++;
  spendOn(index);
  return index < items.length ? index : -1;
}

function hashOfItems(items) {
  spendOn(items.length);
  let hash = 1;
  for (const item of items) hash = (Math.imul(hash, 31) + hashOf(item)) | 0;
  return hash;
}

const LIST_METHODS = {
  "E get(int index)": ABSTRACT,
  "E set(int index, E item)": cannotChange,
  "void add(int index, E item)": cannotChange,
  "E remove(int index)": cannotChange,
  "boolean addAll(int index, Collection<? extends E> others)"(index, others) {
    checkPlace(index, this.size$0());
    const items = itemsOf(others);
    for (const item of items) this.add$int$Object(index++, item);
    return items.length > 0;
  },
  "int indexOf(Object item)"(item) {
    return indexIn(this.readItems(), item);
  },
  "int lastIndexOf(Object wanted)"(wanted) {
    const items = this.readItems();
    const index = items.findLastIndex((item) => areEqual(wanted, item));
    spendOn(items.length - index);
    return index;
  },
  "ListIterator<E> listIterator()"() {
    return this.listIterator$int(0);
  },
  "ListIterator<E> listIterator(int index)"(index) {
    checkPlace(index, this.size$0());
    return new ListCursor(this, index);
  },
  "List<E> subList(int from, int to)"(from, to) {
    if (from < 0) throw badIndex(`fromIndex = ${from}`);
    if (to > this.knownSize()) throw badIndex(`toIndex = ${to}`);
    if (from > to) throw illegalArgument(`fromIndex(${from}) > toIndex(${to})`);
    return subListOf(this, from, to);
  },
};

function replaceEach(list, replace) {
  for (const cursor = list.listIterator$0(); cursor.hasNext$0(); host.spend(1)) cursor.set$1(replace(cursor.next$0()));
}

export function overwrite(list, items) {
  let index = 0;
  replaceEach(list, () => items[index++]);
}

const List = declare("interface java.util.List<E> extends Collection<E>", {
  ...signaturesOf(LIST_METHODS),
  ...IMMUTABLE_LIST_MAKERS,
  "default void sort(Comparator<? super E> comparator)"(comparator) {
    overwrite(this, sortItems(itemsOf(this), orderOf(comparator)));
  },
  "default void replaceAll(UnaryOperator<E> change)"(change) {
    nonNull(change);
    replaceEach(this, (item) => change.apply$1(item));
  },
});

declare("abstract class java.util.AbstractList<E> extends AbstractCollection<E> implements List<E>", {
  "protected AbstractList()"() {},
  ...LIST_METHODS,
  "boolean add(E item)"(item) {
    this.add$int$Object(this.size$0(), item);
    return true;
  },
  "Iterator<E> iterator()"() {
    return new ListCursor(this, 0);
  },
  "void clear()"() {
    this.removeRange$int$int(0, this.size$0());
  },
  "protected void removeRange(int from, int to)"(from, to) {
    const cursor = this.listIterator$int(from);
    spendOn(to - from);
    for (let index = from; index < to; index++) {
      cursor.next$0();
      cursor.remove$0();
    }
  },
  "boolean equals(Object other)"(other) {
    if (other === this || !isInstance(other, List)) return other === this;
    const [items, others] = [this.readItems(), other.readItems?.() ?? itemsOf(other)];
    if (items.length !== others.length) return false;
    spendOn(items.length);
    return items.every((item, index) => areEqual(item, others[index]));
  },
  "int hashCode()"() {
    return hashOfItems(this.readItems());
  },
  /** The items in a JavaScript array, which may be the list's own. */
  readItems() {
    return itemsOf(this);
  },
  // A sublist answers these two without asking whether it is still good, as it does when asked for its size.
  knownSize() {
    return this.size$0();
  },
  currentChanges() {
    return this.changes;
  },
});
