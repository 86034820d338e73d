import type { Figures } from "../../src/link/messages.js";

/** Frames are counted by their whole milliseconds of work. The last count takes all that are longer. */
const LONGEST_COUNTED_MS = 63;

/** The frame times of a run in real time, in a fixed amount of memory. */
export class FrameMeter {
  readonly #counts = new Uint32Array(LONGEST_COUNTED_MS + 1);
  #frames = 0;
  #elapsedMs = 0;
  #workMs = 0;
  #worstMs = 0;

  /** `intervalMs` is the time since the frame before; `workMs` went on rules, drawing and the display. */
  add(intervalMs: number, workMs: number): void {
    this.#counts[Math.min(workMs, LONGEST_COUNTED_MS)]++;
    this.#frames++;
    this.#elapsedMs += intervalMs;
    this.#workMs += workMs;
    if (workMs > this.#worstMs) this.#worstMs = workMs;
  }

  figures(): Figures {
    const frames = this.#frames;
    if (frames === 0) return { frames };
    let p99Ms = 0;
    for (let within = this.#counts[0]; within * 100 < frames * 99; within += this.#counts[p99Ms]) p99Ms++;
    return {
      frames,
      framesPerSecond: Math.round((frames * 10_000) / Math.max(this.#elapsedMs, 1)) / 10,
      meanFrameMs: Math.round((this.#workMs * 10) / frames) / 10,
      p99FrameMs: p99Ms === LONGEST_COUNTED_MS ? this.#worstMs : p99Ms,
      worstFrameMs: this.#worstMs,
    };
  }
}
