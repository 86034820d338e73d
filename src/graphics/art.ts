import { CLEAR, type Image, layoutOf, pixelsOf, TINT } from "./art-format.js";
import { encodeArt, type ImageSource } from "./encode-art.js";

export { ART_SCALE, type Image, imageCount, Part } from "./art-format.js";

/** The places in `LEGEND` beyond the 16 colours. */
export const enum Pixel {
  Tint = 16,
  Clear,
}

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
    return encodeArt({ images: sourcesOf(this.#images.splice(0)) });
  }
}

/** The art of a screen that has no images. */
export const FONT_ONLY = new ArtBuilder().build();

/** The letters that an `ArtBuilder` made an image from. */
export function lettersOf(art: Uint8Array, image: Image): readonly string[] {
  const layout = layoutOf(art, image);
  if (!layout) throw new RangeError(`this art has no image ${image}`);
  const { left, top, width, fullWidth, fullHeight } = layout;
  const letters = Array.from(
    pixelsOf(art, layout),
    (value) => LEGEND[value < TINT ? value : value - TINT + Pixel.Tint],
  );
  const clear = LEGEND[Pixel.Clear];
  return Array.from({ length: fullHeight }, (_, y) => {
    const inked = y < top ? [] : letters.slice((y - top) * width, (y - top + 1) * width);
    return (clear.repeat(left) + inked.join("")).padEnd(fullWidth, clear);
  });
}

/** One at a time, so that a board never holds them all. */
function* sourcesOf(images: readonly (readonly string[])[]): Iterable<ImageSource> {
  for (const rows of images) {
    const width = rows[0].length;
    if (rows.some((row) => row.length !== width)) throw new RangeError(`uneven image: ${rows.join("/")}`);
    const pixels = new Uint16Array(width * rows.length);
    let at = 0;
    for (const row of rows) for (const letter of row) pixels[at++] = pixelValue(letter);
    yield { width, height: rows.length, pixels };
  }
}

function pixelValue(letter: string): number {
  const value = LEGEND.indexOf(letter);
  if (value < 0) throw new RangeError(`"${letter}" is not a colour of an image; use one of ${LEGEND}`);
  return value === Pixel.Clear ? CLEAR : value === Pixel.Tint ? TINT : value;
}
