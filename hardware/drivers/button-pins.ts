import Digital from "embedded:io/digital";
import { BUTTON_NAMES, BUTTONS, type Button } from "../../src/console/buttons.js";
import type { Board } from "../board.js";
import type { ButtonPin } from "../firmware/devices.js";

/** A button joins its pin to ground, and so does a jumper. */
const enum Level {
  Down,
  Up,
}

export function openButtonPins(board: Board): ButtonPin[] {
  const pins: ButtonPin[] = [];
  for (const name of BUTTON_NAMES) {
    const pin = board.buttons[name];
    if (pin === undefined) continue;
    const pulledUp = board.externalPullUps.includes(pin);
    pins.push(new GpioButton(BUTTONS[name], pin, pulledUp, board.jumpers?.[name]));
  }
  return pins;
}

class GpioButton implements ButtonPin {
  readonly #input: Digital;
  #changed: (() => void) | undefined;
  readonly button: Button;
  readonly driveJumper: ButtonPin["driveJumper"];

  constructor(button: Button, pin: number, pulledUp: boolean, jumperPin: number | undefined) {
    this.button = button;
    this.#input = new Digital({
      pin,
      mode: pulledUp ? Digital.Input : Digital.InputPullUp,
      edge: Digital.Rising | Digital.Falling,
      onReadable: () => this.#changed?.(),
    });
    this.driveJumper = jumperPin === undefined ? undefined : openJumper(jumperPin);
  }

  isDown(): boolean {
    return this.#input.read() === Level.Down;
  }

  watch(changed: () => void): void {
    this.#changed = changed;
  }
}

/** An open drain never drives high, so a finger on the button while the jumper is fitted shorts nothing. */
function openJumper(pin: number): (down: boolean) => void {
  const options = { pin, mode: Digital.OutputOpenDrain, initialValue: Level.Up };
  const output = new Digital(options);
  return (down) => output.write(down ? Level.Down : Level.Up);
}
