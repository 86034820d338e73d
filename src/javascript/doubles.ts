// ECMAScript leaves the last digit of most of `Math` to each engine. These functions take only IEEE 754's basic
// operations, which round alike everywhere, so the order of every operation matters. The methods and coefficients are
// those published with Sun's fdlibm, whose digits V8 and Firefox give too. hardware/javascript has the twins in C.

export const MAX_EXPONENT = 1023;
export const SMALLEST_NORMAL = 2.2250738585072014e-308;
/** Below 2^-27, x² no longer shows beside 1. */
export const TINY = 1 / 0x8000000;
export const TWO_TO_54 = 0x40000000000000;

const bytes = Object.freeze(new DataView(Object.freeze(new ArrayBuffer(8))));

/** The exponent and the first 20 bits of the fraction, without the sign. It grows with |x|. */
export function highWord(x: number): number {
  bytes.setFloat64(0, x);
  return bytes.getInt32(0) & 0x7fffffff;
}

export function fromHighWord(word: number): number {
  bytes.setInt32(0, word);
  bytes.setInt32(4, 0);
  return bytes.getFloat64(0);
}

/** The first 21 bits of x. The product of two such numbers is exact. */
export function head(x: number): number {
  bytes.setFloat64(0, x);
  bytes.setInt32(4, 0);
  return bytes.getFloat64(0);
}

/** floor(log2 |x|), for a finite x other than 0. */
export function exponentOf(x: number): number {
  return Math.abs(x) < SMALLEST_NORMAL ? exponentOf(x * TWO_TO_54) - 54 : (highWord(x) >> 20) - MAX_EXPONENT;
}

/** x × 2^n, rounded once. */
export function scale(x: number, n: number): number {
  const half = n >> 1;
  return x * fromHighWord((MAX_EXPONENT + half) << 20) * fromHighWord((MAX_EXPONENT + n - half) << 20);
}

/** terms[0] + x × (terms[1] + x × …) */
export function polynomial(x: number, terms: readonly number[]): number {
  let sum = terms[terms.length - 1];
  for (let at = terms.length - 2; at >= 0; at--) sum = terms[at] + x * sum;
  return sum;
}

export function isNegative(x: number): boolean {
  return x < 0 || 1 / x < 0;
}

export function withSignOf(x: number, size: number): number {
  return isNegative(x) ? -size : size;
}
