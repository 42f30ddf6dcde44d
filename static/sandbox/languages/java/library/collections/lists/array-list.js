// ArrayList, and what Vector shares with it.

import { declare } from "../../declaring.js";
import { allowSize, host, spendOn } from "../../host.js";
import { nonNull } from "../../values.js";
import { badIndex, changedMeanwhile, checkIndex, checkPlace, illegalArgument } from "../faults.js";
import { allowSlots, itemsOf } from "../items.js";
import { observer } from "../observing.js";
import { orderOf, sortItems } from "../sorting.js";
import { indexIn } from "./list.js";

/** Gives each index to `visit` until the items run out or the collection changes, which is then an error. */
function visitUnchanged(collection, visit) {
  const { changes, items } = collection;
  for (let index = 0; index < items.length && collection.changes === changes; index++) {
    host.spend(1);
    visit(index, items[index]);
  }
  if (collection.changes !== changes) throw changedMeanwhile();
}

/** For a collection that is kept in `items`. */
export const KEPT_IN_ITEMS = {
  "int size()"() {
    return this.items.length;
  },
  "boolean contains(Object item)"(item) {
    return indexIn(this.items, item) >= 0;
  },
  "void clear()"() {
    this.items.length = 0;
    this.changes++;
  },
  "void forEach(Consumer<? super E> action)"(action) {
    nonNull(action);
    visitUnchanged(this, (_, item) => action.accept$1(item));
  },
  removeWhere(isUnwanted) {
    const kept = [];
    visitUnchanged(this, (_, item) => isUnwanted(item) || kept.push(item));
    if (kept.length === this.items.length) return false;
    this.items = kept;
    this.changes++;
    return true;
  },
  copyItems() {
    spendOn(this.items.length);
    return this.items.slice();
  },
  peekItems() {
    return this.items;
  },
};

function keep(list, items) {
  allowSlots(items.length);
  list.items = items;
  list.changes = 0;
  return list;
}

/** `checks` has `index(index, size)` and `place(index, size)`, since the two classes word their errors differently. */
export const growingListMembers = (name, checks) => ({
  [`${name}()`]() {
    keep(this, []);
  },
  [`${name}(int capacity)`](capacity) {
    if (capacity < 0) throw illegalArgument(`Illegal Capacity: ${capacity}`);
    keep(this, []);
  },
  [`${name}(Collection<? extends E> others)`](others) {
    keep(this, itemsOf(others));
  },
  ...KEPT_IN_ITEMS,
  "boolean isEmpty()"() {
    return this.items.length === 0;
  },
  "E get(int index)"(index) {
    checks.index(index, this.items.length);
    return this.items[index];
  },
  "E set(int index, E item)"(index, item) {
    checks.index(index, this.items.length);
    const old = this.items[index];
    this.items[index] = item;
    return old;
  },
  "boolean add(E item)"(item) {
    allowSize(this.items.push(item));
    this.changes++;
    observer.onAdd?.(this, item);
    return true;
  },
  "void add(int index, E item)"(index, item) {
    checks.place(index, this.items.length);
    this.insert(index, [item]);
  },
  "boolean addAll(Collection<? extends E> others)"(others) {
    return this.insert(this.items.length, itemsOf(others));
  },
  "boolean addAll(int index, Collection<? extends E> others)"(index, others) {
    checks.place(index, this.items.length);
    return this.insert(index, itemsOf(others));
  },
  "E remove(int index)"(index) {
    checks.index(index, this.items.length);
    return this.removeAt(index);
  },
  "boolean remove(Object item)"(item) {
    const index = indexIn(this.items, item);
    if (index >= 0) this.removeAt(index);
    return index >= 0;
  },
  "protected void removeRange(int from, int to)"(from, to) {
    if (from > to) throw badIndex(`From Index: ${from} > To Index: ${to}`);
    if (from < 0 || to > this.items.length) host.refuse("removeRange beyond the ends of a list");
    spendOn(this.items.length - from);
    this.items.splice(from, to - from);
    this.changes++;
  },
  "void sort(Comparator<? super E> comparator)"(comparator) {
    const { changes } = this;
    sortItems(this.items, orderOf(comparator));
    if (this.changes++ !== changes) throw changedMeanwhile();
  },
  "void replaceAll(UnaryOperator<E> change)"(change) {
    nonNull(change);
    visitUnchanged(this, (index, item) => {
      const changed = change.apply$1(item);
      if (index < this.items.length) this.items[index] = changed;
    });
    this.changes++;
  },
  "void trimToSize()"() {
    this.changes++;
  },
  "void ensureCapacity(int capacity)"() {},
  "Object clone()"() {
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this, { items: this.copyItems() });
  },
  insert(index, added) {
    const { items } = this;
    allowSize(items.length + added.length);
    host.weigh(added.length);
    spendOn(items.length - index);
    if (added.length === 1) items.splice(index, 0, added[0]);
    else for (const item of added.concat(items.splice(index))) items.push(item);
    this.changes++;
    if (observer.onAdd) for (const item of added) observer.onAdd(this, item);
    return added.length > 0;
  },
  removeAt(index) {
    this.changes++;
    if (index === this.items.length - 1) return this.items.pop();
    spendOn(this.items.length - index);
    return this.items.splice(index, 1)[0];
  },
  readItems() {
    return this.items;
  },
  knownSize() {
    return this.items.length;
  },
});

const ArrayList = declare(
  "class java.util.ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable",
  growingListMembers("ArrayList", { index: checkIndex, place: checkPlace }),
);

/** An ArrayList that keeps this JavaScript array. */
export const listOf = (items) => keep(new ArrayList(), items);
