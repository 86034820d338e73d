// The scene's inner loops. A build for XS replaces this module, with the same functions in C (hardware/graphics).
import { needArrays, needIntegers, needShorts, needText, needWhole } from "../bytes/argument-checks.js";
import { numberAt } from "../bytes/little-endian.js";
import { ART_SCALE, layoutOf } from "./art-format.js";
import { Font } from "./font.js";
import { LayerLimit, LayerPart, Run } from "./layer-format.js";
import { Colour } from "./palette.js";
import { Field, Flag, Grid, Kind, MAX_ZOOM, SCREEN_HEIGHT, SCREEN_WIDTH } from "./scene-format.js";

/**
 * Writes images as the cells of a `Tiles` node. Returns the place of the first that the art lacks, or that differs in
 * size from the first; or −1. The first release's art does not know its images' sizes.
 */
function writeTiles(images: Int32Array, art: Uint8Array, pool: Uint8Array, start: number): number {
  needArrays("Int32Array", 0, images);
  needArrays("Uint8Array", 0, art);
  needArrays("Uint8Array", 2 * images.length, pool);
  needWhole(0, pool.length - 2 * images.length, start);
  const first = layoutOf(art, images[0]);
  return images.findIndex((image, at) => {
    const tile = layoutOf(art, image);
    if (!tile || !first) return true;
    if (tile.slots > 0 && (tile.fullWidth !== first.fullWidth || tile.fullHeight !== first.fullHeight))
      return true;
    pool.set([image + 1, (image + 1) >> 8], start + 2 * at);
    return false;
  });
}

/**
 * Cuts or pads a text to `columns` glyphs. `beyondAscii` has the character of each glyph after printable ASCII.
 * Returns the last character that has no glyph, or 0.
 */
function writeGlyphs(
  pool: Uint8Array,
  start: number,
  columns: number,
  text: string,
  beyondAscii: Uint16Array,
): number {
  needArrays("Uint8Array", 0, pool);
  needWhole(0, pool.length, start);
  needWhole(0, pool.length - start, columns);
  needText(text);
  needArrays("Uint16Array", 0, beyondAscii);
  let missing = 0;
  for (let column = 0; column < columns; column++) {
    const code = column < text.length ? text.charCodeAt(column) : 0x20;
    let glyph: number = Font.Question;
    if (code >= 0x20 && code < 0x7f) glyph = code - 0x20;
    else if (code === 0xa0 || code === 0x202f) glyph = Font.Space;
    else if (beyondAscii.includes(code)) glyph = Font.AsciiGlyphs + beyondAscii.indexOf(code);
    else missing = code;
    pool[start + column] = glyph;
  }
  return missing;
}

type Changes = Uint16Array | undefined;

/** Checks a layer's arrays, and gives its reader. A layer that its bytes cannot hold has no cells. */
export function readerOf(
  stored: Uint8Array,
  runs: Changes,
  changed: Changes,
): (column: number, row: number) => number {
  needArrays("Uint8Array", LayerPart.Table, stored);
  needArrays("Uint16Array", 0, ...[runs, changed].filter((array) => array !== undefined));
  const columns = numberAt(stored, LayerPart.Columns, 2);
  const rows = numberAt(stored, LayerPart.Rows, 2);
  const bits = stored[LayerPart.Bits];
  const tableLength = numberAt(stored, LayerPart.TableLength, 2);
  const start = LayerPart.Table + 2 * tableLength;
  const valid =
    Math.max(columns, rows) <= LayerLimit.Side &&
    [0, 1, 2, 4, 8, 16].includes(bits) &&
    start + (columns * rows * bits) / 8 <= stored.length;
  return (column, row) => {
    if (!valid || column < 0 || column >= columns || row < 0 || row >= rows) return 0;
    const at = row * columns + column;
    const run = runs?.[at >> Run.Shift] ?? 0;
    if (run > 0 && changed && run * Run.Cells <= changed.length)
      return changed[(run - 1) * Run.Cells + (at % Run.Cells)];
    const bytes = numberAt(stored, start + ((at * bits) >> 3), Math.ceil(bits / 8));
    const place = (bytes >> ((at * bits) & 7)) & ((1 << bits) - 1);
    return place < tableLength ? numberAt(stored, LayerPart.Table + 2 * place, 2) : 0;
  };
}

/** A cell of a layer, or 0 outside it. `runs` and `changed` are as in `TileLayer`. */
function readCell(stored: Uint8Array, runs: Changes, changed: Changes, column: number, row: number): number {
  const cellAt = readerOf(stored, runs, changed);
  needIntegers(column, row);
  return cellAt(column, row);
}

