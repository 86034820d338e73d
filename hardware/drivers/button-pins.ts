import Analog from "embedded:io/analog";
import Digital from "embedded:io/digital";
import { ALL_BUTTON_NAMES, BUTTONS } from "../../src/console/buttons.js";
import type { AnalogueButton, Board } from "../boards/board.js";
import type { ButtonPin } from "../input/button-pin.js";
import { type Control, MENU } from "../input/control.js";

/** A button joins its pin to ground, and so does a jumper. */
const enum Level {
  Down,
  Up,
}

/** `ready` is called after any edge, so that the debouncer is asked again before the next frame. */
export function openButtonPins(board: Board, ready: () => void): ButtonPin[] {
  const converters: Analog[] = [];
  const open = (
    control: Control,
    contact: number | AnalogueButton | undefined,
    jumper?: number,
  ): ButtonPin[] => {
    if (contact === undefined) return [];
    if (typeof contact === "number")
      return [new GpioButton(control, contact, board.externalPullUps.includes(contact), jumper, ready)];
    converters[contact.pin] ??= openConverter(contact.pin);
    return [analogueButton(control, converters[contact.pin], contact)];
  };
  return [
    ...ALL_BUTTON_NAMES.flatMap((name) => open(BUTTONS[name], board.buttons[name], board.jumpers?.[name])),
    ...open(MENU, board.menuButton),
  ];
}

/** The SDK keeps an open pin from the collector. */
export function holdHigh(pin: number): void {
  const options = { pin, mode: Digital.Output, initialValue: 1 };
  new Digital(options);
}

class GpioButton implements ButtonPin {
  readonly #input: Digital;
  readonly #stopwatch: number;
  #changed: (() => void) | undefined;
  readonly driveJumper: ButtonPin["driveJumper"];

  constructor(
    readonly button: Control,
    pin: number,
    pulledUp: boolean,
    jumperPin: number | undefined,
    ready: () => void,
  ) {
    // First, so that the button's pin is never read against the jumper's power-on pull.
    this.driveJumper = jumperPin === undefined ? undefined : openJumper(jumperPin);
    this.#input = new Digital({
      pin,
      mode: pulledUp ? Digital.Input : Digital.InputPullUp,
      edge: Digital.Rising | Digital.Falling,
      onReadable: () => {
        this.#changed?.();
        ready();
      },
    });
    this.#stopwatch = native<number>("quadcade_stopwatch_open").call(this, this.#input);
  }

  isDown(): boolean {
    return this.#input.read() === Level.Down;
  }

  watch(changed: () => void): void {
    this.#changed = changed;
  }

  takeTapMs(): number {
    return this.#takeLongest(this.#stopwatch);
  }

  #takeLongest(stopwatch: number): number {
    return native<number>("quadcade_stopwatch_take").call(this, stopwatch);
  }
}

/** An open drain never drives high, so a finger on the button while the jumper is fitted shorts nothing. */
function openJumper(pin: number): (down: boolean) => void {
  // Some pins start pulled down, and the SDK opens an output with its pull as it was. Closing an input clears that.
  new Digital({ pin, mode: Digital.InputPullUp }).close();
  const options = { pin, mode: Digital.OutputOpenDrain, initialValue: Level.Up };
  const output = new Digital(options);
  return (down) => output.write(down ? Level.Down : Level.Up);
}

/** Raw, as the SDK's calibrated readings have another scale on chips whose eFuses hold no calibration. */
function openConverter(pin: number): Analog {
  const options = { pin, esp32: { calibrated: false } };
  return new Analog(options);
}

/** It has no edges to tell of: the debouncer finds them as it polls. */
function analogueButton(button: Control, converter: Analog, { from, to }: AnalogueButton): ButtonPin {
  return {
    button,
    isDown() {
      const reading = converter.read();
      return reading >= from && reading <= to;
    },
    watch() {},
  };
}
