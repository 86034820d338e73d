import type { RecordKind } from "../../src/console/saves.js";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../src/graphics/scene-format.js";
import type { Finger } from "./touch-pad.js";

export interface Spot {
  readonly x: number;
  readonly y: number;
}

const enum Cross {
  Left = 64,
  Top = 48,
  Width = SCREEN_WIDTH - 2 * Left,
  Height = SCREEN_HEIGHT - 2 * Top,
}

/** The first three fix the map, however the panel is turned, mirrored or skewed. The fourth checks it. */
export const CROSSES: readonly Spot[] = Object.freeze([
  Object.freeze({ x: Cross.Left, y: Cross.Top }),
  Object.freeze({ x: Cross.Left + Cross.Width, y: Cross.Top }),
  Object.freeze({ x: Cross.Left, y: Cross.Top + Cross.Height }),
  Object.freeze({ x: Cross.Left + Cross.Width, y: Cross.Top + Cross.Height }),
]);

/** In screen pixels: less than a row of the menu. */
const TOLERANCE = 32;

/** What the sensor read at each of `CROSSES`. */
export type Calibration = readonly Spot[];

export const CALIBRATION_RECORD: RecordKind<Calibration> = Object.freeze({
  name: "touch",
  version: 1,
  parse: (data: unknown) => (Array.isArray(data) && isValid(data) ? data : undefined),
});

/** False for touches that missed their crosses. Those in one line, or that are no numbers, map to NaN. */
export function isValid(calibration: Calibration): boolean {
  if (calibration.length !== CROSSES.length) return false;
  const { x, y } = project(calibration, calibration[3]);
  return Math.abs(x - CROSSES[3].x) <= TOLERANCE && Math.abs(y - CROSSES[3].y) <= TOLERANCE;
}

/** A finger as the sensor read it, in screen pixels. With no calibration, the sensor reads a 320×240 panel's. */
export function onScreen(finger: Finger, calibration: Calibration | undefined): Finger {
  const { x, y } = calibration ? project(calibration, finger) : { x: finger.x * 2, y: finger.y * 2 };
  return { id: finger.id, x: clamp(x, SCREEN_WIDTH), y: clamp(y, SCREEN_HEIGHT) };
}

function project([origin, right, below]: Calibration, reading: Spot): Spot {
  const area = (first: Spot, second: Spot) =>
    (first.x - origin.x) * (second.y - origin.y) - (first.y - origin.y) * (second.x - origin.x);
  const whole = area(right, below);
  return {
    x: Cross.Left + (Cross.Width * area(reading, below)) / whole,
    y: Cross.Top + (Cross.Height * area(right, reading)) / whole,
  };
}

function clamp(value: number, size: number): number {
  return Math.min(Math.max(Math.round(value), 0), size - 1);
}
