import { PNG } from "pngjs";
import { LEGEND, Pixel } from "../../../src/graphics/art.js";
import { type Colour, PALETTE } from "../../../src/graphics/palette.js";
import { isPng } from "../../files/png.js";

/** An image's entry in the art holds each side in a byte. */
const MAX_SIDE = 255;
/** Read from the header, so that a photograph is refused before it is unpacked. */
const MAX_PIXELS = 512 * 512;

/** Of a whole game. The art counts them in two bytes. */
export const MAX_IMAGES = 4096;

const enum Header {
  Width = 16,
  Height = 20,
  End = 24,
}
/** The last chunk's name and checksum. */
const END_BYTES = 8;

const enum Alpha {
  Solid = 255,
  LeastShown = 128,
}

/** The pixels of one RGBA value that the palette lacks. */
export interface ColourChange {
  /** 0xRRGGBBAA. */
  readonly from: number;
  readonly to: Colour | Pixel.Clear;
  pixels: number;
}

/** A PNG file in the palette's colours. */
export interface Picture {
  /** Of one frame, in the file's pixels. */
  readonly width: number;
  readonly height: number;
  /** Left to right and then downwards, each as `ArtBuilder.add` takes it. */
  readonly frames: readonly (readonly string[])[];
  /** The commonest first. */
  readonly changes: readonly ColourChange[];
}

/**
 * `fileName` may give a frame's size and ask for white to take the sprite's tint: `hen.16x16.tint.png`.
 * Throws a `RangeError` that says what to mend.
 */
export function readPicture(bytes: Buffer, fileName: string): Picture {
  const { width: fullWidth, height: fullHeight, data } = decoded(bytes);
  const [, across, down] = /\.(\d+)[x×](\d+)\./i.exec(fileName) ?? [undefined, fullWidth, fullHeight];
  const [width, height] = [Number(across), Number(down)];
  if (fullWidth % width !== 0 || fullHeight % height !== 0)
    throw new RangeError(
      `its ${fullWidth}×${fullHeight} pixels do not divide into frames of ${width}×${height}`,
    );
  if (width > MAX_SIDE || height > MAX_SIDE)
    throw new RangeError(
      `an image is at most ${MAX_SIDE}×${MAX_SIDE} pixels, and this is ${width}×${height}. ` +
        "Shrink it, or cut it into frames by a name such as sky.160x120.png",
    );

  if ((fullWidth / width) * (fullHeight / height) > MAX_IMAGES)
    throw new RangeError(
      `frames of ${width}×${height} make it more than the ${MAX_IMAGES} images that a game may have`,
    );

  const tinted = /\.tint\./i.test(fileName);
  const changes = new Map<number, ColourChange>();
  const letterAt = (x: number, y: number) => {
    const value = pixelOf(data.readUInt32BE((y * fullWidth + x) * 4), changes);
    return LEGEND[tinted && PALETTE[value] === 0xffffff ? Pixel.Tint : value];
  };
  const frames: string[][] = [];
  for (let top = 0; top < fullHeight; top += height) {
    for (let left = 0; left < fullWidth; left += width)
      frames.push(each(height, (y) => each(width, (x) => letterAt(left + x, top + y)).join("")));
  }
  return { width, height, frames, changes: [...changes.values()].sort((a, b) => b.pixels - a.pixels) };
}

function each<Item>(length: number, item: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => item(index));
}

function decoded(bytes: Buffer): PNG {
  if (bytes.length < Header.End || !isPng(bytes))
    throw new RangeError("this is not a PNG, whatever its name. Export it as PNG from a paint program");
  const [width, height] = [bytes.readUInt32BE(Header.Width), bytes.readUInt32BE(Header.Height)];
  if (width * height > MAX_PIXELS)
    throw new RangeError(
      `a PNG may have ${MAX_PIXELS} pixels, and this is ${width}×${height}. The whole screen is 320×240`,
    );
  try {
    // Some programs leave their own data after the end.
    return PNG.sync.read(bytes.subarray(0, bytes.lastIndexOf("IEND") + END_BYTES));
  } catch {
    throw new RangeError("this PNG is damaged or cut short. Export it again");
  }
}

function pixelOf(rgba: number, changes: Map<number, ColourChange>): Colour | Pixel.Clear {
  const alpha = rgba & 0xff;
  if (alpha === 0) return Pixel.Clear;
  const exact = PALETTE.indexOf(rgba >>> 8);
  if (alpha === Alpha.Solid && exact >= 0) return exact;
  const change = changes.get(rgba) ?? {
    from: rgba,
    to: alpha < Alpha.LeastShown ? Pixel.Clear : nearestColour(rgba >>> 8),
    pixels: 0,
  };
  change.pixels++;
  changes.set(rgba, change);
  return change.to;
}

function nearestColour(rgb: number): Colour {
  const gap = (other: number, shift: number) => ((rgb >> shift) & 0xff) - ((other >> shift) & 0xff);
  const distances = PALETTE.map((other) => gap(other, 16) ** 2 + gap(other, 8) ** 2 + gap(other, 0) ** 2);
  return distances.indexOf(Math.min(...distances));
}
