import type { Button } from "../../src/console/buttons.js";
import type { ButtonPin } from "./devices.js";

/** How long a pin is ignored after an edge. Chatter of 5 ms ends within it; a tap of 10 ms outlasts it. */
export const SETTLE_MS = 8;

/** News of chatter can come a whole slow frame late. No finger taps again this soon, so it is not taken for a tap. */
const QUIET_MS = 60;

export type EdgeHandler = (button: Button, down: boolean) => void;

/** Debounces one button without delaying it: the first edge counts, and the chatter after it is ignored. */
export class Debouncer {
  /** From an edge until `QUIET_MS` later. A flag, as a time could come round again when the clock wraps. */
  #recent = false;
  #edgeAt = 0;
  /** A button that is held at power-on starts as down, so it does nothing until it is let go and pressed. */
  down: boolean;
  readonly pin: ButtonPin;
  readonly #onEdge: EdgeHandler;

  constructor(pin: ButtonPin, onEdge: EdgeHandler) {
    this.pin = pin;
    this.#onEdge = onEdge;
    this.down = pin.isDown();
  }

  /** The pin has changed, perhaps more than once, and perhaps a while ago. */
  changed(now: number): void {
    this.poll(now);
    // Up before and up now: a whole tap came and went while the firmware was drawing.
    if (!this.#recent && !this.down) this.#edge(now);
  }

  /** Catches up with a level that changed while the pin was ignored. */
  poll(now: number): void {
    if (this.#recent) {
      const ageMs = (now - this.#edgeAt) >>> 0;
      if (ageMs < SETTLE_MS) return;
      if (ageMs >= QUIET_MS) this.#recent = false;
    }
    if (this.pin.isDown() !== this.down) this.#edge(now);
  }

  #edge(now: number): void {
    this.#recent = true;
    this.#edgeAt = now;
    this.down = !this.down;
    this.#onEdge(this.pin.button, this.down);
  }
}
