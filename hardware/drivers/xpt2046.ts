import { type Finger, NO_FINGERS } from "../input/touch-pad.js";
import type { TouchSensor } from "../input/touch-screen.js";

/** Twelve bits, against the panel's own drive, with the converter left on between readings. */
const enum Convert {
  X = 0xd1,
  Y = 0x91,
  Z1 = 0xb1,
  Z2 = 0xc1,
}

const FULL_SCALE = 4095;
/** A stylus that only brushes the panel reads less, and at the wrong place. */
const LEAST_PRESSURE = 400;
/** Two readings of a resting finger differ by less. It is about 10 of the panel's pixels. */
const STEADY = 128;
/** A finger that rolls loses contact for a frame or two, and must not land twice. */
const LIFT_FRAMES = 3;

/** A resistive panel: one finger, in the converter's units. The manifest gives it its pins. */
export default class Xpt2046 implements TouchSensor {
  readonly aligned = false;
  #fingers = NO_FINGERS;
  #last: Finger | undefined;
  #framesLifted = 0;

  constructor() {
    this.#open();
  }

  /** A place counts once two frames agree on it: the first of a touch is read while the sheets still close. */
  fingers(): readonly Finger[] {
    const last = this.#last;
    const finger = this.#read();
    this.#last = finger;
    if (finger) {
      this.#framesLifted = 0;
      if (last && Math.abs(finger.x - last.x) + Math.abs(finger.y - last.y) < STEADY)
        this.#fingers = [finger];
    } else if (this.#fingers !== NO_FINGERS && ++this.#framesLifted >= LIFT_FRAMES) {
      this.#fingers = NO_FINGERS;
    }
    return this.#fingers;
  }

  #read(): Finger | undefined {
    if (!this.#pressed()) return undefined;
    const finger = { id: 0, x: this.#median(Convert.X), y: this.#median(Convert.Y) };
    return this.#pressed() ? finger : undefined;
  }

  /** With no chip fitted, every bit reads alike, and so do the two. */
  #pressed(): boolean {
    const low = this.#convert(Convert.Z1);
    const high = this.#convert(Convert.Z2);
    return low !== high && FULL_SCALE + low - high >= LEAST_PRESSURE;
  }

  #median(command: Convert): number {
    const first = this.#convert(command);
    const second = this.#convert(command);
    return Math.max(Math.min(first, second), Math.min(Math.max(first, second), this.#convert(command)));
  }

  /** A constructor that only makes this call is compiled to the C function, and sets up no private member. */
  #open(): void {
    native("quadcade_xpt2046_open").call(this);
  }

  #convert(command: Convert): number {
    return native<number>("quadcade_xpt2046_convert").call(this, command);
  }
}
