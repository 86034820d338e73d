import PWM from "embedded:io/pwm";
import type { Speaker } from "../../src/console/host.js";

const enum Duty {
  Bits = 10,
  Silent = 0,
  Half = 1 << (Bits - 1),
}

/** What the LEDC timer can divide its 80 MHz clock down to at that resolution, and what ears can hear. */
const enum Hertz {
  Lowest = 80,
  Highest = 20_000,
}

/** A square wave from the LEDC peripheral, which sounds on with no help from the processor. */
export class PwmSpeaker implements Speaker {
  #pwm: PWM | undefined;

  /** Silent on a board that has no speaker pin. */
  constructor(pin: number | undefined) {
    if (pin !== undefined) this.#pwm = new PWM({ pin, resolution: Duty.Bits });
  }

  tone(hz: number): void {
    if (!this.#pwm) return;
    if (hz > 0) {
      // A PWM's frequency is fixed, but a new one can take over its pin and timer.
      this.#pwm = new PWM({ from: this.#pwm, hz: Math.min(Math.max(hz, Hertz.Lowest), Hertz.Highest) });
    }
    this.#pwm.write(hz > 0 ? Duty.Half : Duty.Silent);
  }
}
