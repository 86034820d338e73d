import { checksumText, crc32 } from "../bytes/crc32.js";
import { numberAt } from "../bytes/little-endian.js";
import { Part } from "./art-format.js";
import { Damage } from "./damage.js";
import { dimmedIndex, dimmedPalette, type Gamut, paletteOf, shownColour } from "./gamut.js";
import { Painter } from "./paint.js";
import { CONSOLE_COLOURS, FULL_DIM, PALETTE } from "./palette.js";
import type { Region } from "./region.js";
import {
  type Display,
  type DisplayWidth,
  Kind,
  POOL_BYTES,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  type SceneData,
} from "./scene-format.js";
import { changesIn, isBusy, RegionCost, wholeWords, worthComparing } from "./sending.js";
import { displayOf, type Shape, shapesOf } from "./shapes.js";

/** A display in memory, for a desktop. It is sent the same regions with the same pixels as a board's. */
export class FrameBuffer implements Display {
  readonly width: number;
  readonly height: number;
  /** Indexes of `palette`, row by row. */
  readonly pixels: Uint8Array;
  /** 0xRRGGBB by index, as this display shows it. It is a new list whenever it changes. */
  palette: readonly number[] = PALETTE;
  /** What the last `show` sent. */
  regions: readonly Region[] = [];

  readonly #shift: number;
  readonly #gamut: Gamut;
  /** Undimmed indexes: those just painted, and those last sent. */
  readonly #painted: Uint8Array;
  readonly #sent: Uint8Array;
  #painter: Painter | undefined;
  #shapes: (Shape | undefined)[] = [];
  #stamp: number | undefined;
  #dim = 0;
  #wasBusy = false;
  /** Whether a board would have a copy of `#sent`. */
  #keepsCopy = false;
  #ownColours = "";
  #undimmed: readonly number[] = [];

  constructor(width: DisplayWidth = SCREEN_WIDTH, gamut: Gamut = "full") {
    this.#shift = width === SCREEN_WIDTH ? 0 : 1;
    this.#gamut = gamut;
    this.width = width;
    this.height = SCREEN_HEIGHT >> this.#shift;
    this.pixels = new Uint8Array(this.width * this.height);
    this.#painted = this.pixels.slice();
    this.#sent = this.pixels.slice();
  }

  show({ count, nodes, pool, art, colours, dim: givenDim }: SceneData): void {
    const dim = Math.max(0, Math.min(givenDim | 0, FULL_DIM));
    const scene = { count, nodes, pool: pool.subarray(0, POOL_BYTES), art, colours, dim };
    const stamp = art.length < Part.Directory ? art.length : numberAt(art, Part.Stamp, 4);
    if (stamp !== this.#stamp || !this.#painter) this.#painter = new Painter(this.#painted, this.width, art);
    let everything = stamp !== this.#stamp || dim !== this.#dim;
    if (everything || colours.join() !== this.#ownColours) everything = this.#setPalette(scene) || everything;
    if (stamp !== this.#stamp) this.#keepsCopy = false;
    this.#stamp = stamp;
    this.#dim = dim;

    const shapes = shapesOf(scene, this.#shift);
    const damage = new Damage(displayOf(this.#shift));
    if (everything) damage.add(displayOf(this.#shift));
    else
      for (let index = 0; index < Math.max(shapes.length, this.#shapes.length); index++)
        damage.addChange(this.#shapes[index], shapes[index]);
    this.#shapes = shapes;

    const compares = !everything && this.#keepsCopy;
    const busy = !everything && isBusy(damage.regions);
    // A VGA board has no room for a copy, and no wire to spare.
    if (busy && this.#wasBusy && this.#shift === 1 && this.#gamut !== "vga64") this.#keepsCopy = true;
    this.#wasBusy = busy;

    const inks = Uint8Array.from(this.palette, (_, index) => dimmedIndex(index, dim));
    this.regions = damage.regions.flatMap((dirty) => {
      const compared = compares && worthComparing(dirty);
      const region = compared ? wholeWords(dirty) : dirty;
      this.#painter?.paint(region, shapes);
      const parts = compared
        ? changesIn(region, this.#painted, this.#sent, this.width, RegionCost.Direct)
        : [region];
      for (const part of parts) this.#send(part, inks);
      return parts;
    });
  }

  /**
   * What `expect-frame` compares, at full size: a CRC-32 as eight hexadecimal digits. A pixel in one of the console's
   * colours counts as its index, and any other as 255 and its red, green and blue. So neither the palette's order nor
   * the display's gamut changes it.
   */
  checksum(): string {
    const { pixels } = this;
    const colours = dimmedPalette(this.#undimmed, this.#dim);
    const indexes = colours.map((rgb) => PALETTE.indexOf(rgb));
    const bytes = new Uint8Array(4 * pixels.length);
    let length = 0;
    for (const pixel of pixels) {
      bytes[length++] = pixel < CONSOLE_COLOURS ? pixel : indexes[pixel];
      if (pixel < CONSOLE_COLOURS || indexes[pixel] >= 0) continue;
      for (let shift = 16; shift >= 0; shift -= 8) bytes[length++] = colours[pixel] >> shift;
    }
    return checksumText(crc32(bytes, 0, length));
  }

  /** Returns whether a colour that is on the display has changed. */
  #setPalette(scene: SceneData): boolean {
    const [before, now] = [this.#undimmed, paletteOf(scene)];
    this.#undimmed = now;
    this.#ownColours = scene.colours.join();
    this.palette = dimmedPalette(now, scene.dim).map((rgb) => rgb && shownColour(rgb, this.#gamut));
    const changed = (index: number) => before[index & 0xff] !== now[index & 0xff];
    return this.#shapes.some(
      (shape) => shape && (changed(shape.colour) || (shape.kind === Kind.Bar && changed(shape.style))),
    );
  }

  #send({ left, top, right, bottom }: Region, inks: Uint8Array): void {
    const { width, pixels } = this;
    const [painted, sent] = [this.#painted, this.#sent];
    for (let y = top; y < bottom; y++) {
      for (let at = y * width + left; at < y * width + right; at++) {
        sent[at] = painted[at];
        pixels[at] = inks[painted[at]];
      }
    }
  }
}
