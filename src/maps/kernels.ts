// Boxes against a layer's cells. A build for XS replaces this module, with the same functions in C (hardware/maps).
import { needArrays, needWhole } from "../bytes/argument-checks.js";
import { numberAt } from "../bytes/little-endian.js";
import { Cell } from "../graphics/art-format.js";
import { readerOf } from "../graphics/kernels.js";
import { LayerLimit, LayerPart } from "../graphics/layer-format.js";
import { Fixed } from "./fixed.js";
import { Side } from "./types.js";

type Changes = Uint16Array | undefined;

interface Axis {
  readonly cells: number;
  readonly cellSize: number;
  readonly start: number;
  readonly length: number;
}

/** Checks a box, and gives its two axes. A box of no width or height is as thin as can be. */
function axesOf(stored: Uint8Array, left: number, top: number, width: number, height: number): Axis[] {
  needWhole(-Fixed.Most, Fixed.Most, left, top);
  needWhole(0, Fixed.Most, width, height);
  const axis = (cells: LayerPart, size: LayerPart, start: number, length: number) => ({
    cells: Math.min(numberAt(stored, cells, 2), LayerLimit.Side),
    cellSize: Math.max(1, stored[size]) << Fixed.ArtShift,
    start,
    length: Math.max(1, length),
  });
  return [
    axis(LayerPart.Columns, LayerPart.CellWidth, left, width),
    axis(LayerPart.Rows, LayerPart.CellHeight, top, height),
  ];
}

/** The layer's columns or rows that a span covers. */
function covered({ cells, cellSize, start, length }: Axis): number[] {
  const first = Math.max(0, Math.floor(start / cellSize));
  const end = Math.min(cells, Math.ceil((start + length) / cellSize));
  return Array.from({ length: end - first }, (_, at) => first + at);
}

/**
 * Where a box's left ends up on its way to `to`, or its top if `vertical` is 1. A tile is solid on the sides in
 * `sides`, by its `Cell.Image` bits, and on `layerSides`. Only the cells that the box enters count, so it can
 * leave a wall that it starts in.
 */
function sweepBox(
  stored: Uint8Array,
  runs: Changes,
  changed: Changes,
  left: number,
  top: number,
  width: number,
  height: number,
  sides: Uint8Array,
  layerSides: number,
  vertical: number,
  to: number,
): number {
  const cellAt = readerOf(stored, runs, changed);
  const axes = axesOf(stored, left, top, width, height);
  needArrays("Uint8Array", 0, sides);
  needWhole(0, Side.All, layerSides);
  needWhole(0, 1, vertical);
  needWhole(-Fixed.Most, Fixed.Most, to);
  const { start, length, cellSize } = axes[vertical];
  const forward = to > start;
  const facing = [Side.Right, Side.Left, Side.Bottom, Side.Top][2 * vertical + Number(forward)];
  const lanes = covered(axes[1 - vertical]);
  const way = covered({
    ...axes[vertical],
    start: Math.min(start, to),
    length: Math.abs(to - start) + length,
  });
  for (const at of forward ? way : way.reverse()) {
    const stop = forward ? at * cellSize - length : (at + 1) * cellSize;
    if (forward ? stop < start : stop > start) continue;
    const cells = lanes.map((lane) => (vertical ? cellAt(lane, at) : cellAt(at, lane)));
    if (cells.some((cell) => cell !== 0 && (layerSides | sides[cell & Cell.Image]) & facing)) return stop;
  }
  return to;
}

/** The first cell under a box, counted row by row and from `from` on, that has one of `images`. Or else −1. */
function findTile(
  stored: Uint8Array,
  runs: Changes,
  changed: Changes,
  left: number,
  top: number,
  width: number,
  height: number,
  images: Int16Array,
  from: number,
): number {
  const cellAt = readerOf(stored, runs, changed);
  const [across, down] = axesOf(stored, left, top, width, height);
  needArrays("Int16Array", 0, images);
  needWhole(0, LayerLimit.Side ** 2, from);
  const columns = covered(across);
  for (const row of covered(down).filter((row) => (row + 1) * across.cells > from)) {
    for (const column of columns) {
      const at = row * across.cells + column;
      const image = (cellAt(column, row) & Cell.Image) - 1;
      if (at >= from && image >= 0 && images.includes(image)) return at;
    }
  }
  return -1;
}

export const kernels = Object.freeze({ sweepBox, findTile });
