import type { Button } from "../../src/console/buttons.js";
import type { ButtonPin } from "./devices.js";

/** How long a pin is ignored after an edge. Chatter of 5 ms ends within it; a tap of 10 ms outlasts it. */
export const SETTLE_MS = 8;
/** News of that chatter may still be queued behind a slow frame. This is long enough for it to be delivered. */
const DRAIN_MS = 20;

const enum Phase {
  Quiet,
  Settling,
  Draining,
}

export type EdgeHandler = (button: Button, down: boolean) => void;

/** Debounces one button without delaying it: the first edge counts, and the chatter after it is ignored. */
export class Debouncer {
  #phase = Phase.Quiet;
  /** A button that is held at power-on starts as down, so it does nothing until it is let go and pressed. */
  down: boolean;
  readonly pin: ButtonPin;
  #phaseAt = 0;
  readonly #onEdge: EdgeHandler;

  constructor(pin: ButtonPin, onEdge: EdgeHandler) {
    this.pin = pin;
    this.#onEdge = onEdge;
    this.down = pin.isDown();
  }

  get settled(): boolean {
    return this.#phase !== Phase.Settling;
  }

  /** The pin has changed, perhaps more than once, and perhaps a while ago. */
  changed(now: number): void {
    // This is a press even if the pin is up again: a whole tap came and went while the firmware was drawing.
    if (this.#phase === Phase.Quiet && !this.down) this.#edge(now);
    else this.poll(now);
  }

  /** Catches up with a level that changed while the pin was ignored. */
  poll(now: number): void {
    if (this.#phase !== Phase.Quiet) {
      const settling = this.#phase === Phase.Settling;
      if ((now - this.#phaseAt) >>> 0 >= (settling ? SETTLE_MS : DRAIN_MS)) {
        this.#phase = settling ? Phase.Draining : Phase.Quiet;
        this.#phaseAt = now;
      } else if (settling) {
        return;
      }
    }
    if (this.pin.isDown() !== this.down) this.#edge(now);
  }

  #edge(now: number): void {
    this.#phase = Phase.Settling;
    this.#phaseAt = now;
    this.down = !this.down;
    this.#onEdge(this.pin.button, this.down);
  }
}
