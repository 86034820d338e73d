import { direction, sketch } from "./sketch.js";

export const enum PinArt {
  /** A pin's image is a square with the pin's middle at its centre. */
  Half = 18,
  /** Upright, then 30°, 60° and 90° over. */
  Tilts = 4,
  /** Anticlockwise from the right, seen from above. None points straight down the lane, where it would look upright. */
  Headings = 16,
}

const LENGTH = 33;
/** Half the pin's width in pixels, for each pixel from its foot to its head. */
const PROFILE = Object.freeze([
  2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 4, 4, 4, 3, 3, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 2, 1,
]);
const STRIPES = Object.freeze([19, 20, 22, 23]);
/** How much of a length that points down the lane shows on the screen. */
const FORESHORTENING = 0.5;

/** The upright pin, then each heading of each other tilt. Its white is the tint, to darken it in the pit. */
export function pinImages(): string[][] {
  const images = [pinImage(0, 1)];
  for (let tilt = 1; tilt < PinArt.Tilts; tilt++) {
    const [upright, over] = direction(tilt / 12);
    for (let heading = 0; heading < PinArt.Headings; heading++) {
      const [right, away] = direction((heading + 0.5) / PinArt.Headings);
      images.push(pinImage(over * right, upright * 0.9 + over * away * FORESHORTENING));
    }
  }
  return images;
}

/** `right` and `up` lead from the foot to the head, in pin lengths. */
function pinImage(right: number, up: number): string[] {
  const seen = Math.sqrt(right * right + up * up);
  // A pin that points at the eye would be a blob.
  const shown = Math.min(1, Math.max(seen, FORESHORTENING));
  const axisX = right / seen;
  const axisY = -up / seen;
  // The light comes from the upper left.
  const shadedSide = axisX - axisY >= 0 ? 1 : -1;
  const ends = (LENGTH * shown) / 2 + 1;
  return sketch(2 * PinArt.Half, 2 * PinArt.Half, (column, row) => {
    const x = column + 0.5 - PinArt.Half;
    const y = row - PinArt.Half;
    const across = (y * axisX - x * axisY) * shadedSide;
    if (across > 6 || across < -6) return ".";
    const along = x * axisX + y * axisY;
    if (along >= ends || along <= -ends) return ".";
    const height = Math.floor(along / shown + LENGTH / 2);
    const inside = PROFILE[Math.min(LENGTH - 1, Math.max(0, height))] - Math.abs(across);
    if (height < 0 || height >= LENGTH) return inside > 0 ? "d" : ".";
    if (inside <= 0) return inside > -1 ? "d" : ".";
    if (STRIPES.includes(height)) return "R";
    return across > 0 && inside < (height < 17 ? 2 : 1) ? "g" : "*";
  });
}
