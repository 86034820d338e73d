// Turns a tune and an effect into samples, in whole numbers alone. hardware/sound/mixer.c is its twin.
import type { Playback } from "./speaker.js";
import { Key, lengthOf, pitchOf, type Span, spanAt, voicesOf, Wave } from "./tune-format.js";

/** The CoreS3's set-up tunes its amplifier to this rate. */
export const SAMPLE_HZ = 24_000;
export const SAMPLES_PER_MS = SAMPLE_HZ / 1000;
/** A sixteenth of full scale: these amplifiers are loud, and a square wave is harsh. */
export const EFFECT_AMPLITUDE = 2048;
/** For each step of a voice's volume. At 15 it is still under an effect. */
const VOLUME_STEP = 100;

/** A wave's phase counts to 2 ** 32. This is what a sixteenth of a hertz adds to it in a sample. */
const PHASE_STEP = 11_185;
/** In the top 16 bits of a phase. */
const TURN = 0x10000;
/** Noise takes a new value so many times, as a power of 2, in a wave of its note. */
const NOISE_RATE_BITS = 4;

class Oscillator {
  #phase = 0;
  /** A shift register of 15 bits. */
  #noise = 1;

  /** Adds a millisecond of a wave to `samples`. `pitch` is in sixteenths of a hertz. */
  addTo(samples: Int16Array, wave: Wave, pitch: number, amplitude: number): void {
    const step = pitch * PHASE_STEP;
    for (let at = 0; at < SAMPLES_PER_MS; at++) {
      const from = this.#phase;
      this.#phase = (from + step) >>> 0;
      samples[at] += (this.#level(wave, from, step) * amplitude) >> 7;
    }
  }

  /** 128 is a square wave's height. */
  #level(wave: Wave, from: number, step: number): number {
    if (wave === Wave.Triangle) return 256 - (Math.abs((from >>> 16) - TURN / 2) >> 6);
    if (wave !== Wave.Noise) return pulseLevel(from >>> 16, (step >>> 16) + 1, TURN >> (wave + 1));
    if ((from ^ this.#phase) >>> (32 - NOISE_RATE_BITS))
      this.#noise = (this.#noise >> 1) | (((this.#noise ^ (this.#noise >> 1)) & 1) << 14);
    return this.#noise & 1 ? 128 : -128;
  }
}

/** The wave's mean over a sample, less its mean over a turn. Bare edges would make high notes rasp. */
function pulseLevel(from: number, step: number, width: number): number {
  const highUpTo = (phase: number) => (phase >> 16) * width + Math.min(phase % TURN, width);
  return Math.floor(((highUpTo(from + step) - highUpTo(from)) << 8) / step) - (width >> 8);
}

/** Noise fades through its note, as a drum does. */
function amplitudeOf({ wave, volume, fromMs, untilMs }: Span, ms: number): number {
  const full = volume * VOLUME_STEP;
  return wave === Wave.Noise ? Math.floor((full * (untilMs - ms)) / (untilMs - fromMs)) : full;
}

export class Mixer {
  /** The effect's note. 0 is silence, and so is one that is too high for the rate. */
  toneHz = 0;
  #voices: { readonly notes: string; readonly oscillator: Oscillator }[] = [];
  #lengthMs = 0;
  #ms = 0;
  #loops = false;
  readonly #tone = new Oscillator();

  playTune(playback: Playback | undefined): void {
    const voices = playback ? voicesOf(playback.tune) : [];
    this.#voices = voices.map((notes) => ({ notes, oscillator: new Oscillator() }));
    this.#lengthMs = playback ? lengthOf(playback.tune) : 0;
    this.#ms = playback?.ms ?? 0;
    this.#loops = playback?.loops ?? false;
  }

  /** Writes the next `SAMPLES_PER_MS` samples. */
  mixMs(samples: Int16Array): void {
    samples.fill(0, 0, SAMPLES_PER_MS);
    if (this.toneHz > 0 && this.toneHz < SAMPLE_HZ / 2)
      this.#tone.addTo(samples, Wave.Square, this.toneHz * 16, EFFECT_AMPLITUDE);
    if (this.#loops && this.#ms >= this.#lengthMs) this.#ms = 0;
    if (this.#ms >= this.#lengthMs) return;
    const ms = this.#ms++;
    for (const { notes, oscillator } of this.#voices) {
      const span = spanAt(notes, ms);
      if (span.key !== Key.Rest)
        oscillator.addTo(samples, span.wave, pitchOf(span.key), amplitudeOf(span, ms));
    }
  }
}
