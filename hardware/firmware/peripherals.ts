import type { Store } from "../../src/console/host.js";
import type { SceneData } from "../../src/graphics/scene-format.js";
import type { CheckedDisplay } from "../../src/link/link-host.js";
import type { Speaker } from "../../src/sound/speaker.js";
import type { ButtonPin } from "../input/button-pin.js";
import { CartridgeStore } from "../storage/cartridge-store.js";
import type { Chip, Devices } from "./devices.js";
import { detailOf, type Failure, type Part } from "./failure.js";
import type { RestartLog } from "./restart-log.js";

export const SILENCE: Speaker = Object.freeze({ tone() {} });

function refuse(): never {
  throw new Error("The saves could not be opened");
}

/** The console tells the player of each save that this refuses. */
const NO_STORE: Store = Object.freeze({ read: () => undefined, write: refuse, remove: refuse });

/** A board's parts, with a stand-in for each that could not be opened. It is the display, too. */
export class Peripherals implements CheckedDisplay {
  readonly faults: { [Name in Part]?: string } = {};
  /** The last part to throw. */
  failure: Failure | undefined;
  readonly store: Store;
  readonly speaker: Speaker;
  readonly buttons: readonly ButtonPin[];
  readonly cartridges: CartridgeStore | undefined;
  readonly readBack: CheckedDisplay["readBack"];
  readonly #display: CheckedDisplay | undefined;
  readonly #restartLog: RestartLog;
  readonly #chip: Chip;

  constructor(devices: Devices, restartLog: RestartLog) {
    this.#restartLog = restartLog;
    this.#chip = devices.chip;
    // First, while the heap still has its large blocks.
    const display = this.attempt("display", () => devices.openDisplay());
    this.#display = display;
    this.readBack = display?.readBack?.bind(display);
    this.store = this.attempt("saves", () => devices.openStore()) ?? NO_STORE;
    this.speaker = this.attempt("speaker", () => devices.openSpeaker()) ?? SILENCE;
    this.buttons = this.attempt("buttons", () => devices.openButtons()) ?? [];
    const flash = this.attempt("cartridges", () => devices.openCartridgeFlash?.());
    this.cartridges = flash && new CartridgeStore(flash);
  }

  /** One request may play a minute of a scenario, so each frame feeds the watchdog. */
  show(scene: SceneData): void {
    this.#chip.feedWatchdog();
    this.#display?.show(scene);
  }

  silence(): void {
    this.speaker.tone(0);
    this.speaker.playTune?.(undefined);
  }

  /** Undefined if `use` throws, or if that part has taken the chip down too often. */
  attempt<Result>(part: Part, use: () => Result): Result | undefined {
    const restartLog = this.#restartLog;
    if (restartLog.skips(part)) {
      this.faults[part] = "Safe mode leaves it alone, since it restarted the chip.";
      return undefined;
    }
    this.#chip.feedWatchdog();
    restartLog.note({ part });
    try {
      return use();
    } catch (error) {
      this.failure = { cause: "exception", part, detail: detailOf(error) };
      this.faults[part] = this.failure.detail;
      return undefined;
    } finally {
      restartLog.note({});
    }
  }
}
