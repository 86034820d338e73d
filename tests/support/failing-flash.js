import assert from "node:assert/strict";
import { MemoryFlash } from "#hardware/storage/memory-flash.js";

export class PowerCut extends Error {}

/** What an erase that is cut short may leave. Each gives a cell's new value; bits only ever rise. */
const PARTIAL_ERASES = [
  (cell) => cell,
  (cell, at, size) => (at < size / 2 ? 0xff : cell),
  (cell, at, size) => (at < size / 2 ? cell : 0xff),
  (cell, at) => (at < 48 ? cell : 0xff),
  (cell, at) => cell | (1 << (at % 7)),
  () => 0xff,
];

/**
 * Flash that loses power after `steps` steps: one for each byte written, and one for each way to leave an erase
 * unfinished. It also counts erases, and insists on aligned writes to erased cells.
 */
export class FailingFlash extends MemoryFlash {
  steps = Number.POSITIVE_INFINITY;
  erases = new Array(this.sectorCount).fill(0);

  /** The same chip as it would be found at the next power-on. */
  copy(steps = Number.POSITIVE_INFINITY) {
    const copy = new FailingFlash(this.sectorCount, this.sectorBytes);
    copy.bytes.set(this.bytes);
    copy.steps = steps;
    return copy;
  }

  erase(sector) {
    const start = sector * this.sectorBytes;
    const cells = this.bytes.subarray(start, start + this.sectorBytes);
    this.#spend(PARTIAL_ERASES.length, (step) =>
      cells.set(cells.map((cell, at) => PARTIAL_ERASES[step](cell, at, cells.length))),
    );
    this.erases[sector]++;
    super.erase(sector);
  }

  write(offset, bytes) {
    assert(offset % 4 === 0 && bytes.length % 4 === 0, "a write is not in whole words");
    assert(
      !this.bytes.subarray(offset, offset + bytes.length).some((cell) => cell !== 0xff),
      "a write covers used cells",
    );
    this.#spend(bytes.length, (step) => {
      super.write(offset, bytes.subarray(0, step));
      // The byte under way gets none of its bits, or some.
      super.write(offset + step, Uint8Array.of(bytes[step] | [0xff, 0x0f, 0xaa][step % 3]));
    });
    super.write(offset, bytes);
  }

  #spend(steps, stopAt) {
    if (this.steps < steps) {
      stopAt(this.steps);
      throw new PowerCut();
    }
    this.steps -= steps;
  }
}

/** Makes a change on a copy of `flash` for each moment at which power can be lost, and yields what is left. */
export function* cutsDuring(flash, change) {
  for (let steps = 0; ; steps++) {
    const copy = flash.copy(steps);
    try {
      return change(copy);
    } catch (error) {
      if (!(error instanceof PowerCut)) throw error;
    }
    yield copy.copy();
  }
}
