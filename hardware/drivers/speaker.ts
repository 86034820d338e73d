import type { Playback, Speaker } from "../../src/sound/speaker.js";

/** What ears can hear. */
const HIGHEST_HZ = 20_000;

/** The board's manifest links pwm-speaker.c under it, or i2s-speaker.c. Both sound on by themselves. */
export class BoardSpeaker implements Speaker {
  /** An amplifier has no `pin`. */
  constructor(pin: number | undefined) {
    this.#open(pin);
  }

  tone(hz: number): void {
    this.#tone(hz > 0 ? Math.min(hz, HIGHEST_HZ) : 0);
  }

  playTune(playback: Playback | undefined): void {
    if (playback) this.#tune(playback.tune.notes, playback.ms, playback.loops);
    else this.#tune("", 0, false);
  }

  /** A constructor that only makes this call is compiled to the C function, and sets up no private member. */
  #open(pin: number | undefined): void {
    native("quadcade_speaker_open").call(this, pin);
  }

  #tone(hz: number): void {
    native("quadcade_speaker_tone").call(this, hz);
  }

  #tune(notes: string, fromMs: number, loops: boolean): void {
    native("quadcade_speaker_tune").call(this, notes, fromMs, loops);
  }
}
