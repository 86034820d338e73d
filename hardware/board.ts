import type { DisplayWidth } from "../src/graphics/scene-format.js";

/** A board file, once checked and with its defaults filled in. Pins are ESP32 GPIO numbers. */
export interface Board {
  /** Small letters, digits and hyphens. */
  readonly name: string;
  readonly description: string;
  readonly display: PanelDisplay | VgaDisplay;
  /** Each button joins its pin to ground. `reset` is absent where the board's own power button resets it. */
  readonly buttons: ButtonPins;
  /** Button pins that have a resistor to 3.3 V. GPIO 34 to 39 have none inside. */
  readonly externalPullUps: readonly number[];
  /** Spare outputs that `--wired` joins by jumpers to the buttons of the same names. */
  readonly jumpers?: ButtonPins;
  /** PWM output for a piezo or an amplifier. */
  readonly speaker?: number;
  /** The XS machine's whole memory: stack, slots and chunks. */
  readonly xsMemoryKiB: number;
}

export interface ButtonPins {
  readonly up: number;
  readonly down: number;
  readonly restart: number;
  readonly reset?: number;
}

/** A 320×240 panel on SPI. */
export interface PanelDisplay {
  readonly kind: "ili9341" | "ili9342" | "st7789";
  readonly width: 320;
  readonly hz: number;
  /** Degrees from the controller's own way up: 0 or 180 on an ILI9342, and 90 or 270 on the portrait ones. */
  readonly rotation: 0 | 90 | 180 | 270;
  readonly colourOrder: "rgb" | "bgr";
  readonly invert: boolean;
  readonly pins: {
    readonly sck: number;
    readonly mosi: number;
    readonly cs: number;
    readonly dc: number;
    readonly reset?: number;
    readonly backlight?: number;
  };
}

/** A monitor at 640×480 and 60 Hz. At a width of 320, each pixel is doubled. */
export interface VgaDisplay {
  readonly kind: "vga";
  readonly width: DisplayWidth;
  readonly pins: {
    /** Each channel's low bit, then its high bit. */
    readonly red: readonly [number, number];
    readonly green: readonly [number, number];
    readonly blue: readonly [number, number];
    readonly hsync: number;
    readonly vsync: number;
  };
}
