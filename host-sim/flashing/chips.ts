import type { Chip } from "../../hardware/boards/board.js";

/** Each chip's name in esptool-js, in ESP Web Tools and on its package. */
export const CHIP_NAMES: Readonly<Record<Chip, string>> = { esp32: "ESP32", esp32s3: "ESP32-S3" };

export const CHIPS = Object.keys(CHIP_NAMES) as Chip[];
