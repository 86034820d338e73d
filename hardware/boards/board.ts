import type { AnyButtonName } from "../../src/console/buttons.js";
import type { DisplayWidth } from "../../src/graphics/scene-format.js";

/** A board file, once checked and with its defaults filled in. Pins are GPIO numbers. */
export interface Board {
  /** Small letters, digits and hyphens. */
  readonly name: string;
  readonly description: string;
  /** What the pins were read against, where the file says. */
  readonly pinSources?: string;
  /** The display and the speaker are on the board as it is sold. Only the wiring table and diagram ask. */
  readonly assembled: boolean;
  readonly chip: Chip;
  /** What the chip is packaged with, where the file says. Some modules keep more pins for their own memory. */
  readonly module?: "wroom" | "wrover" | "pico" | "bare";
  readonly crystalMHz: 26 | 40;
  /** Four data lines to the flash at 80 MHz, or two at 40 MHz, which every module can do. */
  readonly flashMode: "qio" | "dio";
  /** What carries the link: UART0 behind a USB bridge, or the S3's own USB-Serial-JTAG. */
  readonly link: "uart" | "usb";
  /** One of the Moddable SDK's own targets, whose drivers then run the screen, touch and power. */
  readonly sdkTarget?: string;
  readonly display: PanelDisplay | VgaDisplay | TargetDisplay;
  readonly touch?: ResistiveTouch | TargetTouch;
  /** Up, Down and Restart are needed, unless there is `touch`. The power switch resets too. */
  readonly buttons: ByButton<number | AnalogueButton>;
  /** Opens the menu, for a pad that cannot hold Up and Down together. */
  readonly menuButton?: number | AnalogueButton;
  /** Button pins that have a resistor to 3.3 V. The classic chip's 34 to 39 have none inside. */
  readonly externalPullUps: readonly number[];
  /** Spare outputs that `--wired` joins by jumpers to the buttons of the same names. */
  readonly jumpers?: ByButton<number>;
  /** PWM output for a piezo or an amplifier. */
  readonly speaker?: number;
  /** Whether sound goes to the I2S amplifier of `sdkTarget` instead. */
  readonly amplifier: boolean;
  /** Outputs that stay high, to switch an amplifier on or to keep an SD card off the panel's bus. */
  readonly heldHigh: readonly number[];
  /** The XS machine's whole memory: stack, slots and chunks. */
  readonly xsMemoryKiB: number;
}

/** By ESP-IDF's and esptool's name for it. */
export type Chip = "esp32" | "esp32s3";

export type ByButton<Value> = { readonly [Name in AnyButtonName]?: Value };

/** One of several buttons that share a pin. It is down while the pin's reading, 0 to 4095, is in its range. */
export interface AnalogueButton {
  readonly pin: number;
  readonly from: number;
  readonly to: number;
}

/** An XPT2046 on SPI pins of its own. */
export interface ResistiveTouch {
  readonly kind: "xpt2046";
  readonly pins: {
    readonly sck: number;
    readonly mosi: number;
    readonly miso: number;
    readonly cs: number;
  };
}

/** The capacitive panel of `Board.sdkTarget`. */
export interface TargetTouch {
  readonly kind: "target";
  /** Whether it reports the display's own pixels, and so needs no calibration. */
  readonly aligned: boolean;
}

/** The 320×240 screen of `Board.sdkTarget`. */
export interface TargetDisplay {
  readonly kind: "target";
  readonly width: 320;
  readonly hz: number;
  /** Degrees from the way up that the target has. */
  readonly rotation: 0 | 90 | 180 | 270;
}

/** A 320×240 panel on SPI. */
export interface PanelDisplay {
  readonly kind: "ili9341" | "ili9342" | "st7789";
  readonly width: 320;
  readonly hz: number;
  /** The layer under the panel's driver: hardware/panel/panel-spi.c, which is faster, or the SDK's, which is proven. */
  readonly spi: "direct" | "sdk";
  /** Degrees from the controller's own way up: 0 or 180 on an ILI9342, and 90 or 270 on the portrait ones. */
  readonly rotation: 0 | 90 | 180 | 270;
  readonly colourOrder: "rgb" | "bgr";
  /** "detect" inverts if something pulls the reset pin up, as only an M5Stack Core's later panel does. */
  readonly invert: boolean | "detect";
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
