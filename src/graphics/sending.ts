// Which parts of a repainted region go to the display. The twin of hardware/renderer/sending.c.
import { areaOf, boundsOf, type Region } from "./region.js";

/**
 * What starting a region costs a panel, in the pixels that the wire could carry meanwhile: 11 bytes of commands in
 * five transfers, and the gaps between them. Through the SDK's SPI layer a region is six transactions by interrupt,
 * for each of which ESP-IDF's guide gives 28 µs.
 */
export const enum RegionCost {
  Direct = 16,
  SdkSpi = 420,
}

/** Of a board file's display. One of the SDK's own targets has the SDK's SPI layer. */
export function regionCostOf({ kind, spi }: { readonly kind?: string; readonly spi?: string }): number {
  return spi === "sdk" || kind === "target" ? RegionCost.SdkSpi : RegionCost.Direct;
}

/** A board paints and compares this many rows of a panel at a time. */
const BAND_ROWS = 16;
/** Pixels are compared a word at a time. */
const WORD = 4;
/** In a smaller region, such as a sprite's, most pixels have changed. */
const LEAST_COMPARED = 1024;
const BUSY_PIXELS = 4096;

export function worthComparing(region: Region): boolean {
  return areaOf(region) >= LEAST_COMPARED;
}

/** After two busy frames in a row, a panel starts to keep a copy of its picture. Most games never need its 75 KiB. */
export function isBusy(dirty: readonly Region[]): boolean {
  return dirty.filter(worthComparing).reduce((sum, region) => sum + areaOf(region), 0) >= BUSY_PIXELS;
}

export function wholeWords(region: Region): Region {
  return { ...region, left: region.left & -WORD, right: (region.right + WORD - 1) & -WORD };
}

/**
 * Rectangles that hold every pixel of a region of whole words in which `painted` differs from `shown`. A row's run of
 * changes joins the rectangle above it if that wastes fewer pixels than a region costs. None leaves its band.
 */
export function changesIn(
  region: Region,
  painted: Uint8Array,
  shown: Uint8Array,
  width: number,
  cost: number,
): Region[] {
  const changes: Region[] = [];
  let open: Region[] = [];
  for (let y = region.top; y < region.bottom; y++) {
    if (y % BAND_ROWS === 0) changes.push(...open.splice(0));
    const above = open;
    open = [];
    const row = (pixels: Uint8Array) => pixels.subarray(y * width, (y + 1) * width);
    for (const [left, right] of runsIn(region, row(painted), row(shown), cost)) {
      while (above[0]?.right < left) changes.push(...above.splice(0, 1));
      const run = { left, top: y, right, bottom: y + 1 };
      const joins =
        above.length > 0 && areaOf(boundsOf(above[0], run)) <= areaOf(above[0]) + areaOf(run) + cost;
      open.push(joins ? boundsOf(above.splice(0, 1)[0], run) : run);
    }
    changes.push(...above);
  }
  return [...changes, ...open];
}

/** A row's changed pixels, from each first to just past each last. */
function runsIn({ left, right }: Region, painted: Uint8Array, shown: Uint8Array, cost: number): number[][] {
  // With the ends of the words on either side, such a gap costs about as much as a region.
  const gapWords = Math.floor((3 * cost) / (4 * WORD));
  const runs: number[][] = [];
  let run: number[] | undefined;
  for (let x = left; x < right; x++) {
    if (painted[x] === shown[x]) continue;
    if (run && Math.floor(x / WORD) - Math.ceil(run[1] / WORD) <= gapWords) {
      run[1] = x + 1;
    } else {
      run = [x, x + 1];
      runs.push(run);
    }
  }
  return runs;
}
