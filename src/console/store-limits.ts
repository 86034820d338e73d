import { charCodeAt, isPrintable } from "../bytes/ascii.js";
import { kernels } from "../bytes/kernels.js";
import { MAX_RECORD_LENGTH } from "./host.js";

const MAX_NAME_LENGTH = 15;

const enum Code {
  Hyphen = 0x2d,
  Zero = 0x30,
  Nine = 0x39,
  A = 0x61,
  Z = 0x7a,
}

export function isRecordName(name: string): boolean {
  if (typeof name !== "string") return false;
  const length = kernels.lengthOf(name);
  for (let at = 0; at < length; at++) {
    const code = charCodeAt.call(name, at);
    if (code >= Code.A ? code > Code.Z : code !== Code.Hyphen && (code < Code.Zero || code > Code.Nine))
      return false;
  }
  return length > 0 && length <= MAX_NAME_LENGTH;
}

/** Throws unless every `Store` could hold this, so that a desktop accepts nothing that a board would not. */
export function checkStorable(name: string, record = ""): void {
  if (!isRecordName(name))
    throw new RangeError(`A record's name is 1 to ${MAX_NAME_LENGTH} of a-z, 0-9 and -`);
  if (kernels.lengthOf(record) > MAX_RECORD_LENGTH || !isPrintable(record))
    throw new RangeError(`A record is at most ${MAX_RECORD_LENGTH} printable ASCII characters`);
}
