/** The unsigned number in `length` bytes from `start`. Unlike a `DataView`, it allocates nothing and reads 3 bytes too. */
export function numberAt(bytes: Uint8Array, start: number, length: number): number {
  let value = 0;
  for (let at = start + length - 1; at >= start; at--) value = value * 256 + bytes[at];
  return value;
}
