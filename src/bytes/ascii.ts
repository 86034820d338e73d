// Records and link messages are ASCII, so that a character is a byte on every engine.
import { kernels } from "./kernels.js";

/**
 * XS wraps a string in a new object to find any property of it. So that a loop makes no garbage, it reads `length`
 * once, and calls `charCodeAt.call(text, at)`.
 */
export const { charCodeAt } = String.prototype;

export function asciiBytes(text: string): Uint8Array {
  const bytes = new Uint8Array(kernels.lengthOf(text));
  kernels.writeAscii(bytes, text);
  return bytes;
}

export function asciiText(bytes: Uint8Array): string {
  return kernels.readAscii(bytes);
}

const enum Code {
  Space = 0x20,
  Hash = 0x23,
}

export function isPrintable(text: string): boolean {
  return kernels.findSpecial(text, Code.Space, 0) < 0;
}

/** JSON in printable ASCII. As `oneWord`, it has no space and no `#` either. */
export function asciiJson(value: unknown, oneWord = false): string {
  const least = oneWord ? Code.Space + 1 : Code.Space;
  const other = oneWord ? Code.Hash : 0;
  let text = "";
  for (let rest = JSON.stringify(value); ; ) {
    const at = kernels.findSpecial(rest, least, other);
    if (at < 0) return text === "" ? rest : text + rest;
    text += `${rest.slice(0, at)}\\u${charCodeAt.call(rest, at).toString(16).padStart(4, "0")}`;
    rest = rest.slice(at + 1);
  }
}
