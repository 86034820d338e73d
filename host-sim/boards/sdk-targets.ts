import type { Chip, TargetDisplay } from "../../hardware/boards/board.js";
import type { PanelSettings } from "./panel-commands.js";

/** What a board file must know of one of the Moddable SDK's targets. A test holds it to the SDK's manifests. */
export interface SdkTarget {
  readonly chip: Chip;
  /** The rotations that are landscape, the usual one first. */
  readonly rotations: readonly [TargetDisplay["rotation"], TargetDisplay["rotation"]];
  readonly hz: number;
  /** Given where the target's own start-up commands are not to be sent. */
  readonly panel?: PanelSettings;
  readonly touch: boolean;
  /** Whether it has an amplifier on I2S. */
  readonly amplifier: boolean;
  /** The pins that its drivers take, by part and by signal. */
  readonly parts: Readonly<Record<string, Readonly<Record<string, number>>>>;
}

/** The SDK knows only the ILI9342C, and units made since August 2026 have an ILI9342E. */
const M5STACK_PANEL: PanelSettings = { kind: "ili9342", rotation: 0, colourOrder: "bgr", invert: true };

/** Those of SDK 8.2.3 that are for the ESP32 or the S3, with a screen that their driver can turn to 320×240. */
export const SDK_TARGETS: Readonly<Record<string, SdkTarget>> = {
  m5stack_core2: {
    chip: "esp32",
    rotations: [0, 180],
    hz: 32_000_000,
    panel: M5STACK_PANEL,
    touch: true,
    amplifier: true,
    parts: {
      Panel: { SCK: 18, MOSI: 23, MISO: 38, CS: 5, DC: 15 },
      "Touch and power": { SDA: 21, SCL: 22, INT: 39 },
      Amplifier: { BCLK: 12, LRCLK: 0, DATA: 2 },
    },
  },
  m5stack_cores3: {
    chip: "esp32s3",
    rotations: [0, 180],
    hz: 40_000_000,
    panel: M5STACK_PANEL,
    touch: true,
    amplifier: true,
    parts: {
      Panel: { SCK: 36, MOSI: 37, CS: 3, DC: 35 },
      "Touch and power": { SDA: 12, SCL: 11 },
      Amplifier: { BCLK: 34, LRCLK: 33, DATA: 13 },
    },
  },
  moddable_two: {
    chip: "esp32",
    rotations: [90, 270],
    hz: 40_000_000,
    touch: true,
    amplifier: false,
    parts: {
      Panel: { SCK: 14, MOSI: 13, MISO: 12, CS: 15, DC: 2, LED: 18 },
      Touch: { SDA: 21, SCL: 22 },
    },
  },
  xiao_esp32s3_ili9341: {
    chip: "esp32s3",
    rotations: [90, 270],
    hz: 40_000_000,
    touch: false,
    amplifier: false,
    parts: {
      Panel: { SCK: 7, MOSI: 9, MISO: 8, CS: 44, DC: 43 },
    },
  },
};

export function targetOf({ sdkTarget }: { readonly sdkTarget?: string }): SdkTarget | undefined {
  return sdkTarget === undefined ? undefined : SDK_TARGETS[sdkTarget];
}
