import type { Imports } from "../../src/cartridge/script-engine.js";

/** A cartridge that is part of the firmware. */
export interface Flashed {
  readonly bytes: Uint8Array;
  /** A game's code, which the SDK has compiled. */
  run?(imports: Imports): unknown;
}

/** `flash --with` replaces this module: see host-sim/flashing/flashed-module.ts. */
export const FLASHED: readonly Flashed[] = Object.freeze([]);
