// Hands a game's boxes to the kernels. These run many times in a frame, so they are written out, and make no garbage.
import { Fixed } from "./fixed.js";
import { kernels } from "./kernels.js";
import type { MapLayer } from "./map-source.js";
import { type Box, Side } from "./types.js";

/** A cell of one of several layers is `layer << Shift | cell`, with cells counted row by row. */
export const enum Place {
  Shift = 20,
  Cell = (1 << Shift) - 1,
}

/** See `TileMap.move`. `sides` is as in `MapSource`. */
export function moveBox(
  walls: readonly MapLayer[],
  sides: Uint8Array,
  box: Box,
  dx: number,
  dy: number,
): number {
  const { x, y, width, height } = box;
  const toX = x + dx;
  const toY = y + dy;
  if (
    !(toX < Fixed.Far && toX > -Fixed.Far && toY < Fixed.Far && toY > -Fixed.Far && width >= 0 && height >= 0)
  )
    return moveFar(walls, sides, box, dx, dy);
  const top = (y * Fixed.One) | 0;
  const across = (width * Fixed.One) | 0;
  const down = (height * Fixed.One) | 0;
  let left = (x * Fixed.One) | 0;
  let touched = 0;
  box.x = toX;
  box.y = toY;
  for (let vertical = dx === 0 ? 1 : 0, end = dy === 0 ? 1 : 2; vertical < end; vertical++) {
    const goal = ((vertical ? toY : toX) * Fixed.One) | 0;
    let reached = goal;
    for (let at = walls.length; at-- > 0; ) {
      const { cells, sides: layerSides } = walls[at];
      const originX = cells.offsetX << Fixed.ArtShift;
      const originY = cells.offsetY << Fixed.ArtShift;
      const origin = vertical ? originY : originX;
      // biome-ignore format: a layer, a box, what is solid, and the way
      reached = origin + kernels.sweepBox(
        cells.stored, cells.runs, cells.changed,
        left - originX, top - originY, across, down,
        sides, layerSides,
        vertical, reached - origin,
      );
    }
    left = reached;
    if (reached === goal) continue;
    if (vertical) box.y = reached / Fixed.One;
    else box.x = reached / Fixed.One;
    touched |= vertical ? (dy > 0 ? Side.Bottom : Side.Top) : dx > 0 ? Side.Right : Side.Left;
  }
  return touched;
}

/** A box that falls for ever is held at the edge of what the kernels can count, far from any map. */
function moveFar(walls: readonly MapLayer[], sides: Uint8Array, box: Box, dx: number, dy: number): number {
  checkBox(box);
  if (!(Number.isFinite(dx) && Number.isFinite(dy)))
    throw new RangeError(`move takes a box and two distances, not ${dx} and ${dy}`);
  const held = (place: number) => Math.max(1 - Fixed.Far, Math.min(place, Fixed.Far - 1));
  const [toX, toY] = [held(box.x + dx), held(box.y + dy)];
  [box.x, box.y] = [held(box.x), held(box.y)];
  return moveBox(walls, sides, box, toX - box.x, toY - box.y);
}

/** The first `Place` under a box, from `from` on, that has one of `images`. Or else −1. */
export function findTile(
  layers: readonly MapLayer[],
  box: Readonly<Box>,
  images: Int16Array,
  from: number,
): number {
  const { x, y, width, height } = box;
  if (!(x < Fixed.Far && x > -Fixed.Far && y < Fixed.Far && y > -Fixed.Far && width >= 0 && height >= 0)) {
    checkBox(box);
    return -1;
  }
  const left = (x * Fixed.One) | 0;
  const top = (y * Fixed.One) | 0;
  const across = (width * Fixed.One) | 0;
  const down = (height * Fixed.One) | 0;
  for (
    let at = from >> Place.Shift, first = from & Place.Cell, count = layers.length;
    at < count;
    at++, first = 0
  ) {
    const { cells } = layers[at];
    // biome-ignore format: a layer, a box, and what to find
    const cell = kernels.findTile(
      cells.stored, cells.runs, cells.changed,
      left - (cells.offsetX << Fixed.ArtShift), top - (cells.offsetY << Fixed.ArtShift), across, down,
      images, first,
    );
    if (cell >= 0) return (at << Place.Shift) | cell;
  }
  return -1;
}

function checkBox({ x, y, width, height }: Readonly<Box>): void {
  if (![x, y, width, height].every(Number.isFinite) || width < 0 || height < 0)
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
