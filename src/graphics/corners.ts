import { checkedAngle, checkedNumber, described } from "./scene-checks.js";
import { MAX_CORNERS } from "./scene-format.js";
import { cosine, sine } from "./turns.js";

/** In screen pixels from a shape's place. Within it, the painters' products fit 32 bits. */
const REACH = 16_384;

/** A polygon's corners in dots from its place, turned and scaled. The sums are in 256ths, and exact on every target. */
export function cornersOf(points: ArrayLike<number>, degrees: number, scale: number): number[] {
  const length = typeof points === "object" ? points?.length : undefined;
  if (!(length !== undefined && length >= 4 && length <= 2 * MAX_CORNERS && length % 2 === 0)) {
    const given = length === undefined ? described(points) : `${length} numbers`;
    throw new RangeError(
      `a polygon is a list with an x and a y for each of 2 to ${MAX_CORNERS} corners, not ${given}`,
    );
  }
  const angle = checkedAngle(degrees);
  const fineScale = fine("a polygon's scale", scale);
  const along = Math.floor((fineScale * cosine(angle)) / 256);
  const across = Math.floor((fineScale * sine(angle)) / 256);
  const corners: number[] = [];
  for (let at = 0; at < length; at += 2) {
    const x = fine("a corner's x", points[at]);
    const y = fine("a corner's y", points[at + 1]);
    corners.push(nearestDot(x * along - y * across), nearestDot(x * across + y * along));
  }
  return corners;
}

/** From one end of a line to the other, along one axis, in dots. */
export function dotsBetween(from: number, to: number): number {
  return withinReach(Math.floor(Math.trunc(to) / 2) - Math.floor(Math.trunc(from) / 2));
}

function fine(name: string, value: number): number {
  if (Math.abs(checkedNumber(name, value)) < REACH) return Math.trunc(value * 256);
  throw new RangeError(`${name} must be under ${REACH}, not ${value}`);
}

function nearestDot(length: number): number {
  return withinReach(Math.floor(length / (1 << 23) + 0.5));
}

function withinReach(dots: number): number {
  if (Math.abs(dots) < REACH / 2) return dots;
  throw new RangeError(`a line or a polygon reaches under ${REACH} pixels from its place`);
}
