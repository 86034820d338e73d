import { SAMPLE_HZ } from "../../../../src/sound/mixer.js";
import type { Playback } from "../../../../src/sound/speaker.js";
import { TuneStream } from "./tune-stream.js";

/** An effect's height. A square wave at full scale is harsh. */
const LOUDEST = 1 / 6;
/** Seconds. A sudden start or stop clicks. */
const FADE = 0.002;

export class WebSpeaker {
  /** From 0 to 100. It takes effect at the next `play`. */
  volume = 0;
  #output: ReturnType<typeof makeOutput> | undefined;
  #hz = 0;
  #gain = 0;

  /** Browsers allow sound only after an input, so call this at each. */
  async wake(): Promise<void> {
    try {
      this.#output ??= makeOutput();
      if (this.#output.context.state !== "running") await this.#output.context.resume();
    } catch {
      // Sound is missing or forbidden here, and play goes on without it.
    }
  }

  /** Call it in each frame, with the effect's note and the tune. */
  play(hz: number, playback?: Playback): void {
    if (!this.#output || !Number.isFinite(hz)) return;
    const { context, wave, gate, loudness, tune } = this.#output;
    const now = context.currentTime;
    // The ear hears a square law as even steps.
    const gain = LOUDEST * (this.volume / 100) ** 2;
    if (gain !== this.#gain) loudness.gain.setTargetAtTime(gain, now, FADE);
    if (hz !== this.#hz) {
      if (hz > 0) wave.frequency.setValueAtTime(hz, now);
      gate.gain.setTargetAtTime(hz > 0 ? 1 : 0, now, FADE);
    }
    this.#hz = hz;
    this.#gain = gain;
    tune.follow(context.state === "running" ? playback : undefined);
  }
}

function makeOutput() {
  // At any other rate, each piece of a tune would be resampled apart, and the joins would click.
  const context = new AudioContext({ sampleRate: SAMPLE_HZ });
  const wave = new OscillatorNode(context, { type: "square" });
  const [gate, loudness] = [new GainNode(context, { gain: 0 }), new GainNode(context, { gain: 0 })];
  wave.connect(gate).connect(loudness).connect(context.destination);
  wave.start();
  return { context, wave, gate, loudness, tune: new TuneStream(loudness) };
}
