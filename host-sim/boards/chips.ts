import type { Board, Chip } from "../../hardware/boards/board.js";

/** A pin whose level at power-on decides how the chip starts. */
interface Strapping {
  readonly decides: string;
  /** What goes wrong if a part on the pin moves that level. Absent where it does no harm. */
  readonly risk?: string;
}

/** What a chip's data sheet says of its pins. */
export interface ChipPins {
  /** As on its package, in esptool-js and in ESP Web Tools. */
  readonly title: string;
  /** Runs of GPIO numbers, each as its first and its last. */
  readonly present: readonly Span[];
  readonly flash: Span;
  readonly inputOnly?: Span;
  /** The first converter's. The SDK's driver is unreliable on the second. */
  readonly analogue: Span;
  /** By the kind of link that they carry. */
  readonly ports: { readonly [Link in Board["link"]]?: readonly [number, number] };
  readonly strapping: ReadonlyMap<number, Strapping>;
  /** Pins that only some modules leave free. */
  readonly byModule: readonly ModulePins[];
}

export type Span = readonly [first: number, last: number];

interface ModulePins {
  readonly pins: Span;
  /** Completes "GPIO 16, which". */
  readonly why: string;
  readonly freeOn: readonly Board["module"][];
}

export const BOOT_PIN = 0;

const BOOT: Strapping = {
  decides: "whether to wait in the boot loader",
  risk: "If what is on it pulls it low, as a speaker or a backlight may, the console never starts.",
};
const FLASH_VOLTAGE: Strapping = {
  decides: "the voltage of its flash",
  risk: "If what is on it pulls it high, as a panel's reset resistor does, the chip does not boot.",
};
const DOWNLOAD: Strapping = {
  decides: "whether it can be flashed",
  risk: "If what is on it pulls it high, flashing fails until that is unplugged.",
};

export const CHIPS: Record<Chip, ChipPins> = {
  esp32: {
    title: "ESP32",
    present: [
      [0, 19],
      [21, 23],
      [25, 27],
      [32, 39],
    ],
    flash: [6, 11],
    inputOnly: [34, 39],
    analogue: [32, 39],
    ports: { uart: [1, 3] },
    strapping: new Map([
      [BOOT_PIN, BOOT],
      [2, DOWNLOAD],
      [5, { decides: "the timing of its SDIO port" }],
      [12, FLASH_VOLTAGE],
      [15, { decides: "whether to print its boot log" }],
    ]),
    byModule: [
      {
        pins: [16, 17],
        why: "goes to the flash of a PICO-D4, as on the TTGO VGA32, and to the PSRAM of a WROVER",
        freeOn: ["wroom", "bare"],
      },
      { pins: [37, 38], why: "a WROOM or a WROVER does not bring out", freeOn: ["pico", "bare"] },
    ],
  },
  esp32s3: {
    title: "ESP32-S3",
    present: [
      [0, 21],
      [26, 48],
    ],
    flash: [26, 32],
    analogue: [1, 10],
    ports: { uart: [43, 44], usb: [19, 20] },
    strapping: new Map([
      [BOOT_PIN, BOOT],
      [3, { decides: "where JTAG comes from" }],
      [45, FLASH_VOLTAGE],
      [46, DOWNLOAD],
    ]),
    byModule: [
      { pins: [33, 37], why: "goes to the PSRAM of a module with R8 or R16 in its name", freeOn: [] },
    ],
  },
};

export const CHIP_IDS = Object.keys(CHIPS) as Chip[];

export function within(pin: number, span: Span | undefined): boolean {
  return span !== undefined && pin >= span[0] && pin <= span[1];
}
