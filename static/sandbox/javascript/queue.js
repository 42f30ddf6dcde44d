// The Queue that LeetCode has ready, with the methods of the one in datastructures-js.

export class Queue {
  // A plain field, so that a trace shows it and a repair can put it back.
  items;

  constructor(items = []) {
    this.items = [...items];
  }

  static fromArray(items) {
    return new Queue(items);
  }

  enqueue(item) {
    this.items.push(item);
    return this;
  }

  push(item) {
    return this.enqueue(item);
  }

  dequeue() {
    return this.isEmpty() ? null : this.items.shift();
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return this.isEmpty() ? null : this.items[0];
  }

  back() {
    return this.isEmpty() ? null : this.items.at(-1);
  }

  size() {
    return this.items.length;
  }

  isEmpty() {
    return this.items.length === 0;
  }

  toArray() {
    return [...this.items];
  }

  clear() {
    this.items = [];
  }

  clone() {
    return new Queue(this.items);
  }
}
