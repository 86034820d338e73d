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
export function channelsOf({ palette = PALETTE }: Partial<Picture> = {}): number[][] {
  return palette.map((rgb) => [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff]);
}

/** The bytes that a board's display is sent for it: RGB565, low byte first, for a panel, and RGB332 for VGA. */
export function displayBytes(picture: Picture, format: "rgb565" | "rgb332"): Uint8Array {
  const inks = channelsOf(picture).map(([red, green, blue]) =>
    format === "rgb565"
      ? ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3)
      : ((red >> 5) << 5) | ((green >> 5) << 2) | (blue >> 6),
  );
  const { pixels } = picture;
  const out = new (format === "rgb565" ? Uint16Array : Uint8Array)(pixels.length);
  for (let at = 0; at < pixels.length; at++) out[at] = inks[pixels[at]];
  return new Uint8Array(out.buffer);
}
