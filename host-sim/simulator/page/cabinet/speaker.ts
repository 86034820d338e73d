import type { Speaker } from "../../../../src/sound/speaker.js";

/** A square wave at full scale is harsh. */
const LOUDEST = 1 / 6;
/** Seconds. A sudden start or stop clicks. */
const FADE = 0.002;

export class WebSpeaker implements Speaker {
  /** From 0 to 100. It takes effect at the next `tone`. */
  volume = 0;
  #voice: { context: AudioContext; wave: OscillatorNode; loudness: GainNode } | undefined;
  #hz = 0;
  #gain = 0;

  /** Browsers allow sound only after an input, so call this at each. */
  async wake(): Promise<void> {
    try {
      this.#voice ??= makeVoice();
      if (this.#voice.context.state !== "running") await this.#voice.context.resume();
    } catch {
      // Sound is missing or forbidden here, and play goes on without it.
    }
  }

  tone(hz: number): void {
    // The ear hears a square law as even steps.
    const gain = hz > 0 ? LOUDEST * (this.volume / 100) ** 2 : 0;
    if (!this.#voice || (hz === this.#hz && gain === this.#gain) || !Number.isFinite(hz)) return;
    const { context, wave, loudness } = this.#voice;
    if (hz > 0 && hz !== this.#hz) wave.frequency.setValueAtTime(hz, context.currentTime);
    loudness.gain.setTargetAtTime(gain, context.currentTime, FADE);
    this.#hz = hz;
    this.#gain = gain;
  }
}

function makeVoice() {
  const context = new AudioContext();
  const wave = context.createOscillator();
  const loudness = context.createGain();
  wave.type = "square";
  loudness.gain.value = 0;
  wave.connect(loudness).connect(context.destination);
  wave.start();
  return { context, wave, loudness };
}
