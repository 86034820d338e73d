// The regulation lane. X runs right from its middle; Y runs from the head pin toward the pit.

/** Lengths are in 400ths of an inch, so that the regulation sizes are whole numbers. */
export const enum Length {
  Inch = 400,
  HalfLane = 20.75 * Inch,
  Gutter = 9.25 * Inch,
  /** From the middle to the side wall that pins bounce off. */
  Kickback = HalfLane + Gutter,
  FoulLine = -720 * Inch,
  /** The oil ends here, so a hook starts to grip. */
  BreakPoint = -246 * Inch,
  Pit = 35 * Inch,
  /** The back of the pit, which stops all that reaches it. */
  Cushion = Pit + 10 * Inch,
  BallRadius = 4.25 * Inch,
  PinRadius = 2.375 * Inch,
  /** From the middle of a fallen pin to the centre of either rounded end. */
  PinReach = 4.5 * Inch,
  PinSpacing = 12 * Inch,
  /** The spacing times √3 ÷ 2. */
  RowSpacing = 4157,
}

export const enum Hook {
  Left = -1,
  Straight,
  Right,
}

/** A set of pins, with pin 1 in the lowest bit. */
export type Rack = number;

export const PIN_COUNT = 10;
export const FULL_RACK: Rack = (1 << PIN_COUNT) - 1;

/** Each pin's place, in half spacings from the middle and in rows from the head pin. */
export const PIN_COLUMNS: readonly number[] = Object.freeze([0, -1, 1, -2, 0, 2, -3, -1, 1, 3]);
export const PIN_ROWS: readonly number[] = Object.freeze([0, 1, 1, 2, 2, 2, 3, 3, 3, 3]);

/** The pins of a rack by their numbers, 1 to 10. */
export function pinsOf(rack: Rack): number[] {
  const pins = [];
  for (let pin = 0; pin < PIN_COUNT; pin++) if (rack & (1 << pin)) pins.push(pin + 1);
  return pins;
}

export function countOf(rack: Rack): number {
  let count = 0;
  for (let rest = rack; rest !== 0; rest >>= 1) count += rest & 1;
  return count;
}

/** How far a hook has pulled the ball aside by `y`. Steady friction makes a parabola: 13 in, and 6° at the pins. */
export function hookDrift(y: number): number {
  const gripped = y > Length.BreakPoint ? (y - Length.BreakPoint) >> 4 : 0;
  return (((gripped * gripped) >> 10) * 9) >> 6;
}

export function isInGutter(x: number): boolean {
  return x > Length.HalfLane || x < -Length.HalfLane;
}

/** Whether the head pin is down and a gap parts the pins that stand, seen from the foul line. */
export function isSplit(rack: Rack): boolean {
  if (rack & 1) return false;
  let columns = 0;
  for (let pin = 0; pin < PIN_COUNT; pin++) if (rack & (1 << pin)) columns |= 1 << (PIN_COLUMNS[pin] + 3);
  // This counts the runs of columns, by their right-hand ends.
  return countOf(columns & ~(columns >> 1)) > 1;
}
