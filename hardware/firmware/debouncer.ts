import type { ButtonPin } from "../input/button-pin.js";
import type { Control } from "../input/control.js";

/** How long a new level must last. A spike from a motor, a relay or the chip's own converter is far shorter. */
export const STEADY_MS = 2;
/** How long a pin is ignored after an edge. Chatter of 5 ms ends within it; a tap of 10 ms outlasts it. */
export const SETTLE_MS = 8;
/** News of that chatter may still be queued behind a slow frame. This is long enough for it to be delivered. */
const DRAIN_MS = 20;

const enum Phase {
  Quiet,
  Settling,
  Draining,
}

type EdgeHandler = (control: Control, down: boolean) => void;

/** Gives one edge for each real move of a button: a spike is ignored, and so is the chatter after an edge. */
export class Debouncer {
  #phase = Phase.Quiet;
  /** A button that is held at power-on starts as down, so it does nothing until it is let go and pressed. */
  down: boolean;
  #unsure = false;
  #phaseAt = 0;
  #movedAt = 0;

  constructor(
    readonly pin: ButtonPin,
    private readonly onEdge: EdgeHandler,
  ) {
    this.down = pin.isDown();
  }

  get settled(): boolean {
    return this.#phase !== Phase.Settling;
  }

  /** The pin has changed, perhaps more than once, and perhaps a while ago. */
  changed(now: number): void {
    // A whole tap may have come and gone while the firmware was drawing.
    const tapped = (this.pin.takeTapMs?.() ?? 0) >= STEADY_MS;
    if (tapped && this.#phase === Phase.Quiet && !this.down) this.#edge(now);
    else this.poll(now);
  }

  /** Returns whether the pin has a new level that has not lasted yet. If so, poll again in `STEADY_MS`. */
  poll(now: number): boolean {
    if (this.#phase !== Phase.Quiet) {
      const settling = this.#phase === Phase.Settling;
      if ((now - this.#phaseAt) >>> 0 >= (settling ? SETTLE_MS : DRAIN_MS)) {
        this.#phase = settling ? Phase.Draining : Phase.Quiet;
        this.#phaseAt = now;
      } else if (settling) {
        return false;
      }
    }
    if (this.pin.isDown() === this.down) {
      this.#unsure = false;
    } else if (!this.#unsure) {
      this.#unsure = true;
      this.#movedAt = now;
    } else if ((now - this.#movedAt) >>> 0 >= STEADY_MS) {
      this.#edge(now);
    }
    return this.#unsure;
  }

  #edge(now: number): void {
    this.#phase = Phase.Settling;
    this.#phaseAt = now;
    this.#unsure = false;
    this.down = !this.down;
    this.onEdge(this.pin.button, this.down);
  }
}
