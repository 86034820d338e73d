/** Reads a pack, which may hold anything. Past its end there are only zeros. */
export class PackBytes {
  constructor(readonly bytes: Uint8Array) {}

  /** Of 1 to 4 bytes. */
  number(start: number, length: number): number {
    const bytes = this.bytes;
    const four = bytes[start] | (bytes[start + 1] << 8) | (bytes[start + 2] << 16) | (bytes[start + 3] << 24);
    return (four & (-1 >>> (32 - 8 * length))) >>> 0;
  }

  /** A copy, which unlike the pack is aligned for wider numbers. */
  copy(start: number, length: number): Uint8Array<ArrayBuffer> {
    const copy = new Uint8Array(length);
    copy.set(this.bytes.subarray(start, start + length));
    return copy;
  }

  /** `count` numbers [2]. */
  numbers(start: number, count: number): Uint16Array {
    return new Uint16Array(this.copy(start, 2 * count).buffer);
  }

  /** A count [2], then as many numbers [2], of which it takes up to `most`. */
  list(start: number, most: number): Uint16Array {
    return this.numbers(start + 2, Math.min(this.number(start, 2), most));
  }
}

export function textOf(charCodes: Uint8Array | Uint16Array): string {
  return String.fromCharCode.apply(undefined, charCodes as unknown as number[]);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
