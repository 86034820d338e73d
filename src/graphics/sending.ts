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

/** A board paints this many pixels at a time: a band of a panel. */
const BAND_ROWS = 16;
const SLAB_PIXELS = 320 * BAND_ROWS;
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

/** The pieces in which a region is sent whole. */
export function slabsOf(region: Region): Region[] {
  const rows = Math.floor(SLAB_PIXELS / (region.right - region.left));
  const slabs: Region[] = [];
  for (let top = region.top; top < region.bottom; top += rows)
    slabs.push({ ...region, top, bottom: Math.min(top + rows, region.bottom) });
  return slabs;
}

/**
 * Rectangles that hold every pixel of a region of whole words in which `painted` differs from `shown`. A scroll changes
 * upright edges, so each band is taken by columns, and a column joins the rectangle before it if that costs less.
 */
export function changesIn(
  region: Region,
  painted: Uint8Array,
  shown: Uint8Array,
  width: number,
  cost: number,
): Region[] {
  const [now, before] = [painted, shown].map(({ buffer }) => new Uint32Array(buffer));
  const changes: Region[] = [];
  for (let bandTop = region.top; bandTop < region.bottom; bandTop += BAND_ROWS - (bandTop % BAND_ROWS)) {
    const bandBottom = Math.min(bandTop + BAND_ROWS - (bandTop % BAND_ROWS), region.bottom);
    let open: Region | undefined;
    for (let left = region.left; left < region.right; left += WORD) {
      const same = (y: number) => now[(y * width + left) / WORD] === before[(y * width + left) / WORD];
      let [top, bottom] = [bandTop, bandBottom];
      while (top < bottom && same(top)) top++;
      if (top === bottom) continue;
      while (same(bottom - 1)) bottom--;
      const column = { left, top, right: left + WORD, bottom };
      if (open && areaOf(boundsOf(open, column)) <= areaOf(open) + areaOf(column) + cost) {
        open = boundsOf(open, column);
      } else {
        if (open) changes.push(open);
        open = column;
      }
    }
    if (open) changes.push(open);
  }
  return changes;
}
