import { BUTTONS } from "../console/buttons.js";
import { Console } from "../console/console.js";
import type { Host } from "../console/host.js";
import type { Input } from "./messages.js";

export const SCENARIO_SEED = 1;
const PRELIMINARIES: readonly Input["kind"][] = Object.freeze([
  "store",
  "erase",
  "seed",
  "language",
] as const);

/** A console and its power switch. Every target, and the simulator, gives a scenario's lines their meaning here. */
export class Machine {
  /** A new one after each `power-cycle`. */
  console: Console;
  /** Game time since the first power-on. */
  timeMs = 0;
  #firstGame: string | undefined;
  /** Until an input or any time comes, a stored record counts as there at power-on, when settings are read. */
  #untouched = true;

  constructor(
    private readonly host: Host,
    private seed = SCENARIO_SEED,
  ) {
    this.console = new Console(host, seed);
  }

  /** What a scenario's line sees. With a `path`, only the field that it leads into need be there. */
  state(path?: string): Record<string, unknown> {
    return this.console.state(path?.split(".")[0]);
  }

  advance(ms: number): void {
    if (ms === 0) return;
    this.#untouched = false;
    this.timeMs += ms;
    this.console.advance(ms);
  }

  apply(input: Input): void {
    this.#untouched &&= PRELIMINARIES.includes(input.kind);
    const console = this.console;
    switch (input.kind) {
      case "press":
        console.press(BUTTONS[input.button]);
        break;
      case "release":
        console.release(BUTTONS[input.button]);
        break;
      case "tap":
        console.press(BUTTONS[input.button]);
        console.release(BUTTONS[input.button]);
        break;
      case "game":
        console.startGame(input.name, input.first);
        if (input.first) this.#firstGame = input.name;
        break;
      case "seed":
        this.seed = input.seed;
        console.setSeed(input.seed);
        break;
      case "store":
        this.host.store.write(input.name, input.record);
        if (this.#untouched) this.powerCycle();
        break;
      case "erase":
        this.host.store.remove(input.name);
        if (this.#untouched) this.powerCycle();
        break;
      case "reread":
        console.reread();
        break;
      case "language":
        console.setLanguage(input.language);
        break;
      case "menu":
        console.openMenu();
        break;
      case "pause":
        console.pause();
        break;
      case "resume":
        console.resume();
        break;
      case "key":
        console.key(input.key);
        break;
      case "click":
        console.click(input.x, input.y);
        break;
      case "power-cycle":
        this.powerCycle();
        break;
      default:
        throw new RangeError(`unknown input ${JSON.stringify(input satisfies never)}`);
    }
  }

  private powerCycle(): void {
    const language = this.console.imposedLanguage;
    this.console = new Console(this.host, this.seed, this.#firstGame);
    if (language) this.console.setLanguage(language);
  }
}
