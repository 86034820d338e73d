import Time from "time";
import { BUTTON_NAMES, BUTTONS, type Button, type ButtonName } from "../src/console/buttons.js";
import { MemoryStore } from "../src/console/memory-store.js";
import { RETAINED_BYTES } from "./firmware/devices.js";
import { SILENCE } from "./firmware/peripherals.js";
import { startFirmware } from "./firmware-timer.js";
import type { ButtonPin } from "./input/button-pin.js";
import { PocoDisplay } from "./poco-display.js";

/** The simulator's window. Its messages come from the skin, host-sim/engines/sdk/skin/quadcade.js. */
declare const screen: PixelsOut & { onMessage(json: string): void };

class SkinButton implements ButtonPin {
  #down = false;
  #changed: (() => void) | undefined;

  constructor(readonly button: Button) {}

  isDown(): boolean {
    return this.#down;
  }

  watch(changed: () => void): void {
    this.#changed = changed;
  }

  set(down: boolean): void {
    this.#down = down;
    this.#changed?.();
  }
}

function giveUp(): never {
  throw new Error("The firmware has failed, and a board would restart.");
}

/** The entry point in the SDK's simulator: the board's loop and display, with no sound and no lasting saves. */
export default function main(): void {
  const buttons = BUTTON_NAMES.map((name) => new SkinButton(BUTTONS[name]));
  screen.onMessage = (json) => {
    const message: { button: ButtonName; down: boolean } = JSON.parse(json);
    buttons.find(({ button }) => button === BUTTONS[message.button])?.set(message.down);
  };
  startFirmware({
    name: "mcsim",
    chip: { retained: () => new Uint8Array(RETAINED_BYTES), restart: giveUp, feedWatchdog() {} },
    openDisplay: () => new PocoDisplay(screen),
    openSpeaker: () => SILENCE,
    openStore: () => new MemoryStore(),
    openButtons: () => buttons,
    ticks: () => Time.ticks,
    seed: () => Time.ticks >>> 1,
  });
}
