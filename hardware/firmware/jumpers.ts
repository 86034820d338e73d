import { BUTTONS, type Button, type ButtonName } from "../../src/console/buttons.js";
import { type Debouncer, SETTLE_MS } from "./debouncer.js";

/** An edge has this long to arrive. */
const ARRIVAL_MS = 100;
/** It is then watched for a second edge, which chatter that outlasts the debouncer would give. */
const WATCH_MS = SETTLE_MS + 2;

/** Sends a scenario's edges through the real pins, and checks that each comes out of the debouncer just once. */
export class Jumpers {
  #done: ((fault?: string) => void) | undefined;
  #button = 0;
  #sinceMs = 0;
  #arrived = false;
  #fault: string | undefined;
  /** The `Button` bits whose jumpers are pulled to ground. */
  #driven = 0;
  readonly #debouncers: readonly Debouncer[];

  constructor(debouncers: readonly Debouncer[]) {
    this.#debouncers = debouncers;
  }

  get present(): boolean {
    return this.#debouncers.some(({ pin }) => pin.driveJumper !== undefined);
  }

  get busy(): boolean {
    return this.#done !== undefined;
  }

  /** Lets every jumper go, and forgets an edge that is under way. */
  release(): void {
    this.#done = undefined;
    this.#driven = 0;
    for (const { pin } of this.#debouncers) pin.driveJumper?.(false);
  }

  send(button: Button, down: boolean, now: number, done: (fault?: string) => void): void {
    const pin = this.#debouncers.find(({ pin }) => pin.button === button)?.pin;
    // Some boards have no pin for Reset. And pressing a held button makes no edge.
    if (!pin?.driveJumper || ((this.#driven & button) !== 0) === down) {
      done();
    } else if (down && pin.isDown()) {
      done(
        `${nameOf(button)} reads as pressed before its jumper is driven: it is held, or shorted to ground`,
      );
    } else {
      this.#done = done;
      this.#button = button;
      this.#sinceMs = now;
      this.#arrived = false;
      this.#fault = undefined;
      this.#driven ^= button;
      pin.driveJumper(down);
    }
  }

  /** Takes the debouncers' edges while a scenario runs. */
  onEdge(button: Button, down: boolean, now: number): void {
    if (!this.#done || this.#fault) return;
    const expected = ((this.#driven & button) !== 0) === down;
    if (button !== this.#button) {
      if (!expected)
        this.#fault = `driving ${nameOf(this.#button)} moved ${nameOf(button)}: the jumpers are crossed`;
    } else if (this.#arrived) {
      this.#fault = `one edge of ${nameOf(button)} counted twice: its pin chatters for over ${SETTLE_MS} ms`;
    } else if (expected) {
      this.#arrived = true;
      this.#sinceMs = now;
    }
  }

  /** Call it after the debouncers' own `poll`. */
  poll(now: number): void {
    const done = this.#done;
    if (!done || (now - this.#sinceMs) >>> 0 < (this.#arrived ? WATCH_MS : ARRIVAL_MS)) return;
    this.#done = undefined;
    if (this.#fault || this.#arrived) done(this.#fault);
    else done(`${nameOf(this.#button)} did not follow its jumper: check that the wire joins the two pins`);
  }
}

function nameOf(button: Button): string {
  return `the ${(Object.keys(BUTTONS) as ButtonName[]).find((name) => BUTTONS[name] === button)} button`;
}
