import { CLEAR, Entry, type Image, MAX_IMAGES, TINT } from "../../../src/graphics/art-format.js";
import { type ImageSource, imageBytes } from "../../../src/graphics/encode-art.js";
import { PALETTE } from "../../../src/graphics/palette.js";
import { type Bitmap, Ink } from "./bitmap.js";
import { type ChosenColours, chooseColours } from "./colours.js";

/** Of one image, counting clear and the tint. */
const MAX_VALUES = 256;

export interface ListedImage {
  /** The PNG that it is cut from. */
  readonly file: string;
  readonly bitmap: Bitmap;
  readonly offsetX?: number;
  readonly offsetY?: number;
}

export interface IndexedImages extends ChosenColours {
  readonly images: readonly ImageSource[];
  readonly bytesByFile: ReadonlyMap<string, number>;
}

/** A game's images, in the order of their numbers. */
export class ImageList {
  readonly #images: ListedImage[] = [];
  readonly #numbers = new Map<string, Image>();

  /** The same part of the same file is one image, so a map's tile equals that frame of its sheet. */
  add(image: ListedImage): Image {
    const { file, bitmap, offsetX = 0, offsetY = 0 } = image;
    const key = [file, bitmap.left, bitmap.top, offsetX, offsetY, contentOf(bitmap)].join();
    const number = this.#numbers.get(key) ?? this.#images.push(image) - 1;
    if (number >= MAX_IMAGES) throw new RangeError(`a game may have ${MAX_IMAGES} images`);
    this.#numbers.set(key, number);
    return number;
  }

  /** Gives the images one palette, with at most `room` colours beyond the console's. */
  indexed(room: number): IndexedImages {
    const counts = new Map<number, number>();
    for (const { bitmap } of this.#images)
      for (const pixel of bitmap.pixels) if (pixel >= 0) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
    const chosen = chooseColours(counts, room);
    const indexes = new Map([...PALETTE, ...chosen.added].map((rgb, index) => [rgb, index]));
    indexes.set(Ink.Clear, CLEAR).set(Ink.Tint, TINT);
    const images = this.#images.map(({ bitmap: { width, height, pixels }, offsetX, offsetY }) => ({
      width,
      height,
      pixels: pixels.map((pixel) => indexes.get(chosen.merged.get(pixel) ?? pixel) as number),
      offsetX,
      offsetY,
    }));
    if (images.some(({ pixels }) => new Set(pixels).size > MAX_VALUES)) return this.indexed(room - 1);

    const stored = new Set<string>();
    const bytesByFile = new Map<string, number>();
    this.#images.forEach(({ file }, number) => {
      const content = contentOf(images[number]);
      const bytes = stored.has(content) ? Entry.Size : imageBytes(images[number]);
      stored.add(content);
      bytesByFile.set(file, (bytesByFile.get(file) ?? 0) + bytes);
    });
    return { ...chosen, images, bytesByFile };
  }
}

function contentOf({ width, pixels }: Pick<Bitmap, "width" | "pixels">): string {
  return `${width} ${Buffer.from(pixels.buffer).toString("latin1")}`;
}
