import { Button } from "../../src/console/buttons.js";
import { Clock } from "../../src/console/clock.js";
import { Console } from "../../src/console/console.js";
import type { Host } from "../../src/console/host.js";
import { ClickGuard } from "../input/click-guard.js";
import { type Control, MENU } from "../input/control.js";

/** A console that a person plays, by the board's clock. */
export class LivePlay {
  readonly console: Console;
  readonly #clock: Clock;
  readonly #clicks = new ClickGuard();

  constructor(host: Host, seed: number, now: number) {
    this.console = new Console(host, seed);
    this.#clock = new Clock(now);
  }

  /** An input calls this first, so that it counts from its own millisecond, not from a frame's. */
  catchUp(now: number): void {
    this.console.advance(this.#clock.elapsed(now));
  }

  edge(control: Control, down: boolean, now: number): void {
    const { console } = this;
    this.catchUp(now);
    if (control === MENU) {
      if (down) console.openMenu();
    } else if (!down) {
      console.release(control);
    } else if (control === Button.Reset || !console.busy) {
      console.press(control);
    }
  }

  click(x: number, y: number, now: number): void {
    const { console } = this;
    this.catchUp(now);
    if (this.#clicks.admits(x, y, now, console.screen) && !console.busy) console.click(x, y);
  }
}
