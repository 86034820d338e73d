// Writes the format of art-format.ts. `ArtBuilder` may run this on a board, so it keeps its work in typed arrays.
import { crc32 } from "../bytes/twins.js";
import { CLEAR, Entry, Format, glyphStart, MAX_IMAGES, Packing, Part, TINT } from "./art-format.js";
import { FONT_ROWS, Font } from "./font.js";

export { artData, CLEAR, TINT } from "./art-format.js";

export interface ImageSource {
  readonly width: number;
  readonly height: number;
  /** Row by row: a palette index, `TINT` or `CLEAR`. */
  readonly pixels: ArrayLike<number>;
  /** In pixels of art. They move the image when it is a cell of a map. */
  readonly offsetX?: number;
  readonly offsetY?: number;
}

export interface ArtSource {
  /** 0xRRGGBB of the palette's entries after the console's 16. */
  readonly colours?: readonly number[];
  readonly images: Iterable<ImageSource>;
  /** Anything else that should lie in flash. `artData` gives it back. */
  readonly data?: Uint8Array;
}

const MAX_OWN_COLOURS = 240;
const MAX_SIDE = 255;

export function encodeArt({ colours = [], images, data }: ArtSource): Uint8Array {
  if (colours.length > MAX_OWN_COLOURS) throw new RangeError("a game may have 256 colours");
  const encoded = Array.from(images, encodeImage);
  if (encoded.length > MAX_IMAGES) throw new RangeError(`a game may have ${MAX_IMAGES} images`);
  const coloursStart = Part.Directory + encoded.length * Entry.Size;
  const dataStart = coloursStart + 3 * colours.length + 4;
  let end = dataStart + (data?.length ?? 0);
  // Equal pixels are stored once.
  const firstBySum = new Map<number, number>();
  const starts: number[] = [];
  encoded.forEach((bytes, image) => {
    const sum = crc32(bytes, Entry.Size, bytes.length);
    const first = firstBySum.get(sum);
    if (first !== undefined && samePixels(bytes, encoded[first])) {
      starts.push(starts[first]);
    } else {
      firstBySum.set(sum, image);
      starts.push(end);
      end += bytes.length - Entry.Size;
    }
  });
  if (end >= 1 << 24) throw new RangeError("a game may have 16 MiB of art");

  const art = new Uint8Array(end + FONT_ROWS.length - Part.Stamp);
  const view = new DataView(art.buffer);
  for (let at = 0; at < FONT_ROWS.length; at += Font.Rows)
    art.set(FONT_ROWS.subarray(at, at + Font.Rows), glyphStart(art, at / Font.Rows));
  view.setUint16(Part.ImageCount, encoded.length, true);
  art.set([Format.Packed, colours.length], Part.Format);
  for (const [at, rgb] of colours.entries()) art.set([rgb >> 16, rgb >> 8, rgb], coloursStart + 3 * at);
  view.setUint32(dataStart - 4, data?.length ?? 0, true);
  if (data) art.set(data, dataStart);
  encoded.forEach((bytes, image) => {
    const start = starts[image];
    bytes.set([start, start >> 8, start >> 16], Entry.Start);
    art.set(bytes.subarray(0, Entry.Size), Part.Directory + image * Entry.Size);
    art.set(bytes.subarray(Entry.Size), start);
  });
  // In script, since the SDK's linker, which preloads the built-in games' art, runs none of our C.
  view.setInt32(Part.Stamp, crc32(art, 0, art.length), true);
  return art;
}

/** What an image adds to an art that has none like it. */
export function imageBytes(image: ImageSource): number {
  return encodeImage(image).length;
}

/** The fewest bits that tell `count` things apart, among those that no byte's edge splits. */
export function bitsFor(count: number): number {
  return [0, 1, 2, 4, 8].find((bits) => count <= 1 << bits) ?? 16;
}

function samePixels(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, at) => at < Entry.Size || byte === other[at]);
}

/** Its entry, and then its pixels. */
function encodeImage(image: ImageSource): Uint8Array {
  const { width: fullWidth, height: fullHeight, pixels, offsetX = 0, offsetY = 0 } = image;
  if (fullWidth > MAX_SIDE || fullHeight > MAX_SIDE) throw new RangeError("an image is at most 255×255");
  if (offsetX !== (offsetX << 24) >> 24 || offsetY !== (offsetY << 24) >> 24)
    throw new RangeError("a tile's offset is a whole number from -128 to 127");
  const [left, top, width, height] = inkedPart(image);
  const counts = new Int32Array(CLEAR + 1);
  const values: number[] = [];
  for (let y = top; y < top + height; y++) {
    for (let at = y * fullWidth + left, end = at + width; at < end; at++)
      if (counts[pixels[at]]++ === 0) values.push(pixels[at]);
  }
  if (values.length > 256) throw new RangeError("an image may have 256 colours, counting clear and the tint");
  if (values.length === 0) values.push(CLEAR);
  // Clear and the tint come first, and then the commonest colour, since a run of slot 0 is painted fastest.
  values.sort((one, other) => (one < TINT && other < TINT && counts[other] - counts[one]) || other - one);

  const bits = bitsFor(values.length);
  const packing =
    bits | (values[0] === CLEAR ? Packing.HasClear : 0) | (values.includes(TINT) ? Packing.HasTint : 0);
  const rowBytes = (width * bits + 7) >> 3;
  const rows = Entry.Size + 1 + values.length;
  const bytes = new Uint8Array(rows + rowBytes * height);
  bytes.set([left, top, width, height]);
  bytes.set([packing, fullWidth, fullHeight, offsetX, offsetY, values.length - 1, ...values], Entry.Packing);
  for (let y = 0; y < height && bits > 0; y++) {
    for (let at = (top + y) * fullWidth + left, bit = 0; bit < width * bits; at++, bit += bits)
      bytes[rows + y * rowBytes + (bit >> 3)] |= values.indexOf(pixels[at]) << (bit & 7);
  }
  return bytes;
}

/** Clear margins would be sent to the display at every move, so they are cut off. */
function inkedPart({ width, height, pixels }: ImageSource): number[] {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (pixels[at++] === CLEAR) continue;
      if (x < left) left = x;
      if (x >= right) right = x + 1;
      if (y < top) top = y;
      bottom = y + 1;
    }
  }
  return right === 0 ? [0, 0, 0, 0] : [left, top, right - left, bottom - top];
}
