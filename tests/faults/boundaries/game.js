// Each key goes one step nearer to one of a board's limits. See ../boundaries.js.
import { defineGame } from "quadcade";

class Cell {
  #next;
  constructor(next) {
    this.#next = next;
  }
  get next() {
    return this.#next;
  }
}

const nested = (depth, wrap) => {
  let value = 0;
  for (let level = 0; level < depth; level++) value = wrap(value);
  return value;
};
const times = (count, work) => {
  for (let turn = 0; turn < count; turn++) work();
};
const calls = (depth) => (depth > 0 ? 1 + calls(depth - 1) : 0);
const callbacks = (depth) => depth > 0 && [depth - 1].some(callbacks);
const conversions = (depth) => +{ valueOf: () => (depth > 0 ? conversions(depth - 1) : 0) };

export default defineGame({
  title: "Boundaries",
  start() {
    const list = [];
    const map = new Map();
    let chain;
    let steps = 0;
    const probes = {
      a: () => times(10, () => list.push({ x: steps, y: 0 })),
      b: () => times(20, () => (chain = { chain })),
      c: () => list.push(new Uint8Array(400)),
      d: () => times(10, () => list.push(`text ${list.length}`)),
      e: () => times(5, () => list.push(() => steps)),
      f: () => times(10, () => map.set(map.size, steps)),
      g: () => times(10, () => (chain = [chain])),
      h: () => times(10, () => (chain = new Cell(chain))),
      i: () => calls(steps),
      j: () => callbacks(steps),
      k: () => conversions(steps),
      m: () => JSON.stringify(nested(steps, (inner) => [inner])),
      n: () => JSON.stringify(nested(steps, (inner) => ({ inner }))),
      o: () => JSON.parse(`${"[".repeat(steps)}${"]".repeat(steps)}`),
    };
    return {
      key(key) {
        steps++;
        probes[key]();
      },
    };
  },
});
