import type { Speaker } from "../../src/console/host.js";
import type { Board } from "../boards/board.js";

/** What the LEDC timer can divide its 80 MHz clock down to at 10 bits, and what ears can hear. */
const enum Hertz {
  Lowest = 80,
  Highest = 20_000,
}

/**
 * A square wave that sounds on by itself. The board's manifest links pwm-speaker.c under it, or i2s-speaker.c.
 *
 * ESP-IDF does not change a PWM duty until the last change has taken effect, at the end of a wave: it waits, for up to
 * 12 ms. So the duty is set only as a sound starts. The SDK's PWM class sets it with every new frequency too.
 */
export class BoardSpeaker implements Speaker {
  readonly #fitted: boolean;
  #sounding = false;

  /** Silent on a board that has no speaker. */
  constructor({ speaker, amplifier }: Board) {
    this.#fitted = speaker !== undefined || amplifier;
    if (this.#fitted) this.#open(speaker);
  }

  tone(hz: number): void {
    if (!this.#fitted) return;
    if (hz > 0) {
      this.#tune(Math.min(Math.max(hz, Hertz.Lowest), Hertz.Highest));
      if (!this.#sounding) this.#start();
    } else {
      this.#stop();
    }
    this.#sounding = hz > 0;
  }

  #open(pin: number | undefined): void {
    native("quadcade_speaker_open").call(this, pin);
  }

  #tune(hz: number): void {
    native("quadcade_speaker_tune").call(this, hz);
  }

  #start(): void {
    native("quadcade_speaker_start").call(this);
  }

  #stop(): void {
    native("quadcade_speaker_stop").call(this);
  }
}
