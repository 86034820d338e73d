// Records and link messages are ASCII, so that a character is a byte on every engine.

export function asciiBytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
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

/** JSON in printable ASCII. Characters of `alsoEscaped`, which must occur only within strings, are escaped too. */
export function asciiJson(value: unknown, alsoEscaped = ""): string {
  const json = JSON.stringify(value);
  let text = "";
  let copied = 0;
  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code < 0x7f && (alsoEscaped.length === 0 || !alsoEscaped.includes(json[at]))) continue;
    text += `${json.slice(copied, at)}\\u${code.toString(16).padStart(4, "0")}`;
    copied = at + 1;
  }
  return text + json.slice(copied);
}
