// Records and link messages are ASCII, so that a character is a byte on every engine.

/**
 * XS wraps a string in a new object to find any property of it. So that a loop makes no garbage, it reads `length`
 * once, and calls `charCodeAt.call(text, at)`.
 */
export const { charCodeAt } = String.prototype;

export function asciiBytes(text: string): Uint8Array {
  const { length } = text;
  const bytes = new Uint8Array(length);
  for (let at = 0; at < length; at++) bytes[at] = charCodeAt.call(text, at);
  return bytes;
}

/** Arguments take room on the XS stack, which is small on a board. */
const CHARACTERS_A_CALL = 32;

export function asciiText(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += CHARACTERS_A_CALL) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + CHARACTERS_A_CALL));
  }
  return text;
}

/** JSON in printable ASCII. The codes of `alsoEscaped`, which must occur only within strings, are escaped too. */
export function asciiJson(value: unknown, alsoEscaped?: readonly number[]): string {
  const json = JSON.stringify(value);
  let text = "";
  let copied = 0;
  for (let at = 0, length = json.length; at < length; at++) {
    const code = charCodeAt.call(json, at);
    if (code < 0x7f && !alsoEscaped?.includes(code)) continue;
    text += `${json.slice(copied, at)}\\u${code.toString(16).padStart(4, "0")}`;
    copied = at + 1;
  }
  return copied === 0 ? json : text + json.slice(copied);
}
