import { kernels } from "./kernels.js";

const TO_THE_END = 0x3fff_ffff;

/** The CRC-32 of zlib and PNG, over bytes or an ASCII text, from `start` up to `end`. */
export function crc32(data: Uint8Array | string, start = 0, end = TO_THE_END): number {
  return kernels.crc32(data, start, end) >>> 0;
}

/** A checksum as eight lower-case hexadecimal digits. */
export function checksumText(checksum: number): string {
  return checksum.toString(16).padStart(8, "0");
}
