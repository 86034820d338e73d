import { Cell, overhangOf } from "./art-format.js";
import { bitsFor, type ImageSource } from "./encode-art.js";
import { LayerLimit, LayerPart } from "./layer-format.js";

export interface LayerSource {
  readonly columns: number;
  readonly rows: number;
  /** In pixels of art. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** A `Cell` for each, row by row. Without them, all are empty. */
  readonly cells?: ArrayLike<number>;
}

/**
 * The bytes of a `TileLayer`. `images` are those of the art that it will be drawn from.
 * Without them, the layer measures its tiles when it is first drawn.
 */
export function encodeLayer(layer: LayerSource, images?: readonly ImageSource[]): Uint8Array {
  const { columns, rows, cellWidth, cellHeight, cells = [0] } = layer;
  const within = (value: number, most: number) => Number.isInteger(value) && value >= 1 && value <= most;
  if (
    !within(columns, LayerLimit.Side) ||
    !within(rows, LayerLimit.Side) ||
    columns * rows > LayerLimit.Cells
  )
    throw new RangeError(
      `a map has 1 to ${LayerLimit.Side} cells each way, and ${LayerLimit.Cells} in all, not ${columns}×${rows}`,
    );
  if (!within(cellWidth, 255) || !within(cellHeight, 255))
    throw new RangeError(`a map's cell has 1 to 255 pixels each way, not ${cellWidth}×${cellHeight}`);

  const places = new Map<number, number>();
  for (let at = 0; at < cells.length; at++) if (!places.has(cells[at])) places.set(cells[at], places.size);
  const bits = bitsFor(places.size);
  const start = LayerPart.Table + 2 * places.size;
  const bytes = new Uint8Array(start + Math.ceil((columns * rows * bits) / 8));
  const view = new DataView(bytes.buffer);
  let overhang: number = images ? 0 : LayerLimit.Unmeasured;
  for (const [cell, place] of places) {
    view.setUint16(LayerPart.Table + 2 * place, cell, true);
    if (cell === 0 || !images) continue;
    const { width, height, offsetX = 0, offsetY = 0 } = images[(cell & Cell.Image) - 1];
    const tile = { fullWidth: width, fullHeight: height, offsetX, offsetY };
    overhang = Math.max(overhang, overhangOf(tile, cell, cellWidth, cellHeight));
  }
  view.setUint16(LayerPart.Columns, columns, true);
  view.setUint16(LayerPart.Rows, rows, true);
  bytes.set([cellWidth, cellHeight, overhang, overhang >> 8, bits], LayerPart.CellWidth);
  view.setUint16(LayerPart.TableLength, places.size, true);
  for (let at = 0; at < cells.length && bits > 0; at++) {
    const place = places.get(cells[at]) ?? 0;
    if (bits === 16) view.setUint16(start + 2 * at, place, true);
    else bytes[start + ((at * bits) >> 3)] |= place << ((at * bits) & 7);
  }
  return bytes;
}
