// Takes the place of src/graphics/kernels.ts in every build for XS. The functions are in hardware/engine.
import type { kernels as twins } from "../../src/graphics/kernels.js";

export const kernels: Record<keyof typeof twins, unknown> = Object.freeze({
  writeNode: native("quadcade_writeNode"),
  writeGlyphs: native("quadcade_writeGlyphs"),
  readCell: native("quadcade_readCell"),
  readCells: native("quadcade_readCells"),
});
