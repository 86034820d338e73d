// A game's art as it lies in flash, and how to read it. hardware/renderer/art.h is the twin.
import { numberAt } from "../bytes/little-endian.js";
import { Font } from "./font.js";

/** Art is made for a 320×240 display: one of its pixels is this many screen pixels each way, times the zoom. */
export const ART_SCALE = 2;

/** An image's number within its art. A plain number will do for one, but a `SceneNode` will not. */
export type Image = number & { readonly handleOf?: "image" };

/** Pixel values beyond the 256 of a palette. */
export const TINT = 256;
export const CLEAR = 257;

/**
 * Where the parts of art start; numbers have their lowest byte first. After the directory come the game's own
 * colours (red, green and blue), the packer's data (after four bytes of length), and the images' pixels.
 * The font is at both ends: see `glyphStart`.
 */
export const enum Part {
  /** Four bytes: a checksum of the rest, which tells one art from another. */
  Stamp = 1016,
  /** Two bytes. */
  ImageCount = 1020,
  Format = 1022,
  ColourCount,
  /** An `Entry` for each image. */
  Directory,
}

export const enum Format {
  /** The first release's: entries end at `Packing`, and each pixel is a byte: a colour, 16 for tint or 17 for clear. */
  Bytes,
  /** An image's pixels are a count less one, that many palette indexes, and rows of slots in that list. */
  Packed,
}

/** The bytes of an image's entry. The first four describe it with its clear margins cut off. */
export const enum Entry {
  Left,
  Top,
  Width,
  Height,
  /** Where its pixels start: three bytes. */
  Start,
  Packing = 7,
  FullWidth,
  FullHeight,
  /** Signed. They move it when it is a cell of a map. */
  OffsetX,
  OffsetY,
  Size,
  BytesSize = 8,
}

export const enum Packing {
  /** A slot has 0, 1, 2, 4 or 8 bits, from a byte's lowest. Each row starts a byte. */
  Bits = 15,
  /** Slot 0 is clear. */
  HasClear = 16,
  /** The first slot that is not clear is the sprite's tint. */
  HasTint = 32,
}

/** A map's cell is 0 when empty, or else its image plus one, with Tiled's flags. The diagonal flip comes first. */
export const enum Cell {
  Image = 0x1fff,
  Diagonal = 0x2000,
  FlipY = 0x4000,
  FlipX = 0x8000,
}

export const MAX_IMAGES: number = Cell.Image;

/** What an entry says, in pixels of art. */
export interface ImageLayout {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly fullWidth: number;
  readonly fullHeight: number;
  readonly offsetX: number;
  readonly offsetY: number;
  readonly packing: number;
  /** Where its list of palette indexes is, or 0 in `Format.Bytes`, and where its rows are. */
  readonly slots: number;
  readonly rows: number;
  readonly rowBytes: number;
}

/** Glyphs fill the room before the stamp. The rest lie backwards from the art's end, so the font can grow. */
export function glyphStart(art: Uint8Array, glyph: number): number {
  const offset = glyph * Font.Rows;
  return offset < Part.Stamp ? offset : art.length - Font.Rows - (offset - Part.Stamp);
}

export function imageCount(art: Uint8Array): number {
  return art[Part.ImageCount] | (art[Part.ImageCount + 1] << 8);
}

/** Undefined unless the entry and all its pixels lie within the art. */
export function layoutOf(art: Uint8Array, image: Image): ImageLayout | undefined {
  const packed = art[Part.Format] !== Format.Bytes;
  const size = packed ? Entry.Size : Entry.BytesSize;
  const entry = Part.Directory + image * size;
  if (!(image >= 0 && image < imageCount(art) && entry + size <= art.length)) return undefined;
  const left = art[entry + Entry.Left];
  const top = art[entry + Entry.Top];
  const width = art[entry + Entry.Width];
  const height = art[entry + Entry.Height];
  const start = numberAt(art, entry + Entry.Start, 3);
  const packing = packed ? art[entry + Entry.Packing] : 8;
  const bits = packing & Packing.Bits;
  if (bits & (bits - 1) || (packed && start + 1 + (1 << bits) > art.length)) return undefined;
  const rows = packed ? start + 2 + art[start] : start;
  const rowBytes = (width * bits + 7) >> 3;
  if (rows + rowBytes * height > art.length) return undefined;
  // biome-ignore format: in the order of `ImageLayout`
  return {
    left, top, width, height,
    fullWidth: packed ? art[entry + Entry.FullWidth] : left + width,
    fullHeight: packed ? art[entry + Entry.FullHeight] : top + height,
    offsetX: packed ? (art[entry + Entry.OffsetX] << 24) >> 24 : 0,
    offsetY: packed ? (art[entry + Entry.OffsetY] << 24) >> 24 : 0,
    packing, slots: packed ? start + 1 : 0, rows, rowBytes,
  };
}

/** An image's trimmed pixels, row by row: palette indexes, `TINT` and `CLEAR`. */
export function pixelsOf(art: Uint8Array, image: ImageLayout): Uint16Array {
  const { width, height, packing, slots, rows, rowBytes } = image;
  const bits = packing & Packing.Bits;
  const clearSlot = slots === 0 ? 17 : packing & Packing.HasClear ? 0 : -1;
  const tintSlot = slots === 0 ? 16 : packing & Packing.HasTint ? clearSlot + 1 : -1;
  return new Uint16Array(width * height).map((_, at) => {
    const bit = (at % width) * bits;
    const slot =
      (art[rows + Math.floor(at / width) * rowBytes + (bit >> 3)] >> (bit & 7)) & ((1 << bits) - 1);
    if (slot === clearSlot) return CLEAR;
    if (slot === tintSlot) return TINT;
    return slots === 0 ? slot & 15 : art[slots + slot];
  });
}

function coloursStart(art: Uint8Array): number {
  return Part.Directory + imageCount(art) * Entry.Size;
}

/** How many colours the art has beyond the console's. */
export function colourCount(art: Uint8Array): number {
  const count = art[Part.Format] === Format.Bytes ? 0 : Math.min(art[Part.ColourCount], 240);
  return coloursStart(art) + 3 * count <= art.length ? count : 0;
}

/** Those colours, as 0xRRGGBB. */
export function coloursOf(art: Uint8Array): number[] {
  return Array.from({ length: colourCount(art) }, (_, colour) => {
    const at = coloursStart(art) + 3 * colour;
    return (art[at] << 16) | (art[at + 1] << 8) | art[at + 2];
  });
}

/** What `encodeArt` was given as `data`, where it lies. */
export function artData(art: Uint8Array): Uint8Array {
  if (art[Part.Format] === Format.Bytes) return art.subarray(0, 0);
  const start = coloursStart(art) + 3 * colourCount(art) + 4;
  return art.subarray(start, start + numberAt(art, start - 4, 4));
}

/** How many pixels of art a tile may stick out of its cell, on any side. */
export function overhangOf(
  {
    fullWidth,
    fullHeight,
    offsetX,
    offsetY,
  }: Pick<ImageLayout, "fullWidth" | "fullHeight" | "offsetX" | "offsetY">,
  cell: number,
  cellWidth: number,
  cellHeight: number,
): number {
  const width = cell & Cell.Diagonal ? fullHeight : fullWidth;
  const height = cell & Cell.Diagonal ? fullWidth : fullHeight;
  return Math.max(0, -offsetX, offsetY, width + offsetX - cellWidth, height - offsetY - cellHeight);
}
