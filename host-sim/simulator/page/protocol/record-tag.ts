import { checksumText, crc32 } from "../../../../src/bytes/crc32.js";

/** Stands for a record, or for its absence, in a request's `If-Match`. */
export function recordTag(record: string | undefined): string {
  return `"${record === undefined ? "none" : checksumText(crc32(new TextEncoder().encode(record)))}"`;
}
