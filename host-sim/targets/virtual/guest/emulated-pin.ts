import type { ButtonPin } from "../../../../hardware/input/button-pin.js";
import type { Button } from "../../../../src/console/buttons.js";

/** A button's pin with a contact that bounces before it comes to rest. */
export class EmulatedPin implements ButtonPin {
  driveJumper?: (down: boolean) => void;
  #level = false;
  #resting = false;
  #movedAt = 0;
  #bouncing = false;
  #downAt = 0;
  #tapMs = 0;
  #changed: (() => void) | undefined;

  constructor(
    readonly button: Button,
    private readonly ticks: () => number,
    private readonly chatterMs: number,
    private readonly bounceMs = 1,
  ) {}

  get bouncing(): boolean {
    return this.#bouncing;
  }

  isDown(): boolean {
    return this.#level;
  }

  watch(changed: () => void): void {
    this.#changed = changed;
  }

  takeTapMs(): number {
    const ms = this.#tapMs;
    this.#tapMs = 0;
    return ms;
  }

  /** Closes or opens the contact. The level follows from the next `update`. */
  move(down: boolean): void {
    if (down === this.#resting) return;
    this.#resting = down;
    this.#movedAt = this.ticks();
    this.#bouncing = true;
  }

  update(): void {
    if (!this.#bouncing) return;
    const ageMs = (this.ticks() - this.#movedAt) | 0;
    this.#bouncing = ageMs < this.chatterMs;
    const level = this.#bouncing && (ageMs / this.bounceMs) & 1 ? !this.#resting : this.#resting;
    if (level === this.#level) return;
    this.#level = level;
    if (level) this.#downAt = this.ticks();
    else this.#tapMs = Math.max(this.#tapMs, (this.ticks() - this.#downAt) | 0);
    this.#changed?.();
  }
}
