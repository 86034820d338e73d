/** Directions, and spins in radians a step, are in 1,024ths. */
export const enum Fixed {
  Bits = 10,
  One = 1 << Bits,
}

/**
 * Drops a product's fraction toward zero: a bare shift rounds down, which would favour the left. Negate the
 * product, not the result, since XS holds −0 as a float and so every sum that it enters.
 */
export function whole(product: number): number {
  return (product < 0 ? product + (Fixed.One - 1) : product) >> Fixed.Bits;
}

const enum Table {
  Size = 1024,
  /** An entry serves 2¹⁴ squared lengths. */
  Shift = 14,
  /** Entries before this one are too coarse to use. */
  FirstFine = (Size / 4) << Shift,
}

const INVERSE_ROOTS = Int32Array.from({ length: Table.Size }, (_, entry) =>
  Math.round(Fixed.One ** 2 / Math.sqrt((entry + 0.5) * 2 ** Table.Shift)),
);

/** What to multiply a vector shorter than 4,096 by, before `whole`, to make it a direction. */
export function inverseLength(squaredLength: number): number {
  if (squaredLength === 0) return 0;
  let doublings = 0;
  while (squaredLength << (2 * doublings) < Table.FirstFine) doublings++;
  return INVERSE_ROOTS[(squaredLength << (2 * doublings)) >> Table.Shift] << doublings;
}
