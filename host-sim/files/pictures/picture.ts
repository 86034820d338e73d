import { PALETTE } from "../../../src/graphics/palette.js";

/** Palette indexes, row by row, as a `FrameBuffer` has them. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  /** 0xRRGGBB by index. Without it, the console's 16. */
  readonly palette?: readonly number[];
}

/** Red, green and blue, by palette index. */
export function channelsOf({ palette = PALETTE }: Picture): number[][] {
  return palette.map((rgb) => [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff]);
}

/** Red, green and blue, by colour. */
export const CHANNELS = PALETTE.map((rgb) => [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff]);
