import { PNG } from "pngjs";
import { channelsOf, type Picture } from "./pictures/picture.js";

const SIGNATURE = "\x89PNG\r\n\x1a\n";

/** Colour type 2 is RGB. Filter 2 takes each row from the one above, which suits pixel art and is quick. */
const AS_RGB = {
  colorType: 2,
  inputColorType: 2,
  inputHasAlpha: false,
  filterType: 2,
  deflateStrategy: 0,
} as const;

export function encodePng(picture: Picture): Uint8Array {
  const { width, height, pixels } = picture;
  const channels = channelsOf(picture);
  const data = Buffer.alloc(pixels.length * 3);
  for (let at = 0; at < pixels.length; at++) data.set(channels[pixels[at]], at * 3);
  return PNG.sync.write({ width, height, data } as PNG, { ...AS_RGB });
}

export function isPng(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, SIGNATURE.length) === SIGNATURE;
}
