import { type Bitmap, cropped } from "./bitmap.js";

/** Wider gaps are not guessed, since nearly any size would then fit. A file's name can still give them. */
const MAX_GUESSED_GAP = 8;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How frames of one size lie in a sheet, in its pixels. */
export interface Grid extends Size {
  /** Between two frames. */
  readonly spacing: number;
  /** Before the first frame, across and down. */
  readonly margin: number;
}

/** The whole frames across and down. */
export function countsOf(sheet: Size, { width, height, spacing, margin }: Grid): [number, number] {
  const count = (room: number, side: number) =>
    Math.max(0, Math.floor((room - margin + spacing) / (side + spacing)));
  return [count(sheet.width, width), count(sheet.height, height)];
}

/** Frames are numbered from left to right, and then downwards. */
export function frameOf(sheet: Bitmap, grid: Grid, index: number): Bitmap {
  const { width, height, spacing, margin } = grid;
  const [columns] = countsOf(sheet, grid);
  const left = margin + (index % columns) * (width + spacing);
  const top = margin + Math.floor(index / columns) * (height + spacing);
  return cropped(sheet, left, top, width, height);
}

/** The pixels after the last frame, across and down. */
export function restOf(sheet: Size, grid: Grid): number[] {
  const { spacing, margin } = grid;
  return countsOf(sheet, grid).map((count, axis) => {
    const side = axis === 0 ? "width" : "height";
    return count === 0
      ? Number.POSITIVE_INFINITY
      : sheet[side] - margin - count * (grid[side] + spacing) + spacing;
  });
}

/** Each grid that fills the sheet exactly, with the same margin all round. One with no gaps is taken alone. */
export function fittingGrids(sheet: Size, { width, height }: Size): Grid[] {
  const widest = Math.min(MAX_GUESSED_GAP, Math.min(width, height) >> 1);
  const gaps = Array.from({ length: widest + 1 }, (_, gap) => gap);
  const grids = gaps
    .flatMap((margin) => gaps.map((spacing) => ({ width, height, spacing, margin })))
    .filter((grid) => restOf(sheet, grid).every((rest) => rest === grid.margin))
    // One frame has no spacing to tell.
    .filter((grid) => grid.spacing === 0 || countsOf(sheet, grid).some((count) => count > 1));
  return grids[0]?.spacing === 0 && grids[0].margin === 0 ? [grids[0]] : grids;
}
