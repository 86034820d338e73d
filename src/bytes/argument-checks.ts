// What hardware/engine/call.c asks of a kernel's arguments, so that a game fails alike on every target.

type Type = "Int32Array" | "Int16Array" | "Uint16Array" | "Uint8Array";

/** It goes by the tag, since a game may have been loaded with typed arrays of its own realm. */
export function needArrays(type: Type, length: number, ...arrays: unknown[]): void {
  for (const array of arrays as (Int32Array | Int16Array | Uint8Array | undefined)[]) {
    if (array?.[Symbol.toStringTag] !== type || array.length < length)
      throw new TypeError(`expected an array made by new ${type}(${length})`);
  }
}

export function needWhole(least: number, most: number, ...values: number[]): void {
  for (const value of values) {
    if (!Number.isInteger(value) || value < least || value > most)
      throw new RangeError(`expected a whole number from ${least} to ${most}`);
  }
}

export function needText(text: string): void {
  if (typeof text !== "string") throw new TypeError("expected a string");
}

export function needShorts(...values: number[]): void {
  needWhole(-0x8000, 0x7fff, ...values);
}

export function needIntegers(...values: number[]): void {
  needWhole(-0x8000_0000, 0x7fff_ffff, ...values);
}
