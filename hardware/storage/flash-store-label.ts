import { asciiText } from "../../src/bytes/ascii.js";
import { crc32 } from "../../src/bytes/crc32.js";
import { kernels } from "../../src/bytes/kernels.js";

/** What starts each sector and each entry of the flash store. Its layout is the same in every version. */
export interface Label {
  readonly text: string;
  readonly number: number;
}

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

/** Undefined when neither copy is whole: the place is blank, or power was lost while it was written. */
export function decodeLabel(bytes: Uint8Array): Label | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, LABEL_BYTES);
  for (let copy = 0; copy < LABEL_BYTES; copy += Field.End) {
    if (view.getUint32(copy + Field.Checksum, true) !== crc32(bytes, copy, copy + Field.Checksum)) continue;
    const text = asciiText(bytes.subarray(copy, bytes.indexOf(0, copy)));
    return { text, number: view.getUint32(copy + Field.Number, true) };
  }
  return undefined;
}
