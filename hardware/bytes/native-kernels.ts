// Takes the place of src/bytes/kernels.ts in every build for XS. The functions are in hardware/engine.
import type { kernels as twins } from "../../src/bytes/kernels.js";

export const kernels: Record<keyof typeof twins, unknown> = Object.freeze({
  lengthOf: native("quadcade_lengthOf"),
  writeAscii: native("quadcade_writeAscii"),
  readAscii: native("quadcade_readAscii"),
  findSpecial: native("quadcade_findSpecial"),
  crc32: native("quadcade_crc32"),
});
