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
  const cells = flash.bytes;
  for (let at = 0; at < length; at++)
    if (words[at] !== cells[offset + at]) throw new Error("The flash is worn out");
}
