import { MAX_IMAGES } from "../../../src/graphics/art-format.js";
import { Colour } from "../../../src/graphics/palette.js";
import { counted } from "../../wording.js";
import { type Bitmap, decodePng, Ink } from "./bitmap.js";
import { nearestConsoleColour } from "./colours.js";
import { countsOf, fittingGrids, frameOf, type Grid, restOf, type Size } from "./grid.js";

/** An image's entry in the art holds each side in a byte. */
export const MAX_SIDE = 255;

const MAX_PIXELS = 512 * 512;

const FRAME_SIZE = /\.(\d+)[x×](\d+)(?=\.)/i;
/** As art packs write it: "Run (38x28).png", "run_38x28.png". It may as well be the size of one image. */
const LOOSE_FRAME_SIZE = /[\s_-]*[([]?(?<!\d)(\d+) ?[x×] ?(\d+)(?:px)?[)\]]?/i;

/** A PNG file, cut as its name says. */
export interface Sheet {
  readonly kind: "sheet";
  readonly grid: Grid;
  readonly frames: readonly Bitmap[];
  /** What its author may not expect, for `check`. */
  readonly notes: readonly string[];
}

/**
 * `fileName` may give a frame's size, the gaps, and ask for white to take the sprite's tint:
 * `hen.16x16.spacing1.margin2.tint.png`. Throws a `RangeError` that says what to fix.
 */
export function readSheet(bytes: Buffer, fileName: string): Sheet {
  const png = decodePng(bytes, MAX_PIXELS);
  const grid = gridOf(png, fileName);
  const { width, height, spacing, margin } = grid;
  const [columns, rows] = countsOf(png, grid);
  const rename = sheetName(png, fileName);
  if (width > MAX_SIDE || height > MAX_SIDE)
    throw new RangeError(
      `an image is at most ${MAX_SIDE}×${MAX_SIDE} pixels, and this is ${width}×${height}. ` +
        (rename ?? "Shrink it, or cut it into frames by a name such as sky.160x120.png"),
    );
  if (columns * rows > MAX_IMAGES)
    throw new RangeError(
      `frames of ${width}×${height} make it more than the ${MAX_IMAGES} images that a game may have`,
    );
  const whole = /\.tint\./i.test(fileName) ? { ...png, pixels: png.pixels.map(tinted) } : png;
  const notes = [
    rename && `it is one image. ${rename}`,
    spacing + margin > 0 &&
      `${counted(columns * rows, "frame")}, with a spacing of ${spacing} and a margin of ${margin}`,
    png.translucent > 0 && translucentNote(png.translucent),
  ];
  return {
    kind: "sheet",
    grid,
    frames: Array.from({ length: columns * rows }, (_, index) => frameOf(whole, grid, index)),
    notes: notes.filter((note) => typeof note === "string"),
  };
}

export function translucentNote(pixels: number): string {
  return `${counted(pixels, "partly clear pixel")} drawn as clear or as opaque, whichever is nearer`;
}

function tinted(pixel: number): number {
  return pixel >= 0 && nearestConsoleColour(pixel) === Colour.White ? Ink.Tint : pixel;
}

function gridOf(sheet: Size, fileName: string): Grid {
  const named = FRAME_SIZE.exec(fileName);
  if (!named) return { width: sheet.width, height: sheet.height, spacing: 0, margin: 0 };
  const frame = { width: Number(named[1]), height: Number(named[2]) };
  const misfit = `its ${sheet.width}×${sheet.height} pixels do not divide into frames of ${frame.width}×${frame.height}`;
  const [spacing, margin] = [/\.spacing(\d+)\./i, /\.margin(\d+)\./i].map((word) => word.exec(fileName)?.[1]);
  if (spacing ?? margin) {
    const grid = { ...frame, spacing: Number(spacing ?? 0), margin: Number(margin ?? 0) };
    // Some programs put a gap after the last frame too, and some no margin there.
    if (restOf(sheet, grid).every((rest) => rest <= grid.margin + grid.spacing)) return grid;
    throw new RangeError(`${misfit} with a spacing of ${grid.spacing} and a margin of ${grid.margin}`);
  }
  const grids = fittingGrids(sheet, frame);
  if (grids.length === 1) return grids[0];
  const nameFor = ({ spacing, margin }: Pick<Grid, "spacing" | "margin">) =>
    fileName.replace(
      FRAME_SIZE,
      `$&${spacing ? `.spacing${spacing}` : ""}${margin ? `.margin${margin}` : ""}`,
    );
  if (grids.length === 0)
    throw new RangeError(
      `${misfit}. Fix the size in its name, or give the gaps there, as in ${nameFor({ spacing: 2, margin: 1 })}`,
    );
  const choices = grids.map((grid) => `${nameFor(grid)} (${countsOf(sheet, grid).join("×")} frames)`);
  throw new RangeError(`its frames can be spaced in ${grids.length} ways. Rename it ${choices.join(" or ")}`);
}

/** How to make a sheet of a file whose name seems to give a frame's size. */
function sheetName(sheet: Size, fileName: string): string | undefined {
  const named = FRAME_SIZE.test(fileName) ? null : LOOSE_FRAME_SIZE.exec(fileName);
  const [grid] = named ? fittingGrids(sheet, { width: Number(named[1]), height: Number(named[2]) }) : [];
  if (!grid) return undefined;
  const [columns, rows] = countsOf(sheet, grid);
  const name = fileName
    .replace(LOOSE_FRAME_SIZE, "")
    .replace(/^[\s_-]*(?=\.)/, "sheet")
    .replace(/^[\s_-]+/, "");
  const renamed = name.replace(/\.png$/i, `.${grid.width}x${grid.height}$&`);
  return columns * rows > 1 ? `To cut it into ${columns * rows} frames, rename it ${renamed}` : undefined;
}
