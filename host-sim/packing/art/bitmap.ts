import { PNG } from "pngjs";
import { isPng } from "../../files/png.js";

const enum Header {
  Width = 16,
  Height = 20,
  End = 24,
}
/** The last chunk's name and checksum. */
const END_BYTES = 8;

/** A pixel is shown whole or not at all. */
const LEAST_SHOWN_ALPHA = 128;

/** Pixel values that are no colour. */
export const enum Ink {
  Clear = -1,
  Tint = -2,
}

export interface Bitmap {
  /** Where it lies in its file. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Row by row: 0xRRGGBB, or an `Ink`. */
  readonly pixels: Int32Array;
}

export interface DecodedPng extends Bitmap {
  /** How many pixels were neither opaque nor clear. */
  readonly translucent: number;
}

/** Throws a `RangeError` that says what to fix. */
export function decodePng(bytes: Buffer, mostPixels: number): DecodedPng {
  const { width, height, data } = parsed(bytes, mostPixels);
  const pixels = new Int32Array(width * height);
  let translucent = 0;
  for (let at = 0; at < pixels.length; at++) {
    const alpha = data[4 * at + 3];
    if (alpha > 0 && alpha < 255) translucent++;
    pixels[at] = alpha < LEAST_SHOWN_ALPHA ? Ink.Clear : data.readUIntBE(4 * at, 3);
  }
  return { left: 0, top: 0, width, height, pixels, translucent };
}

function parsed(bytes: Buffer, mostPixels: number): PNG {
  if (bytes.length < Header.End || !isPng(bytes))
    throw new RangeError("this is not a PNG, whatever its name. Export it as PNG from a paint program");
  // From the header, so that a photograph is refused before it is unpacked.
  const [width, height] = [bytes.readUInt32BE(Header.Width), bytes.readUInt32BE(Header.Height)];
  if (width * height > mostPixels)
    throw new RangeError(
      `a PNG may have ${mostPixels} pixels, and this is ${width}×${height}. The whole screen is 320×240`,
    );
  try {
    // Some programs leave their own data after the end.
    return PNG.sync.read(bytes.subarray(0, bytes.lastIndexOf("IEND") + END_BYTES));
  } catch {
    throw new RangeError("this PNG is damaged or cut short. Export it again");
  }
}

/** The part must lie within the bitmap. */
export function cropped(from: Bitmap, left: number, top: number, width: number, height: number): Bitmap {
  const pixels = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    const start = (top + y) * from.width + left;
    pixels.set(from.pixels.subarray(start, start + width), y * width);
  }
  return { left, top, width, height, pixels };
}
