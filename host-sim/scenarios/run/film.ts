import type { Gamut } from "../../../src/graphics/gamut.js";
import type { DisplayWidth } from "../../../src/graphics/scene-format.js";
import { GIF_FRAME_MS, GifRecorder } from "../../files/pictures/gif.js";
import type { Camera } from "./camera.js";

/** A longer GIF is more than a browser or a chat will take. */
export const MAX_FILM_MS = 10 * 60 * 1000;
/** How long the last picture stays before the loop starts again. */
const LAST_PICTURE_MS = 1000;

/** The GIF of a run. Its scenarios follow each other. */
export class Film {
  readonly #recorder = new GifRecorder();
  #timeMs = 0;
  #nextShotMs = 0;

  constructor(
    readonly width: DisplayWidth,
    readonly gamut: Gamut,
  ) {}

  get msToShot(): number {
    return this.#nextShotMs - this.#timeMs;
  }

  pass(ms: number): void {
    this.#timeMs += ms;
  }

  async shoot(camera: Camera): Promise<void> {
    if (this.#timeMs <= MAX_FILM_MS)
      this.#recorder.add(await camera.take(this.width, this.gamut), this.#timeMs);
    this.#nextShotMs = this.#timeMs + GIF_FRAME_MS;
  }

  finish(): Uint8Array {
    return this.#recorder.finish(Math.min(this.#timeMs, MAX_FILM_MS) + LAST_PICTURE_MS);
  }
}
