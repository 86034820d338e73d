import { type LabelReader, textHash } from "./flash-store-label.js";

/**
 * Where each name's latest entry lies in flash, in no order. A `Map` would take some 120 bytes of the XS heap for
 * each name. This takes 8, in shared buffers, which XS keeps outside that heap.
 */
export class RecordIndex {
  size = 0;
  readonly offsets: Int32Array;
  readonly #hashes: Int32Array;
  readonly #labels: LabelReader;

  constructor(labels: LabelReader, capacity: number) {
    this.#labels = labels;
    this.offsets = new Int32Array(new SharedArrayBuffer(capacity * Int32Array.BYTES_PER_ELEMENT));
    this.#hashes = new Int32Array(new SharedArrayBuffer((capacity + 1) * Int32Array.BYTES_PER_ELEMENT));
  }

  /** The offset of the entry of that name, or −1. */
  find(name: string): number {
    const hash = textHash(name);
    for (let row = this.nextRow(hash, 0); row >= 0; row = this.nextRow(hash, row + 1))
      if (this.#labels.text(this.copyOf(row)) === name) return this.offsets[row];
    return -1;
  }

  /** Takes in the entry at `offset`, whose label is valid at `copy`, in place of any of its name. */
  update(offset: number, copy: number, isRemoval: boolean): void {
    const labels = this.#labels;
    const hash = labels.hash(copy);
    let row = this.nextRow(hash, 0);
    while (row >= 0 && !labels.haveSameText(copy, this.copyOf(row))) row = this.nextRow(hash, row + 1);
    if (!isRemoval) {
      if (row < 0) row = this.size++;
      this.offsets[row] = offset;
      this.#hashes[row] = hash;
    } else if (row >= 0) {
      const last = --this.size;
      this.offsets[row] = this.offsets[last];
      this.#hashes[row] = this.#hashes[last];
    }
  }

  /** The valid copy of a row's label. */
  copyOf(row: number): number {
    return this.#labels.copyAt(this.offsets[row]);
  }

  private nextRow(hash: number, from: number): number {
    // The search stops at this, and so skips the unused rows.
    this.#hashes[this.size] = hash;
    const row = this.#hashes.indexOf(hash, from);
    return row < this.size ? row : -1;
  }
}
