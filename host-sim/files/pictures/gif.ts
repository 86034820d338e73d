import gifenc from "gifenc";
import { PALETTE } from "../../../src/graphics/palette.js";
import { channelsOf, type Picture } from "./picture.js";

/** A GIF counts in hundredths of a second, so 60 frames a second cannot be had. This is 25. */
export const GIF_FRAME_MS = 40;

const TICK_MS = 10;
/** Browsers show a frame with a shorter delay for 100 ms. */
const MIN_DELAY_MS = 20;
const MAX_DELAY_MS = 0xffff * TICK_MS;
const MAX_COLOURS = 256;
const KEEP_UNDER_NEXT_FRAME = 1;

/** Builds a looping GIF. A frame holds only the pixels that changed, and a still stretch is one frame. */
export class GifRecorder {
  readonly #encoder = gifenc.GIFEncoder();
  #written: Required<Picture> | undefined;
  /** It is written when the next one tells how long it lasts. */
  #waiting: Required<Picture> | undefined;
  #waitingSinceMs = 0;

  /** `picture` shows from `timeMs` on. It is copied. All are of one size, and their times never go back. */
  add({ width, height, pixels, palette = PALETTE }: Picture, timeMs: number): void {
    if (this.#waiting && sameColours(this.#waiting, pixels, palette)) return;
    const startMs = Math.round(timeMs / TICK_MS) * TICK_MS;
    if (!this.#waiting || startMs - this.#waitingSinceMs >= MIN_DELAY_MS) {
      this.#write(startMs);
      this.#waitingSinceMs = startMs;
    }
    this.#waiting = { width, height, pixels: pixels.slice(), palette };
  }

  /** The file. The last picture shows until `timeMs`. */
  finish(timeMs: number): Uint8Array {
    this.#write(timeMs);
    this.#encoder.finish();
    return this.#encoder.bytes();
  }

  #write(endMs: number): void {
    if (!this.#waiting) return;
    const picture = this.#waiting;
    const changes = this.#written && frameOver(this.#written, picture);
    const frame = changes ?? picture;
    this.#encoder.writeFrame(frame.pixels, frame.width, frame.height, {
      palette: channelsOf(frame),
      colorDepth: Math.max(2, Math.ceil(Math.log2(frame.palette.length))),
      delay: Math.min(Math.max(endMs - this.#waitingSinceMs, MIN_DELAY_MS), MAX_DELAY_MS),
      transparent: changes !== undefined,
      transparentIndex: 0,
      dispose: KEEP_UNDER_NEXT_FRAME,
    });
    this.#written = picture;
  }
}

// Plain loops: a callback for each pixel takes several times as long as the compression does.

function sameColours(one: Required<Picture>, pixels: Uint8Array, palette: readonly number[]): boolean {
  for (let at = 0; at < pixels.length; at++)
    if (one.palette[one.pixels[at]] !== palette[pixels[at]]) return false;
  return true;
}

/** Index 0 where the colour is as before, with a palette of the other colours alone. Undefined if they need all 256. */
function frameOver(under: Required<Picture>, picture: Required<Picture>): Required<Picture> | undefined {
  const pixels = new Uint8Array(picture.pixels.length);
  const palette = [0];
  const indexes = new Uint16Array(MAX_COLOURS);
  for (let at = 0; at < pixels.length; at++) {
    const pixel = picture.pixels[at];
    const rgb = picture.palette[pixel];
    if (rgb === under.palette[under.pixels[at]]) continue;
    indexes[pixel] ||= palette.push(rgb) - 1;
    pixels[at] = indexes[pixel];
  }
  return palette.length <= MAX_COLOURS ? { ...picture, pixels, palette } : undefined;
}
