import { BUTTONS } from "../console/buttons.js";
import { Console } from "../console/console.js";
import type { Host } from "../console/host.js";
import type { Input } from "./messages.js";

export const SCENARIO_SEED = 1;

/** A console and its power switch. Every target, and the simulator, gives a scenario's lines their meaning here. */
export class Machine {
  /** A new one after each `power-cycle`. */
  console: Console;
  /** Game time since the first power-on. */
  timeMs = 0;
  #seed: number;
  /** Until an input or any time comes, a stored record counts as there at power-on, when settings are read. */
  #untouched = true;
  readonly #host: Host;

  constructor(host: Host, seed = SCENARIO_SEED) {
    this.#host = host;
    this.#seed = seed;
    this.console = new Console(host, seed);
  }

  advance(ms: number): void {
    if (ms === 0) return;
    this.#untouched = false;
    this.timeMs += ms;
    this.console.advance(ms);
  }

  apply(input: Input): void {
    if (input.kind !== "store" && input.kind !== "seed") this.#untouched = false;
    const console = this.console;
    switch (input.kind) {
      case "press":
        return console.press(BUTTONS[input.button]);
      case "release":
        return console.release(BUTTONS[input.button]);
      case "tap":
        console.press(BUTTONS[input.button]);
        return console.release(BUTTONS[input.button]);
      case "game":
        return console.startGame(input.name);
      case "seed":
        this.#seed = input.seed;
        return console.setSeed(input.seed);
      case "store":
        this.#host.store.write(input.name, input.record);
        if (this.#untouched) this.#powerCycle();
        return;
      case "pause":
        return console.pause();
      case "resume":
        return console.resume();
      case "key":
        return console.key(input.key);
      case "click":
        return console.click(input.x, input.y);
      case "power-cycle":
        return this.#powerCycle();
      default:
        throw new RangeError(`unknown input ${JSON.stringify(input satisfies never)}`);
    }
  }

  #powerCycle(): void {
    this.console = new Console(this.#host, this.#seed);
  }
}
