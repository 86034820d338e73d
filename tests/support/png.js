import { PNG } from "pngjs";
import { PALETTE } from "#src/graphics/palette.js";

/** A PNG whose pixels are `colourAt(x, y)`, as 0xRRGGBBAA. */
export function png(width, height, colourAt) {
  const data = Buffer.alloc(width * height * 4);
  for (let at = 0; at < width * height; at++)
    data.writeUInt32BE(colourAt(at % width, Math.floor(at / width)), at * 4);
  return PNG.sync.write({ width, height, data });
}

/** A PNG file's size, and its pixels as 0xRRGGBB. */
export function pixelsOf(file) {
  const { width, height, data } = PNG.sync.read(Buffer.from(file));
  const pixels = Uint32Array.from({ length: width * height }, (_, at) => data.readUIntBE(at * 4, 3));
  return { width, height, pixels };
}

/** A PNG file's pixels as the console's colours, as a frame's checksum takes them. */
export function coloursOf(file) {
  return Uint8Array.from(pixelsOf(file).pixels, (rgb) => PALETTE.indexOf(rgb));
}
