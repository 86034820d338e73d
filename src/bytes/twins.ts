// The twin of hardware/engine/text.c. In script, XS takes about 60 computrons for each character of a string.
import { needArrays, needShorts, needText, needWhole } from "./argument-checks.js";

const REFLECTED_POLYNOMIAL = 0xedb88320;
const LONGEST = 0x3fff_ffff;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++)
    remainder = (remainder >>> 1) ^ (remainder & 1 ? REFLECTED_POLYNOMIAL : 0);
  return remainder;
});

/** On XS, reading a string's `length` makes garbage. */
export function lengthOf(text: string): number {
  needText(text);
  return text.length;
}

/** Writes the low byte of each character, for as many as there is room. Returns how many the text has. */
export function writeAscii(bytes: Uint8Array, text: string): number {
  needArrays("Uint8Array", 0, bytes);
  needText(text);
  for (let at = 0; at < text.length && at < bytes.length; at++) bytes[at] = text.charCodeAt(at);
  return text.length;
}

/** A character for each byte. */
export function readAscii(bytes: Uint8Array): string {
  needArrays("Uint8Array", 0, bytes);
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** The index of the first character that is below `least`, beyond printable ASCII, or `other`; or −1. */
export function findSpecial(text: string, least: number, other: number): number {
  needText(text);
  needShorts(least, other);
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < least || code > 0x7e || code === other) return at;
  }
  return -1;
}

/** The CRC-32 of zlib, as a signed number, of bytes or of the low bytes of a text. It stops at the data's end. */
export function crc32(data: Uint8Array | string, start: number, end: number): number {
  if (typeof data !== "string") needArrays("Uint8Array", 0, data);
  needWhole(0, LONGEST, start, end);
  let crc = -1;
  for (let at = start; at < end && at < data.length; at++) {
    const byte = typeof data === "string" ? data.charCodeAt(at) : data[at];
    crc = CRC_TABLE[(crc ^ byte) & 0xff] ^ (crc >>> 8);
  }
  return ~crc;
}
