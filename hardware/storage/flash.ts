import { crc32 } from "../../src/bytes/crc32.js";

/** A partition of NOR flash. Erasing sets every bit of a sector, and writing can only clear bits. */
export interface Flash {
  readonly sectorBytes: number;
  readonly sectorCount: number;
  /** The whole partition, in place. It shows each write and erase at once, and looking makes no garbage. */
  readonly bytes: Uint8Array;
  erase(sector: number): void;
  write(offset: number, bytes: Uint8Array): void;
}

export const ERASED = 0xff;
/** On every chip that an ESP32 takes. */
export const SECTOR_BYTES = 4096;
const WORD_BYTES = 4;

/** Flash is written in whole words. */
export function wholeWords(length: number): number {
  return Math.ceil(length / WORD_BYTES) * WORD_BYTES;
}

/** Writes erased cells, padding with zeros to a word. Worn cells fail without a word, so it reads them back. */
export function program(flash: Flash, offset: number, bytes: Uint8Array): void {
  const length = wholeWords(bytes.length);
  let words = bytes;
  if (length > bytes.length) {
    words = new Uint8Array(length);
    words.set(bytes);
  }
  flash.write(offset, words);
  if (crc32(words) !== crc32(flash.bytes, offset, offset + length)) throw new Error("The flash is worn out");
}

/**
 * Cells are all equal if they read the same when shifted by one. As in `program`, they are compared by checksum,
 * which is C: a loop in script would take most of a frame for a long record.
 */
export function isErased(cells: Uint8Array, start: number, end: number): boolean {
  return cells[start] === ERASED && crc32(cells, start, end - 1) === crc32(cells, start + 1, end);
}
