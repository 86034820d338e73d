import { encode } from "fast-png";
import { CHANNELS, type Picture } from "./picture.js";

/** An indexed PNG file. */
export function encodePng({ width, height, pixels }: Picture): Uint8Array {
  return encode({ width, height, data: pixels, channels: 1, depth: 8, palette: CHANNELS });
}
