// A label starts each sector and each entry of the flash store: a text and a number. Its layout is the same in
// every version.

import { asciiText } from "../../src/bytes/ascii.js";
import { crc32 } from "../../src/bytes/crc32.js";
import { kernels } from "../../src/bytes/kernels.js";

/** Offsets in one copy: ASCII padded with zeros, then two little-endian 32-bit words. */
const enum Field {
  Number = 16,
  Checksum = 20,
  End = 24,
}

/** A label is written twice over, so that one damaged byte can't make a record vanish or an older one return. */
export const LABEL_BYTES = 2 * Field.End;

export function encodeLabel(text: string, number: number): Uint8Array {
  const bytes = new Uint8Array(LABEL_BYTES);
  kernels.writeAscii(bytes, text);
  setWord(bytes, Field.Number, number);
  setWord(bytes, Field.Checksum, crc32(bytes, 0, Field.Checksum));
  return bytes.copyWithin(Field.End, 0, Field.End);
}

/** A `DataView` would be garbage at each save. */
function setWord(bytes: Uint8Array, start: number, word: number): void {
  for (let at = 0; at < 4; at++) bytes[start + at] = word >>> (8 * at);
}

/** Reads labels where they lie, since a start-up reads over a thousand. A `copy` is an offset that `copyAt` gave. */
export class LabelReader {
  readonly #view: DataView;

  constructor(private readonly bytes: Uint8Array) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** The label's first valid copy, or −1: the place is blank, or power was lost while it was written. */
  copyAt(offset: number): number {
    for (let copy = offset; copy < offset + LABEL_BYTES; copy += Field.End) {
      const end = copy + Field.Checksum;
      if (this.#view.getInt32(end, true) === kernels.crc32(this.bytes, copy, end)) return copy;
    }
    return -1;
  }

  number(copy: number): number {
    return this.#view.getUint32(copy + Field.Number, true);
  }

  text(copy: number): string {
    return asciiText(this.bytes.subarray(copy, this.bytes.indexOf(0, copy)));
  }

  /** `textHash` of the text. */
  hash(copy: number): number {
    return kernels.crc32(this.bytes, copy, this.bytes.indexOf(0, copy));
  }

  haveSameText(copy: number, other: number): boolean {
    const view = this.#view;
    for (let at = 0; at < Field.Number; at += 4)
      if (view.getInt32(copy + at) !== view.getInt32(other + at)) return false;
    return true;
  }
}

export function textHash(text: string): number {
  return kernels.crc32(text, 0, Field.Number);
}
