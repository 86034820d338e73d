// Checks of what a game gives, so that a mistake is reported in its own words, at the line that made it.
import { Limit } from "./twins/format.js";

export function wholeOption(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}`);
}

/** The engine's loops have no guard, so time that is endless must not reach them. */
export function passedMs(ms: number): number {
  if (ms >= 0 && ms <= Limit.AdvanceMs) return +ms;
  throw new RangeError(`advance takes the milliseconds that have passed, 0 to ${Limit.AdvanceMs}, not ${ms}`);
}
