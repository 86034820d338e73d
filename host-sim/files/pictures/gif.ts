import gifenc from "gifenc";
import { CHANNELS, type Picture } from "./picture.js";

/** A GIF counts in hundredths of a second, so 60 frames a second cannot be had. This is 25. */
export const GIF_FRAME_MS = 40;

const TICK_MS = 10;
/** Browsers show a frame with a shorter delay for 100 ms. */
const MIN_DELAY_MS = 20;
const MAX_DELAY_MS = 0xffff * TICK_MS;
const UNCHANGED = CHANNELS.length;
const COLOUR_BITS = 5;
const KEEP_UNDER_NEXT_FRAME = 1;

/** Builds a looping GIF. A frame holds only the pixels that changed, and a still stretch is one frame. */
export class GifRecorder {
  readonly #encoder = gifenc.GIFEncoder();
  #written: Uint8Array | undefined;
  /** It is written when the next one tells how long it lasts. */
  #waiting: Picture | undefined;
  #waitingSinceMs = 0;

  /** `picture` shows from `timeMs` on. It is copied. All are of one size, and their times never go back. */
  add({ width, height, pixels }: Picture, timeMs: number): void {
    if (this.#waiting && samePixels(this.#waiting.pixels, pixels)) return;
    const startMs = Math.round(timeMs / TICK_MS) * TICK_MS;
    if (!this.#waiting || startMs - this.#waitingSinceMs >= MIN_DELAY_MS) {
      this.#write(startMs);
      this.#waitingSinceMs = startMs;
    }
    this.#waiting = { width, height, pixels: pixels.slice() };
  }

  /** The file. The last picture shows until `timeMs`. */
  finish(timeMs: number): Uint8Array {
    this.#write(timeMs);
    this.#encoder.finish();
    return this.#encoder.bytes();
  }

  #write(endMs: number): void {
    if (!this.#waiting) return;
    const { width, height, pixels } = this.#waiting;
    const under = this.#written;
    this.#encoder.writeFrame(under ? changesOver(under, pixels) : pixels, width, height, {
      palette: under ? undefined : [...CHANNELS, CHANNELS[0]],
      colorDepth: COLOUR_BITS,
      delay: Math.min(Math.max(endMs - this.#waitingSinceMs, MIN_DELAY_MS), MAX_DELAY_MS),
      transparent: under !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_UNDER_NEXT_FRAME,
    });
    this.#written = pixels;
  }
}

// Plain loops: a callback for each pixel takes several times as long as the compression does.

function samePixels(one: Uint8Array, other: Uint8Array): boolean {
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

function changesOver(under: Uint8Array, pixels: Uint8Array): Uint8Array {
  const changes = new Uint8Array(pixels.length).fill(UNCHANGED);
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== under[at]) changes[at] = pixels[at];
  return changes;
}
