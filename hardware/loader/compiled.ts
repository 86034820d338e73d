import type { Imports } from "../../src/cartridge/script-engine.js";

/**
 * By its cartridge's checksum, the top level of each game that the SDK has compiled into the firmware.
 * `flash --with` replaces this module: see host-sim/flashing/flashed-module.ts.
 */
export const COMPILED: Readonly<Record<string, (imports: Imports) => unknown>> = Object.freeze({});
