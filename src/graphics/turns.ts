// Angles in whole numbers, so that every target turns a shape to the same pixels. hardware/renderer/turns.h is the twin.

export const enum Turn {
  Steps = 4096,
  Quarter = Steps / 4,
  /** A sine of 1 is 1 shifted by this. */
  SineShift = 14,
}

export function stepsOf(degrees: number): number {
  const turn = 360 * 256;
  return Math.floor(((((Math.trunc(degrees * 256) % turn) + turn) % turn) * 2) / 45);
}

/** By a polynomial of the fifth degree, which is exact at each quarter turn and within 0.0005 between. */
export function sine(steps: number): number {
  const inHalf = steps & (2 * Turn.Quarter - 1);
  const x = Math.min(inHalf, 2 * Turn.Quarter - inHalf) << 4;
  const square = (x * x) >> Turn.SineShift;
  const inner = 10_512 - ((1160 * square) >> Turn.SineShift);
  const size = (x * (25_736 - ((inner * square) >> Turn.SineShift))) >> Turn.SineShift;
  return steps & (2 * Turn.Quarter) ? -size : size;
}

export function cosine(steps: number): number {
  return sine(steps + Turn.Quarter);
}
