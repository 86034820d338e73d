import { numberAt } from "../bytes/little-endian.js";
import { crc32 } from "../bytes/twins.js";
import { FONT_ROWS, Font } from "./font.js";

/** Art is made for a 320×240 display: one of its pixels is this many screen pixels each way, times the zoom. */
export const ART_SCALE = 2;

/** An image's number within its `Art`. */
export type Image = number;

/**
 * Where the parts of packed art start; numbers have their lowest byte first. The images' pixels follow the directory,
 * a byte each, row by row. The font is at both ends: see `glyphStart`. hardware/renderer/scene.h states the same.
 */
export const enum Part {
  /** Four bytes: a checksum of the rest, which tells one art from another. */
  Stamp = 1016,
  /** Two bytes. */
  ImageCount = 1020,
  /** An `Entry` for each image. */
  Directory = 1024,
}

/** The bytes of an image's entry. It describes the image with its clear margins cut off. */
export const enum Entry {
  Left,
  Top,
  Width,
  Height,
  /** Where its pixels start: four bytes. */
  Start,
  Size = 8,
}

/** Pixel values beyond the 16 colours. */
export const enum Pixel {
  Tint = 16,
  Clear,
}

const LATER_GLYPH_BYTES = FONT_ROWS.length - Part.Stamp;

/** By pixel value: the colours in the order of `Colour`, then tint and clear. */
export const LEGEND = "KdgWNBSIFGMRbsYP*.";

/**
 * A game's images. Build it at the top level of a module, so that preloading leaves it in flash.
 *
 * An image is rows of letters: `K` black, `d` slate, `g` grey, `W` white, `N` navy, `B` blue, `S` sky, `I` ice,
 * `F` forest, `G` green, `M` maroon, `R` red, `b` brown, `s` sand, `Y` yellow, `P` purple, `*` the sprite's tint
 * and `.` clear.
 */
export class ArtBuilder {
  readonly #images: (readonly string[])[] = [];

  /** Images are numbered in the order that they are added, so the frames of an animation follow each other. */
  add(rows: readonly string[]): Image {
    return this.#images.push(rows) - 1;
  }

  /** Returns the first. */
  addAll(images: readonly (readonly string[])[]): Image {
    return images.map((rows) => this.add(rows))[0];
  }

  build(): Uint8Array {
    const images = this.#images.splice(0).map(trim);
    let start = Part.Directory + images.length * Entry.Size;
    const art = new Uint8Array(
      images.reduce((size, image) => size + image.pixels.length, start + LATER_GLYPH_BYTES),
    );
    const view = new DataView(art.buffer);
    for (let at = 0; at < FONT_ROWS.length; at += Font.Rows)
      art.set(FONT_ROWS.subarray(at, at + Font.Rows), glyphStart(art, at / Font.Rows));
    view.setUint16(Part.ImageCount, images.length, true);
    images.forEach(({ left, top, width, height, pixels }, image) => {
      art.set([left, top, width, height], entryOf(image));
      view.setUint32(entryOf(image) + Entry.Start, start, true);
      art.set(pixels, start);
      start += pixels.length;
    });
    // In script, since the SDK's linker, which preloads this, runs none of our C.
    view.setInt32(Part.Stamp, crc32(art, 0, art.length), true);
    return art;
  }
}

/** The art of a screen that has no images. */
export const FONT_ONLY = new ArtBuilder().build();

/** Glyphs fill the room before the stamp. The rest lie backwards from the art's end, so the font can grow. */
export function glyphStart(art: Uint8Array, glyph: number): number {
  const offset = glyph * Font.Rows;
  return offset < Part.Stamp ? offset : art.length - Font.Rows - (offset - Part.Stamp);
}

export function imageCount(art: Uint8Array): number {
  return art[Part.ImageCount] | (art[Part.ImageCount + 1] << 8);
}

/** Where an image's entry is, or undefined unless the entry and all its pixels lie within the art. */
export function soundEntry(art: Uint8Array, image: Image): number | undefined {
  const entry = entryOf(image);
  if (!(image >= 0 && image < imageCount(art) && entry + Entry.Size <= art.length)) return undefined;
  const end = numberAt(art, entry + Entry.Start, 4) + art[entry + Entry.Width] * art[entry + Entry.Height];
  return end <= art.length ? entry : undefined;
}

export function entryOf(image: Image): number {
  return Part.Directory + image * Entry.Size;
}

/** Clear margins would be sent to the display at every move, so they are cut off. */
function trim(rows: readonly string[]) {
  const values = rows.map((row) => [...row].map(pixelValue));
  const fullWidth = values[0].length;
  if (fullWidth > 255 || values.length > 255) throw new RangeError("an image is at most 255×255");
  if (values.some((row) => row.length !== fullWidth)) throw new RangeError(`uneven image: ${rows.join("/")}`);

  const [top, bottom] = inkedSpan(values.map((row) => row.some((value) => value !== Pixel.Clear)));
  const [left, right] = inkedSpan(values[0].map((_, x) => values.some((row) => row[x] !== Pixel.Clear)));
  const pixels = new Uint8Array((right - left) * (bottom - top));
  for (let y = top; y < bottom; y++) pixels.set(values[y].slice(left, right), (y - top) * (right - left));
  return { left, top, width: right - left, height: bottom - top, pixels };
}

function inkedSpan(inked: boolean[]): [start: number, end: number] {
  return [Math.max(0, inked.indexOf(true)), inked.lastIndexOf(true) + 1];
}

function pixelValue(letter: string): number {
  const value = LEGEND.indexOf(letter);
  if (value < 0) throw new RangeError(`"${letter}" is not a colour of an image; use one of ${LEGEND}`);
  return value;
}
