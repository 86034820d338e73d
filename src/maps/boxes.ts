// Hands a game's boxes to the kernels. These run many times in a frame, so they are written out, and make no garbage.
import type { TileLayer } from "../graphics/tile-layer.js";
import { Fixed } from "./fixed.js";
import { kernels } from "./kernels.js";
import type { MapLayer } from "./map-source.js";
import type { Box } from "./types.js";

/** Moves a box's x to `to`, or its y if `vertical` is 1, or as near as it can get. Returns whether it was stopped. */
export function sweep(
  layers: readonly MapLayer[],
  sides: Uint8Array,
  box: Box,
  vertical: 0 | 1,
  to: number,
): boolean {
  const { x, y, width, height } = box;
  const goal = ((to < Fixed.Far && to > -Fixed.Far ? to : Math.sign(to) * Fixed.Far) * Fixed.One) | 0;
  let reached = goal;
  for (let at = isNear(x, y, width, height) ? layers.length - 1 : -1; at >= 0; at--) {
    const layer = layers[at];
    if (!layer.mayBlock) continue;
    const { cells } = layer;
    const left = cells.offsetX << Fixed.ArtShift;
    const top = cells.offsetY << Fixed.ArtShift;
    const origin = vertical ? top : left;
    // biome-ignore format: a layer, a box, what is solid, and the way
    reached = origin + kernels.sweepBox(
      cells.stored, cells.runs, cells.changed,
      ((x * Fixed.One) | 0) - left, ((y * Fixed.One) | 0) - top, (width * Fixed.One) | 0, (height * Fixed.One) | 0,
      sides, layer.sides,
      vertical, reached - origin,
    );
  }
  const place = reached === goal ? to : reached / Fixed.One;
  if (vertical) box.y = place;
  else box.x = place;
  return reached !== goal;
}

/** The first cell under a box, counted row by row and from `from` on, that has one of `images`. Or else −1. */
export function findTile(cells: TileLayer, box: Readonly<Box>, images: Int16Array, from: number): number {
  const { x, y, width, height } = box;
  if (!isNear(x, y, width, height)) return -1;
  const left = ((x * Fixed.One) | 0) - (cells.offsetX << Fixed.ArtShift);
  const top = ((y * Fixed.One) | 0) - (cells.offsetY << Fixed.ArtShift);
  // biome-ignore format: a layer, a box, and what to find
  return kernels.findTile(
    cells.stored, cells.runs, cells.changed,
    left, top, (width * Fixed.One) | 0, (height * Fixed.One) | 0,
    images, from,
  );
}

/** False for a box that has fallen so far that it can touch nothing. */
function isNear(x: number, y: number, width: number, height: number): boolean {
  const sized = width >= 0 && height >= 0 && width + height <= 2 * Fixed.Far;
  if (sized && x < Fixed.Far && x > -Fixed.Far && y < Fixed.Far && y > -Fixed.Far) return true;
  if (sized && Number.isFinite(x + y)) return false;
  throw new RangeError(
    `a box has the numbers x, y, width and height, not ${x}, ${y}, ${width} and ${height}`,
  );
}

/** Whether two boxes share any area. Those that only lie side by side do not. */
export function overlap(one: Readonly<Box>, other: Readonly<Box>): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}