function readCells(
  stored: Uint8Array,
  runs: Changes,
  changed: Changes,
  left: number,
  top: number,
  columns: number,
  rows: number,
  into: Uint16Array,
  start: number,
): void {
  const cellAt = readerOf(stored, runs, changed);
  needWhole(-(2 ** 30), 2 ** 30, left, top);
  needWhole(0, LayerLimit.Side, columns, rows);
  needArrays("Uint16Array", columns * rows, into);
  needWhole(0, into.length - columns * rows, start);
  for (let at = 0; at < columns * rows; at++)
    into[start + at] = cellAt(left + (at % columns), top + Math.floor(at / columns));
}

/** Sizes a `Tiles` node for as much of a layer as the screen can show. Returns the bytes that it needs, from `start`. */
function layOutLayer(
  stored: Uint8Array,
  nodes: Int16Array,
  node: number,
  start: number,
  zoom: number,
  overhang: number,
): number {
  needArrays("Uint8Array", LayerPart.Table, stored);
  needArrays("Int16Array", Field.Count, nodes);
  needWhole(0, nodes.length - Field.Count, node);
  needShorts(start);
  needWhole(1, MAX_ZOOM, zoom);
  needWhole(0, 0x7fff, overhang);
  const [columns, rows] = [SCREEN_WIDTH, SCREEN_HEIGHT].map((screen, axis) => {
    const cell = stored[LayerPart.CellWidth + axis] || 1;
    // A tile just off the screen may reach onto it.
    const margin = Math.ceil(overhang / cell) || 1;
    const all = Math.min(numberAt(stored, LayerPart.Columns + 2 * axis, 2), LayerLimit.Side);
    return Math.min(all, Math.ceil(screen / (cell * ART_SCALE * zoom)) + 1 + 2 * margin);
  });
  nodes.set([Kind.Tiles | Flag.Attached, 0, 0, columns, rows, Colour.White, start, zoom], node);
  return Grid.Cells + 2 * columns * rows;
}

/** Fills that node with the cells around the middle of the screen. `map` is the node that it follows. */
function writeLayer(
  stored: Uint8Array,
  runs: Changes,
  changed: Changes,
  nodes: Int16Array,
  node: number,
  map: number,
  camera: number,
  pool: Uint8Array,
  offsetX: number,
  offsetY: number,
  overhang: number,
  hidden: number,
): void {
  const cellAt = readerOf(stored, runs, changed);
  needArrays("Int16Array", Field.Count, nodes);
  needWhole(0, nodes.length - Field.Count, node, map, camera);
  needArrays("Uint8Array", 0, pool);
  needShorts(offsetX, offsetY, overhang, hidden);
  const [, , , columns, rows, , start, zoom] = nodes.subarray(node);
  if (Math.min(columns, rows, zoom) < 1 || zoom > MAX_ZOOM || start < 0) return;
  if (start + Grid.Cells + 2 * columns * rows > pool.length) return;
  const [left, top] = [SCREEN_WIDTH, SCREEN_HEIGHT].map((screen, axis) => {
    const cell = (stored[LayerPart.CellWidth + axis] || 1) * ART_SCALE * zoom;
    const offset = (axis ? offsetY : offsetX) * ART_SCALE * zoom;
    const shown = axis ? rows : columns;
    const middle =
      (camera && nodes[camera + Field.X + axis]) + screen / 2 - nodes[map + Field.X + axis] - offset;
    const last = Math.min(numberAt(stored, LayerPart.Columns + 2 * axis, 2), LayerLimit.Side) - shown;
    const first = Math.max(0, Math.min(last, (Math.floor((2 * middle) / cell) - shown + 1) >> 1));
    nodes[node + Field.X + axis] = Math.max(-0x7fff, Math.min(0x7fff, offset + first * cell));
    return first;
  });
  nodes[node] = Kind.Tiles | Flag.Attached | (hidden ? Flag.Hidden : 0);
  pool.set([stored[LayerPart.CellWidth], stored[LayerPart.CellHeight], overhang, overhang >> 8], start);
  for (let at = 0; at < columns * rows; at++) {
    const cell = cellAt(left + (at % columns), top + Math.floor(at / columns));
    pool[start + Grid.Cells + 2 * at] = cell;
    pool[start + Grid.Cells + 2 * at + 1] = cell >> 8;
  }
}

export const kernels = Object.freeze({
  writeTiles,
  writeGlyphs,
  readCell,
  readCells,
  layOutLayer,
  writeLayer,
});

/** The methods of `Scene` that C takes over. Here they are all script. */
export const sceneCalls: Readonly<Record<string, unknown>> = Object.freeze({});
